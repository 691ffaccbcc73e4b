"""What a speech recogniser makes of a clip."""

import re
import shelve
from hashlib import sha256
from pathlib import Path

import numpy
import soundfile
import torch
from scipy.signal import resample_poly
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from kidsgarbage.tutor.lines import NUMBER_WORDS

MODEL = "openai/whisper-small"
MODEL_RATE = 16_000

# Spellings of one sound, which no listener could tell apart.
HOMOPHONES = """won=one to=two too=two for=four ate=eight b=bee be=bee pair=pear pairs=pears
    its=it's altogether=alltogether r=are u=you forego=fourgo roe=row there=their board=bored
    c=sea see=sea joules=jewels jules=jewels wales=whales plains=planes"""
SAME_SOUND = {str(number): word for number, word in enumerate(NUMBER_WORDS, 1)} | dict(
    pair.split("=") for pair in HOMOPHONES.split()
)


class Listener:
    def __init__(self, memory: shelve.Shelf) -> None:
        self.memory = memory
        self.processor = WhisperProcessor.from_pretrained(MODEL)
        self.model = WhisperForConditionalGeneration.from_pretrained(MODEL, dtype=torch.bfloat16)

    def hear(self, path: Path) -> str:
        """Each clip alone, with no hint of its text. That is slow, so the result is remembered."""
        key = sha256(path.read_bytes()).hexdigest()
        if key not in self.memory:
            samples, rate = soundfile.read(path)
            padded = numpy.pad(resample_poly(samples, MODEL_RATE, rate), MODEL_RATE // 4)
            sound = self.processor(padded, sampling_rate=MODEL_RATE, return_tensors="pt")
            tokens = self.model.generate(
                sound.input_features.bfloat16(), language="en", max_length=60
            )
            self.memory[key] = self.processor.decode(tokens[0], skip_special_tokens=True).strip()
        return self.memory[key]


def sounds_the_same(said: str, heard: str) -> bool:
    return _letters(said) == _letters(heard)


def _letters(text: str) -> str:
    return "".join(SAME_SOUND.get(word, word) for word in re.findall(r"[a-z']+|\d+", text.lower()))
