"""The card in hand, as the page draws it."""

from typing import NamedTuple

from ....game.cards import NUMBERS, label
from ....pieces.drawing import NUMERAL, SUMS, CardFace, Drawing
from ....speech.sentences import Line
from ...cards import talk
from ...shows.show import Show
from ...shows.stories import story_of
from ..questions import QUESTIONS
from ..scenes import Watch
from ..state import Table
from .boards import card_art
from .look import Look


class HandView(NamedTuple):
    card: str
    face: CardFace | None = None
    """Of a number in a person's hand."""
    art: str = ""
    drawing: Drawing | None = None
    """In place of the art, for a card to count."""
    is_face_down: bool = False
    after_a_miss: bool = False

    @property
    def story(self) -> Show | None:
        """A sum has one only as its hint."""
        card = self.drawing
        if card and card.face in SUMS and (card.face != "sum" or self.after_a_miss):
            return story_of(card, is_lifted=self.after_a_miss)
        return None

    @property
    def total(self) -> Line | None:
        return talk.total(self.drawing) if self.drawing else None


def hand_view(table: Table, look: Look) -> HandView:
    view, task, scene = table.view, look.task, table.scene
    is_persons_number = view.hand in NUMBERS and view.turn in table.cast.tapping
    is_question = task is not None and task.skill in QUESTIONS
    drawing = task.drawing if task and not is_question else table.last_move.drawing
    face = drawing.face if is_persons_number else None
    is_hidden = (isinstance(scene, Watch) and scene.hides_hand) or look.layout == "show"
    if is_hidden or (is_question and drawing.is_counted):
        return HandView(label(view.hand), face, is_face_down=True)
    misses = task.misses if task else 0
    if drawing.is_counted:
        return HandView(label(view.hand), face, drawing=drawing, after_a_miss=misses > 0)
    if is_question:  # Its dots would tell the row, so they wait for the second hint.
        drawing = Drawing("frame") if misses > 1 else NUMERAL
    elif misses and table.learners[view.turn].at.frames == "fading":
        drawing = Drawing("frame")
    art = card_art(view.rules, view.hand, view.size(view.filling), drawing.face)
    return HandView(label(view.hand), face, art)
