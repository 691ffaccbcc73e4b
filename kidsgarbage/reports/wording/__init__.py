"""Every sentence that depends on a child's tries. Each is written whole, and never from scraps.

Functions answer in the page's language. A constant is English, and is translated where it is shown.
"""

from . import advice, cards, groups, lessons, letter, moments, plans, play, strands, today, words

__all__ = [
    "advice",
    "cards",
    "groups",
    "lessons",
    "letter",
    "moments",
    "plans",
    "play",
    "strands",
    "today",
    "words",
]
