"""Pip's voice, as Kokoro speaks it."""

import re
from pathlib import Path

import numpy
import onnxruntime
from huggingface_hub import hf_hub_download
from kokoro_onnx.tokenizer import Tokenizer

from kidsgarbage.tutor.lines import catalogue

from .audio import RATE
from .retakes import RETAKES, Take

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
SILENCE = 0.008
LOUDNESS = 0.7

SHORT = re.compile(r"[\w']+( \w+)?\W?")
COUNTING_WORD = re.compile(r"\w+,")


def usual_take(text: str) -> Take:
    if COUNTING_WORD.fullmatch(text):  # Brisk, to keep up with a finger.
        return Take(text.replace(",", "."), speed=1.3, cut_out=True)
    if SHORT.fullmatch(text):
        return Take(text if not text[-1].isalpha() else f"{text}.", speed=1.0, cut_out=True)
    return Take(text)


class Kokoro:
    def __init__(self, voices: Path, language: str) -> None:
        self.voice, self.retakes = catalogue(language).voice, RETAKES.get(language, {})
        self.model = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))
        self.styles = numpy.fromfile(voices / f"{self.voice.name}.bin", "f4").reshape(-1, 1, 256)
        self.tokenizer = Tokenizer()

    def say(self, text: str) -> numpy.ndarray:
        return self.perform(self.retakes.get(text) or usual_take(text))

    def perform(self, take: Take) -> numpy.ndarray:
        samples = self._render(self.voice.lead_in * take.cut_out + take.text, take.speed)
        audible = numpy.flatnonzero(abs(samples) > SILENCE)
        first = numpy.diff(audible).argmax() + 1 if take.cut_out else 0
        samples = samples[max(audible[first] - RATE // 100, 0) : audible[-1] + RATE // 50]
        return samples * LOUDNESS / abs(samples).max()

    def _render(self, text: str, speed: float) -> numpy.ndarray:
        tokens = self.tokenizer.tokenize(self.tokenizer.phonemize(text, self.voice.accent))
        inputs = {
            "input_ids": numpy.array([[0, *tokens, 0]]),
            "style": self.styles[len(tokens)],
            "speed": numpy.array([speed], numpy.float32),
        }
        return self.model.run(None, inputs)[0].ravel()
