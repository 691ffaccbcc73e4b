import re
from pathlib import Path

import click

from kidsgarbage.activities.garbage.questions import QUESTIONS
from kidsgarbage.cli import main
from kidsgarbage.reports.export import STATUS_COLUMNS, TRY_COLUMNS
from kidsgarbage.web.grownups.game_form import SETTINGS

ROOT = Path(__file__).parent.parent
REFERENCE = (ROOT / "docs" / "reference.md").read_text("utf-8")


def test_the_reference_gives_every_command_with_all_its_flags():
    for name, command in {"[": main, **main.commands}.items():
        (usage,) = re.findall(rf"^    kidsgarbage {re.escape(name)}.*", REFERENCE, re.MULTILINE)
        flags = {option.opts[0] for option in command.params if isinstance(option, click.Option)}
        assert set(re.findall(r"--[a-z-]+", usage)) == flags


def test_the_reference_names_every_setting_question_and_column():
    names = [*SETTINGS, *QUESTIONS, *TRY_COLUMNS, *STATUS_COLUMNS]
    assert [name for name in names if f"`{name}`" not in REFERENCE] == []


def test_every_link_in_the_docs_leads_to_a_file():
    links = [
        page.parent / target
        for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md"))
        for target in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
    ]
    assert len(links) > 10
    assert [link for link in links if not link.exists()] == []
