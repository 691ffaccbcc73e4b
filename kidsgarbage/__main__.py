"""Where the command starts, as `kidsgarbage` or as `python -m kidsgarbage`."""

import gc


def run() -> None:
    # What is imported stays for good, so looking through it for garbage only slows the start.
    gc.disable()
    from .cli import main

    gc.freeze()
    gc.set_threshold(20_000)  # A class's page builds thousands of tries, and none is in a cycle.
    gc.enable()
    main(prog_name="kidsgarbage")


if __name__ == "__main__":
    run()
