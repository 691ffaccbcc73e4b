"""Pip's voice, as Kokoro speaks it."""

import re
from pathlib import Path

import numpy
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from kokoro_onnx.tokenizer import Tokenizer

from kidsgarbage.speech.lines import catalogue

from .audio import RATE
from .retakes import RETAKES, Take

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
DURATIONS = "/encoder/Clip_output_0"
"""Inside the model: how many frames each token lasts."""
FRAME = 600
FADE_IN, FADE_OUT = RATE // 200, RATE // 30
LEAST_STYLE = 40
"""A voice has a style for each length of text, and those for the shortest are poor."""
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
        model = onnx.load(hf_hub_download(MODEL, "onnx/model.onnx"))
        model.graph.output.add().name = DURATIONS
        self.model = onnxruntime.InferenceSession(model.SerializeToString())
        self.styles = numpy.fromfile(voices / f"{self.voice.name}.bin", "f4").reshape(-1, 1, 256)
        self.tokenizer = Tokenizer()

    def say(self, text: str) -> numpy.ndarray:
        return self.perform(self.retakes.get(text) or usual_take(text))

    def perform(self, take: Take) -> numpy.ndarray:
        samples = self._cut_out(take) if take.cut_out else self._render(take.text, take.speed)[0]
        audible = numpy.flatnonzero(abs(samples) > SILENCE)
        samples = samples[max(audible[0] - RATE // 100, 0) : audible[-1] + RATE // 50]
        return samples * LOUDNESS / abs(samples).max()

    def _cut_out(self, take: Take) -> numpy.ndarray:
        """By the model's own timing, since not every voice pauses after the lead-in.

        The end is cut too, where a breath can sound like one more letter.
        """
        lead_in = self.voice.lead_in
        samples, ends = self._render(f"{lead_in} {take.text}", take.speed, LEAST_STYLE)
        start, end = ends[len(self._tokens(lead_in))] - FRAME, ends[-3] - take.early * FRAME
        ramp = numpy.arange(end - start)
        return samples[start:end] * numpy.minimum(ramp / FADE_IN, ramp[::-1] / FADE_OUT).clip(0, 1)

    def _render(self, text: str, speed: float, style: int = 0) -> tuple[numpy.ndarray, ...]:
        """The samples, and where each token ends. There is one more token at either end."""
        tokens = self._tokens(text)
        inputs = {
            "input_ids": numpy.array([[0, *tokens, 0]]),
            "style": self.styles[max(len(tokens), style)],
            "speed": numpy.array([speed], numpy.float32),
        }
        samples, frames = self.model.run(None, inputs)
        return samples.ravel(), frames.astype(int).cumsum() * FRAME

    def _tokens(self, text: str) -> list[int]:
        return self.tokenizer.tokenize(self.tokenizer.phonemize(text, self.voice.accent))
