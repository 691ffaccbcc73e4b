"""What a speech recogniser makes of the clips."""

import shelve
from collections.abc import Iterator, Mapping
from hashlib import sha256
from pathlib import Path

import numpy
import soundfile
from scipy.signal import resample_poly
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from .spelling import sounds_of

MODEL = "openai/whisper-small"
MODEL_RATE = 16_000
AT_ONCE = 4
LONGEST = 42
"""In tokens."""


class Listener:
    """It gets no hint of any text. Hearing is slow, so each result is remembered."""

    def __init__(self, memory: shelve.Shelf, language: str) -> None:
        self.memory, self.language = memory, language
        self.processor = WhisperProcessor.from_pretrained(MODEL)
        self.model = WhisperForConditionalGeneration.from_pretrained(MODEL)

    def misheard(self, clips: Mapping[Path, str]) -> Iterator[tuple[Path, str]]:
        """Each is heard alone, as a child hears it. In a run, its neighbours would be a hint."""
        new = [path for path in clips if _key(path) not in self.memory]
        for at in range(0, len(new), AT_ONCE):
            some = new[at : at + AT_ONCE]
            self.memory.update(zip(map(_key, some), self.hear(some), strict=True))
        for path, text in clips.items():
            heard = self.memory[_key(path)]
            if sounds_of(heard, self.language) != sounds_of(text, self.language):
                yield path, heard

    def hear(self, paths: list[Path]) -> list[str]:
        sounds = [_samples(path) for path in paths]
        features = self.processor(sounds, sampling_rate=MODEL_RATE, return_tensors="pt")
        tokens = self.model.generate(
            features.input_features, language=self.language, max_length=LONGEST
        )
        return [text.strip() for text in self.processor.batch_decode(tokens, True)]


def _samples(path: Path) -> numpy.ndarray:
    samples, rate = soundfile.read(path)
    return numpy.pad(resample_poly(samples, MODEL_RATE, rate), MODEL_RATE // 4)


def _key(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()
