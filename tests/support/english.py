"""Finding English in a page that should be in Spanish."""

import json
import re
from functools import cache
from pathlib import Path

from babel.messages.pofile import read_po

from kidsgarbage.speech.lines import catalogue
from kidsgarbage.speech.sentences import every_clip

ROOT = Path(__file__).parents[2]
SPOKEN_ATTRIBUTES = ("aria-label", "title", "alt", "placeholder", "hx-confirm", "data-question")
SPOKEN_ATTRIBUTES += ("data-waiting", "data-offline", "data-grownup", "label")


def words_in(text):
    return set(re.findall(r"[^\W\d_]{2,}", text.lower()))


@cache
def spanish_words():
    """Every word that has been written in Spanish. Any other on a page wasn't translated."""
    with (ROOT / "kidsgarbage/translations/es/LC_MESSAGES/messages.po").open("rb") as file:
        written = [str(one.string) for one in read_po(file) if one.id]
    pip = catalogue("es")
    written += [clip.spoken for clip in every_clip("es")]
    written += [*pip.sounds.values(), *(thing.one for thing in pip.things.values())]
    return words_in(re.sub(r"%\(\w+\)s|<[^>]+>", " ", " ".join(written)))


def strange_words(page, known=""):
    """Those that are shown or read aloud, unless they are marked as in another language."""
    said = []
    for tag in page.soup.find_all(True):
        marked = tag if tag.has_attr("lang") else tag.find_parent(lang=True)
        if tag.name in ("script", "style", "code") or tag.has_attr("data-code"):
            continue
        if marked and marked["lang"] != "es":
            continue
        said += tag.find_all(string=True, recursive=False)
        said += [tag.get(name, "") for name in SPOKEN_ATTRIBUTES]
    return words_in(" ".join(said)) - spanish_words() - words_in(known)


def languages_heard(page):
    """Of every clip that the page names, wherever it names it."""
    return set(re.findall(r"/voice/(\w+)/", page.body.decode()))


def cues(tag, attribute="data-cues"):
    """The language of each clip in turn, with "" for a sound."""
    clips = (cue["clip"] for cue in json.loads(tag[attribute]))
    return ["".join(re.findall(r"/voice/(\w+)/", clip)) for clip in clips]
