"""python -m scripts.voice record VOICES | sounds | check"""

import shelve
from pathlib import Path

import click
import platformdirs

from kidsgarbage.tutor.speech import every_clip

from .audio import STATIC, save
from .sounds import every_sound

CLIPS = {STATIC / c.path: c.spoken for c in sorted(every_clip(), key=lambda c: len(c.spoken))}


@click.group()
def voice() -> None:
    """Make and check Pip's clips."""


@voice.command()
@click.argument("voices", type=click.Path(exists=True, file_okay=False, path_type=Path))
def record(voices: Path) -> None:
    """Record each line that has no clip, and remove each clip that has no line.

    VOICES is the folder of Kokoro's voices. To record a clip again, delete it first.
    """
    from .kokoro import Kokoro

    for unused in set((STATIC / "voice").iterdir()) - set(CLIPS):
        unused.unlink()
    speaker = Kokoro(voices)
    for path, text in CLIPS.items():
        if not path.exists():
            save(speaker.say(text), path)
            click.echo(text)


@voice.command()
def sounds() -> None:
    """Make the sound effects."""
    for name, samples in every_sound().items():
        save(samples, STATIC / "sounds" / f"{name}.mp3")


@voice.command()
def check() -> None:
    """Transcribe every clip, and list those that differ from their text."""
    from .listening import Listener, sounds_the_same

    cache = platformdirs.user_cache_path("kidsgarbage", ensure_exists=True)
    differing = 0
    with shelve.open(cache / "transcripts") as memory:
        listener = Listener(memory)
        for path, text in CLIPS.items():
            if not sounds_the_same(text, heard := listener.hear(path)):
                differing += 1
                click.echo(f"{path.name}  said: {text}  heard: {heard}")
    click.echo(f"{differing} of {len(CLIPS)} clips differ: {differing / len(CLIPS):.1%}.")


voice()
