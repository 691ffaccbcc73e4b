"""The questions. To add one, write its file and its lines, and list it here."""

from .bigger import Bigger
from .find import Find
from .help_pip import HelpPip
from .how_many import HowMany
from .make_ten import MakeTen
from .need import Need
from .neighbour import Neighbour
from .question import Question
from .row import Row
from .tie import Tie
from .winning import Winning

QUESTIONS: dict[str, Question] = {
    question.id: question
    for question in (
        Row(),
        Need(),
        Winning(),
        Tie(),
        Find(),
        HowMany(),
        HelpPip(),
        Neighbour(),
        Bigger(),
        MakeTen(),
    )
}
