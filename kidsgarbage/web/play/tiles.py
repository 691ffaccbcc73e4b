"""A child's picture as it is drawn: its mark, and what Pip asks when it is tapped."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from ...activities.activity import Player
from ...speech.sentences import Line, Who
from ...store.children import Child
from ...translation import _, in_language
from .cues import PageSpeech, page_speech

Today = Literal["", "played", "done"]


class Tile(NamedTuple):
    child: Child
    today: Today = ""
    has_chair: bool = False
    """For a friend whom they may ask."""
    friends: Sequence[Player] = ()
    """At a game that is waiting for them."""

    @property
    def question(self) -> PageSpeech:
        lines = (Line("is-it-you", seat=0), Line("with-friends" if self.friends else "thumbs"))
        chair = (Line("tap-chair", lights=("chair",)),) if self.has_chair else ()
        return page_speech([self.child.language], lines + chair, players=[Who(self.child.animal)])


def answer_labels(tiles: Iterable[Tile]) -> dict[str, dict[str, str]]:
    """A child is asked "Are you Frog?" in their own language, whatever the picker's is."""
    return {code: _labels_in(code) for code in {tile.child.language for tile in tiles}}


def _labels_in(language: str) -> dict[str, str]:
    with in_language(language):
        return {
            "yes": _("Yes"),
            "no": _("No"),
            "friends": _("Go on with your friends"),
            "pip": _("Play with Pip instead"),
            "chair": _("Ask a friend to play"),
        }
