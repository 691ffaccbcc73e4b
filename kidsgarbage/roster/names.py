"""What a name may hold, and when two names are the same."""

import re
import unicodedata

from ..languages import N_
from .limits import MAX_NAME, RosterError

# Persian, Indic and Mongolian spelling needs these, and so do some emoji.
JOINERS = "\u200c\u200d\u180e"
STRAY_JOINERS = re.compile(f"(?<![^\x00-\x7f])[{JOINERS}]+")
# Invisible, although Unicode does not class them as control or format characters.
BLANKS = "\u034f\u115f\u1160\u2800\u3164\uffa0\ufffc\ufffe\uffff"

LOOKALIKES = str.maketrans(
    dict.fromkeys("\u2018\u2019\u02bb\u02bc\u00b4`", "'")
    | dict.fromkeys("\u2010\u2011\u2013", "-")
    | dict.fromkeys(JOINERS + "\ufe0f", "")
)
# Capitals lose these marks: the dot that tells Turkish i's apart, and the Greek accent.
MARKS_LOST_IN_CAPITALS = re.compile("(?<=i)\u0307|(?<=[\u03b1-\u03c9\u0308])\u0301")
# As in "Priya S.", "Ava Mo." and "Ava M. 2".
SHORTENED = re.compile(r"\S{1,3}\.|\d+")


def tidy(text: str) -> str:
    """The text in NFC, with single spaces and nothing invisible."""
    if not (text.isascii() and text.isprintable()):
        visible = " ".join("".join(filter(_belongs_in_text, text)).split())
        text = STRAY_JOINERS.sub("", unicodedata.normalize("NFC", visible))
    return unicodedata.normalize("NFC", " ".join(text.split()))


def _belongs_in_text(character: str) -> bool:
    if unicodedata.category(character) in {"Cc", "Cf", "Cs"}:
        return character.isspace() or character in JOINERS
    return character not in BLANKS


def is_visible(name: str) -> bool:
    return any(unicodedata.category(character)[0] in "LNPS" for character in name)


def clean_name(typed: str) -> str:
    """A child's or a class's name as it is stored."""
    name = tidy(typed)
    if not is_visible(name):
        raise RosterError(N_("The name is empty. Type a name."))
    if len(name) > MAX_NAME:
        raise RosterError(
            N_("A name can have at most %(most)s characters. Use a shorter one.", most=MAX_NAME)
        )
    return name


def first_name(name: str) -> str:
    """Less the initials or number that tell namesakes apart. A whole word may be a first name's."""
    words = name.split()
    shortest = 2 if words and _is_one_letter(words[0].removesuffix(".")) else 1  # "T. J."
    while len(words) > shortest and (SHORTENED.fullmatch(words[-1]) or _is_one_letter(words[-1])):
        words.pop()
    return " ".join(words).removesuffix(",") or name


def _is_one_letter(word: str) -> bool:
    """Not 明, nor the Ý of Như Ý, which are names."""
    return len(word) == 1 and word.lower() != word.upper() and plain(word) == word.lower()


def name_key(name: str) -> str:
    """Equal for names that differ only in letter case, Unicode form or style of apostrophe."""
    decomposed = unicodedata.normalize("NFKD", tidy(name).translate(LOOKALIKES))
    # Going through capitals first makes the dotless i an i.
    folded = MARKS_LOST_IN_CAPITALS.sub("", decomposed.upper().casefold())
    return unicodedata.normalize("NFC", folded)


def plain(text: str) -> str:
    """In lower case and without accents."""
    if text.isascii():
        return text.lower()
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name_key(text)))


def words_of(text: str) -> list[str]:
    return "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in plain(text)).split()
