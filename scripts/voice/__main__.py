"""python -m scripts.voice record LANGUAGE VOICES | check LANGUAGE | sounds"""

import shelve
from pathlib import Path

import click
import platformdirs

from kidsgarbage.languages import LANGUAGES
from kidsgarbage.speech.sentences import every_clip

from .audio import STATIC, save
from .sounds import every_sound

in_a_language = click.argument("language", type=click.Choice(list(LANGUAGES)))


def clips_in(language: str) -> dict[Path, str]:
    clips = sorted(every_clip(language), key=lambda clip: len(clip.spoken))
    return {STATIC / clip.path: clip.spoken for clip in clips}


@click.group()
def voice() -> None:
    """Make and check Pip's clips."""


@voice.command()
@in_a_language
@click.argument("voices", type=click.Path(exists=True, file_okay=False, path_type=Path))
def record(language: str, voices: Path) -> None:
    """Record each line that has no clip, and remove each clip that has no line.

    VOICES is the folder of Kokoro's voices. To record a clip again, delete it first.
    """
    from .kokoro import Kokoro

    clips, folder = clips_in(language), STATIC / "voice" / language
    folder.mkdir(exist_ok=True)
    for unused in set(folder.iterdir()) - set(clips):
        unused.unlink()
    speaker = Kokoro(voices, language)
    for path, text in clips.items():
        if not path.exists():
            save(speaker.say(text), path)
            click.echo(text)


@voice.command()
def sounds() -> None:
    """Make the sound effects."""
    for name, samples in every_sound().items():
        save(samples, STATIC / "sounds" / f"{name}.mp3")


@voice.command()
@in_a_language
def check(language: str) -> None:
    """Transcribe every clip, and list those that differ from their text."""
    from .listening import Listener

    cache = platformdirs.user_cache_path("kidsgarbage", ensure_exists=True)
    clips, differing = clips_in(language), 0
    with shelve.open(cache / "transcripts") as memory:
        for path, heard in Listener(memory, language).misheard(clips):
            differing += 1
            click.echo(f"{path.name}  said: {clips[path]}  heard: {heard}")
    click.echo(f"{differing} of {len(clips)} clips differ: {differing / len(clips):.1%}.")


voice()
