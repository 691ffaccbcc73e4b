"""What a speech recogniser makes of the clips."""

import shelve
from collections.abc import Iterator, Mapping
from hashlib import sha256
from pathlib import Path

import numpy
import soundfile
from scipy.signal import resample_poly
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from kidsgarbage.speech.lines import catalogue

from .spelling import heard_among, sounds_of

MODEL = "openai/whisper-small"
MODEL_RATE = 16_000
IN_A_RUN = 10
RUNS_AT_ONCE = 6


class Listener:
    """It gets no hint of any text. Hearing is slow, so each result is remembered."""

    def __init__(self, memory: shelve.Shelf, language: str) -> None:
        self.memory, self.language = memory, language
        self.processor = WhisperProcessor.from_pretrained(MODEL)
        self.model = WhisperForConditionalGeneration.from_pretrained(MODEL)

    def misheard(self, clips: Mapping[Path, str]) -> Iterator[tuple[Path, str]]:
        """Whisper takes as long over one word as over ten clips, so they are first heard in runs.

        A clip that isn't heard right there is heard alone, and so is every number word.
        """
        numbers = {sounds_of(word, self.language) for word in catalogue(self.language).numbers}
        new = sorted(path for path in clips if _key(path) not in self.memory)  # By hash: shuffled.
        new = [path for path in new if sounds_of(clips[path], self.language) not in numbers]
        for runs in _in_groups(_in_groups(new, IN_A_RUN), RUNS_AT_ONCE):
            for run, heard in zip(runs, self.hear(runs), strict=True):
                for nth in heard_among([clips[path] for path in run], heard, self.language):
                    self.memory[_key(run[nth])] = clips[run[nth]]
        for path, text in clips.items():
            if _key(path) not in self.memory:
                (self.memory[_key(path)],) = self.hear([[path]])
            heard = self.memory[_key(path)]
            if sounds_of(heard, self.language) != sounds_of(text, self.language):
                yield path, heard

    def hear(self, runs: list[list[Path]]) -> list[str]:
        sounds = [numpy.concatenate([_samples(path) for path in run]) for run in runs]
        features = self.processor(sounds, sampling_rate=MODEL_RATE, return_tensors="pt")
        longest = 30 + 12 * max(map(len, runs))
        tokens = self.model.generate(
            features.input_features, language=self.language, max_length=longest
        )
        return [text.strip() for text in self.processor.batch_decode(tokens, True)]


def _samples(path: Path) -> numpy.ndarray:
    samples, rate = soundfile.read(path)
    return numpy.pad(resample_poly(samples, MODEL_RATE, rate), MODEL_RATE // 4)


def _key(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()


def _in_groups(items: list, size: int) -> list[list]:
    return [items[at : at + size] for at in range(0, len(items), size)]
