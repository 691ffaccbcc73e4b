"""Whether a transcript sounds like a text, however it is spelt."""

import re
import unicodedata

from kidsgarbage.speech.lines import catalogue

# Spellings of one sound, which no listener could tell apart: whole words, and then letters.
SAME_WORDS = {
    "en": """won=one to=two too=two for=four ate=eight b=bee be=bee pair=pear pairs=pears
        its=it's altogether=alltogether r=are u=you forego=fourgo roe=row there=their board=bored
        c=sea see=sea joules=jewels jules=jewels wales=whales plains=planes align=aline""",
    "es": "0=cero",
}
SAME_LETTERS = {"es": "v=b z=s c(?=[ei])=s ll=y y$=i qu=k c(?!h)=k (?<!c)h= g(?=[ei])=j"}


def sounds_of(text: str, language: str) -> str:
    return "".join(_words(text, language))


def _words(text: str, language: str) -> list[str]:
    same = {str(number): word for number, word in enumerate(catalogue(language).numbers, 1)}
    same |= dict(_pairs(SAME_WORDS, language))
    plain = unicodedata.normalize("NFD", text.lower()).replace("\N{COMBINING ACUTE ACCENT}", "")
    words = re.findall(r"(?:[^\W\d]|')+|\d+", unicodedata.normalize("NFC", plain))
    words = [same.get(word, word) for word in words]
    for letters, sound in _pairs(SAME_LETTERS, language):
        words = [re.sub(letters, sound, word) for word in words]
    return words


def _pairs(table: dict[str, str], language: str) -> list[list[str]]:
    return [pair.rsplit("=", 1) for pair in table.get(language, "").split()]
