"""Every sentence that depends on a child's tries. Each is written whole, and never from scraps."""

from . import advice, cards, groups, letter, moments, play, strands, words

__all__ = ["advice", "cards", "groups", "letter", "moments", "play", "strands", "words"]
