"""`python -m kidsgarbage`, for where pip's scripts are not on the PATH."""

from .cli import main

main(prog_name="kidsgarbage")
