"""The order of names in a list."""

import unicodedata

# Letters that Unicode doesn't see as another with a mark.
_AS_SPELT = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "\u0131": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)


def alphabetical(name: str) -> tuple[str, str]:
    """Álvaro is among the A's, as a teacher would look for him."""
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_AS_SPELT))
    plain = (c for c in letters if c == " " or (c.isalnum() and unicodedata.category(c) != "Lm"))
    return "".join(plain), letters
