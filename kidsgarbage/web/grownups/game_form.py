"""The new-game form: its presets, its settings in words, and reading it back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from wtforms import SelectField, SelectMultipleField, SubmitField

from ...game.cards import NUMBERS
from ...game.rules import MAX_SEATS, Rules, SettingsError
from ...reports.wording.words import listed
from ...table.seating import Setup
from ...table.state import PlayerKind
from .forms import Form

OTHER_SEATS: dict[PlayerKind, str] = {
    "guest": "A guest or grown-up",
    "gentle": "A gentle bot",
    "fair": "A fair bot, who plays to win",
}
PLAYERS: dict[PlayerKind, str] = {
    "guest": "a guest",
    "gentle": "a gentle bot",
    "fair": "a fair bot",
}


@dataclass(frozen=True)
class Preset:
    title: str
    about: str
    setup: Setup


@dataclass(frozen=True)
class Setting:
    title: str
    about: str
    options: dict[str, str]


PRESETS = {
    "first-steps": Preset(
        "First steps",
        "Five spots, and only the cards they need.",
        Setup(rules=Rules(spots=5, deck="short")),
    ),
    "classic": Preset("Classic", "One child against gentle Pip.", Setup()),
    "together": Preset(
        "Together",
        "Help each other to fill every board. Nobody loses.",
        Setup(rules=Rules(ending="together")),
    ),
    "countdown": Preset(
        "Countdown",
        "Win a round, lose a spot. Takes several days.",
        Setup(rules=Rules("countdown")),
    ),
    "friends": Preset("With friends", "Take turns on one tablet.", Setup(("child", "child"))),
    "solo": Preset("Solo", "Fill the board alone.", Setup(("child",))),
}

SETTINGS = {
    "questions": Setting(
        "Pip’s questions",
        "Some is at most five a round.",
        {"some": "Some", "lots": "Lots", "off": "None"},
    ),
    "format": Setting(
        "Game",
        "In a countdown, a full board gets one spot fewer. Filling a board of one wins.",
        {"round": "Single rounds", "countdown": "Countdown"},
    ),
    "spots": Setting(
        "Spots on a board",
        "By level is three at level 0, five at level 1, and otherwise ten.",
        {"auto": "By level"} | {str(n): str(n) for n in NUMBERS},
    ),
    "deck": Setting(
        "Deck",
        "A short deck has no number too big for the boards. "
        "By level is short at level 1, and has no picture cards at level 0.",
        {
            "auto": "By level",
            "full": "Full",
            "short": "Short",
            "numbers": "Short, no picture cards",
        },
    ),
    "kings": Setting(
        "Kings",
        "A wild card fills any spot. A king that flips throws away another player’s card, "
        "and a new one goes face down in its place.",
        {"wild": "Wild", "garbage": "Garbage", "flip": "Flip a card away"},
    ),
    "jacks": Setting("Jacks", "Queens are always garbage.", {"garbage": "Garbage", "wild": "Wild"}),
    "jokers": Setting("Jokers", "Two in each pack.", {"out": "Left out", "wild": "Wild"}),
    "ending": Setting(
        "When someone finishes",
        "The others get one more turn, or turn their cards over and hope that they are right. "
        "In Together, whoever has finished helps until every board is full.",
        {"last-turn": "One last turn", "reveal": "Reveal", "together": "Together"},
    ),
    "last_card": Setting(
        "A countdown’s last card",
        "What can fill the board of one spot.",
        {"ace": "Only a 1", "ace-or-wild": "A 1 or a wild card"},
    ),
    "dealer": Setting(
        "Dealer",
        "The player after the dealer starts. After a draw, the deal passes on each round.",
        {"last": "The last player", "draw": "Draw for it"}
        | {str(seat): f"Player {seat + 1}" for seat in range(MAX_SEATS)},
    ),
    "timer": Setting(
        "Timer",
        "Solo only. It shows the time spent playing, and the child’s own best.",
        {"off": "Off", "on": "On"},
    ),
}


def fields_of(setup: Setup) -> dict[str, str]:
    return {name: str(value) for name, value in vars(setup.rules).items()} | {
        "questions": setup.questions
    }


class SeatsForm(Form):
    seat = SelectMultipleField(choices=[], validate_choice=False, default=list)
    """Each is a child's id, one of the other seats, or empty."""
    usual = SubmitField()
    confirm = SubmitField()

    @property
    def setup(self) -> Setup:
        chosen = {name: self[name].data for name in SETTINGS}
        values: dict[str, Any] = {
            name: int(one) if one.isdigit() else one for name, one in chosen.items()
        }
        others: dict[str, PlayerKind] = {kind: kind for kind in OTHER_SEATS}
        kinds = tuple(others.get(seat, "child") for seat in self.seat.data if seat)
        if isinstance(values["dealer"], int):
            values["dealer"] = _without_empty_seats(values["dealer"], self.seat.data)
        questions = values.pop("questions")
        return Setup(kinds, Rules(**values), questions)


def _field(name: str, setting: Setting) -> SelectField:
    refusal = f"The setting “{name}” has to be one of: {', '.join(setting.options)}."
    return SelectField(
        setting.title,
        description=setting.about,
        choices=setting.options,
        invalid_choice_message=refusal,
    )


GameForm = type("GameForm", (SeatsForm,), {name: _field(name, s) for name, s in SETTINGS.items()})


def describe(setup: Setup) -> str:
    """A preset's title, or else the players and each setting that isn't the default."""
    if preset := next((one for one in PRESETS.values() if one.setup == setup), None):
        return preset.title
    others = [PLAYERS[kind] for kind in setup.seats if kind != "child"]
    defaults = fields_of(Setup())
    changes = [
        f"{SETTINGS[name].title}: {SETTINGS[name].options[value].lower()}"
        for name, value in fields_of(setup).items()
        if value != defaults[name]
    ]
    return ". ".join([f"With {listed(others)}" if others else "Solo", *changes])


def _without_empty_seats(dealer: int, seats: Sequence[str]) -> int:
    if not any(seats[dealer : dealer + 1]):
        raise SettingsError("Nobody sits in the dealer’s seat. Choose another dealer.")
    return sum(map(bool, seats[:dealer]))
