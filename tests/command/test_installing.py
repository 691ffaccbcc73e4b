"""An editable install would hide a file that the package leaves out."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.support.command import running
from tests.support.visitor import HttpVisitor

CHECKOUT = Path(__file__).parents[2]
SOURCES = ("kidsgarbage", "templates", "static", "pyproject.toml", "README.md", ".gitignore")
# Git's own variables, as set in a hook, would point it at the checkout.
CLEAN = {k: v for k, v in os.environ.items() if not k.startswith("GIT_") and k != "PYTHONPATH"}


def call(*command, cwd):
    subprocess.run(command, cwd=cwd, env=CLEAN, check=True, timeout=300)


def wheel(source):
    call(sys.executable, "-m", "build", "--wheel", cwd=source)
    (built,) = (source / "dist").glob("*.whl")
    assert built.stat().st_size <= 20_000_000
    return built


def git_url(source):
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.test")
    for command in (("init",), ("add", "."), (*author, "commit", "--no-gpg-sign", "-m", "Test")):
        call("git", *command, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.slow
@pytest.mark.parametrize("package", [wheel, git_url])
def test_a_fresh_install_plays_a_round_and_shows_its_summary(tmp_path, package):
    source, home = tmp_path / "source", tmp_path / "venv"
    source.mkdir()
    for name in SOURCES:
        (shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy)(
            CHECKOUT / name, source / name
        )
    venv.create(home, symlinks=True)
    pip = (sys.executable, "-m", "pip", "--python", home / "bin" / "python")
    call(*pip, "install", "--quiet", "--no-compile", package(source), cwd=tmp_path)
    shutil.rmtree(source)

    options = {"command": home / "bin" / "kidsgarbage", "cwd": tmp_path, "env": CLEAN}
    with running("--port", 0, "--data-dir", "data", "--seed", 1, **options) as server:
        visitor = HttpVisitor(server.link, server.pin)
        ada = visitor.add_child("Ada")
        page = visitor.pick(ada)
        files = {tag.get("src") or tag["href"] for tag in page.all("link, [src]")}
        files.update(page.table["data-say"].split())
        assert {visitor.get(file).status for file in files} == {200}
        visitor.play_a_round_with_one_miss(ada)
        assert visitor.get("/language/es?next=/grownups/children").text("h1") == "Niños"
        clips = visitor.pick(visitor.add_child("Luz", language="es")).table["data-say"].split()
        assert {(visitor.get(clip).status, "/es/" in clip) for clip in clips} == {(200, True)}
