"""The new-game form: its presets, its settings in words, and reading it back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from wtforms import SelectField, SelectMultipleField, SubmitField

from ...activities.activity import PlayerKind
from ...activities.garbage.seating import Setup
from ...game.cards import NUMBERS
from ...game.rules import MAX_SEATS, Rules, SettingsError
from ...languages import N_
from ...reports.wording.words import listed
from ...translation import _, translated
from .forms import Form

OTHER_SEATS: dict[PlayerKind, str] = {
    "guest": N_("A guest"),
    "grown-up": N_("A grown-up, who is told what to ask"),
    "gentle": N_("A gentle bot"),
    "fair": N_("A fair bot, who plays to win"),
}
PLAYERS: dict[PlayerKind, str] = {
    "guest": N_("a guest"),
    "grown-up": N_("a grown-up"),
    "gentle": N_("a gentle bot"),
    "fair": N_("a fair bot"),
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
        N_("First steps"),
        N_("Five spots, and no number cards above 5."),
        Setup(rules=Rules(spots=5, deck="short")),
    ),
    "classic": Preset(N_("Classic"), N_("One child against gentle Pip."), Setup()),
    "together": Preset(
        N_("Together"),
        N_("Help each other to fill every board. Nobody loses."),
        Setup(rules=Rules(ending="together")),
    ),
    "countdown": Preset(
        N_("Countdown"),
        N_("Each win takes one spot off your board. It lasts several days."),
        Setup(rules=Rules("countdown")),
    ),
    "friends": Preset(
        N_("With friends"), N_("Take turns on one tablet."), Setup(("child", "child"))
    ),
    "solo": Preset(N_("Solo"), N_("Fill the board alone."), Setup(("child",))),
}

SETTINGS = {
    "questions": Setting(
        N_("Pip’s questions"),
        N_("With “Some”, Pip asks at most five questions in a round."),
        {"some": N_("Some"), "lots": N_("Lots"), "off": N_("None")},
    ),
    "format": Setting(
        N_("Game"),
        N_(
            "In a countdown, a player who fills their board has one spot fewer in the next round. "
            "The first to fill a one-spot board wins."
        ),
        {"round": N_("Single rounds"), "countdown": N_("Countdown")},
    ),
    "spots": Setting(
        N_("Spots on a board"),
        N_(
            "“By level” gives three spots at level 0, five at level 1, and ten at the other levels."
        ),
        {"auto": N_("By level")} | {str(n): str(n) for n in NUMBERS},
    ),
    "deck": Setting(
        N_("Deck"),
        N_(
            "A short deck leaves out the numbers that are too big for the boards. “By level” uses "
            "a short deck with no picture cards at level 0, a short deck at level 1, and the "
            "full deck at the other levels."
        ),
        {
            "auto": N_("By level"),
            "full": N_("Full"),
            "short": N_("Short"),
            "numbers": N_("Short, no picture cards"),
        },
    ),
    "kings": Setting(
        N_("Kings"),
        N_(
            "A wild card fills any spot. With “Remove a card”, a king lets you send one of "
            "another player’s cards to the garbage. That spot gets a new card, face down."
        ),
        {"wild": N_("Wild"), "garbage": N_("Garbage"), "flip": N_("Remove a card")},
    ),
    "jacks": Setting(
        N_("Jacks"),
        N_("Queens are always garbage."),
        {"garbage": N_("Garbage"), "wild": N_("Wild")},
    ),
    "jokers": Setting(
        N_("Jokers"),
        N_("A deck of cards has two jokers."),
        {"out": N_("Left out"), "wild": N_("Wild")},
    ),
    "ending": Setting(
        N_("When someone finishes"),
        N_(
            "With “One last turn”, the others each play once more. With “Reveal”, they turn their "
            "cards over, and also win if every card is in its spot. With “Together”, whoever has "
            "finished helps until every board is full."
        ),
        {"last-turn": N_("One last turn"), "reveal": N_("Reveal"), "together": N_("Together")},
    ),
    "last_card": Setting(
        N_("A countdown’s last card"),
        N_("Which cards can fill the one-spot board that ends a countdown."),
        {"ace": N_("Only a 1"), "ace-or-wild": N_("A 1 or a wild card")},
    ),
    "dealer": Setting(
        N_("Dealer"),
        N_(
            "The player after the dealer starts. With “Highest card deals”, everyone draws a card "
            "to choose the first dealer, and then they take turns dealing."
        ),
        {"last": N_("The last player"), "draw": N_("Highest card deals")}
        | {str(seat): N_("Player %(number)s", number=seat + 1) for seat in range(MAX_SEATS)},
    ),
    "timer": Setting(
        N_("Timer"),
        N_(
            "The timer is only for Solo. It shows the time spent playing, and the child’s best "
            "time."
        ),
        {"off": N_("Off"), "on": N_("On")},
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
    refusal = N_(
        "The setting “%(name)s” has to be one of: %(values)s.",
        name=name,
        values=", ".join(setting.options),
    )
    return SelectField(
        setting.title,
        choices=lambda: {value: translated(words) for value, words in setting.options.items()},
        invalid_choice_message=refusal,
    )


GameForm = type("GameForm", (SeatsForm,), {name: _field(name, s) for name, s in SETTINGS.items()})


def describe(setup: Setup) -> str:
    """A preset's title, or else the players and each setting that isn't the default."""
    if preset := next((one for one in PRESETS.values() if one.setup == setup), None):
        return _(preset.title)
    others = [_(PLAYERS[kind]) for kind in setup.seats if kind != "child"]
    defaults = fields_of(Setup())
    changes = [
        f"{_(SETTINGS[name].title)}: {translated(SETTINGS[name].options[value]).lower()}"
        for name, value in fields_of(setup).items()
        if value != defaults[name]
    ]
    company = _("With %(others)s", others=listed(others)) if others else _("Solo")
    return ". ".join([company, *changes])


def _without_empty_seats(dealer: int, seats: Sequence[str]) -> int:
    if not any(seats[dealer : dealer + 1]):
        raise SettingsError(
            N_("The player chosen as dealer is not in this game. Choose another dealer.")
        )
    return sum(map(bool, seats[:dealer]))
