"""The sound effects, made of tones and noise."""

import numpy

from kidsgarbage.speech.lines.shape import LONGEST_CHIME

from .audio import RATE

PENTATONIC = (523, 587, 659, 784, 880, 1047)
FANFARE = ((523, 0.11), (659, 0.11), (784, 0.11), (1047, 0.42))


def tone(seconds: float, start: float, end: float, decay: float) -> numpy.ndarray:
    """A pitch that glides from `start` to `end`, with a soft attack and an overtone."""
    time = numpy.arange(round(seconds * RATE)) / RATE
    phase = 2 * numpy.pi * numpy.cumsum(numpy.geomspace(start, end, len(time))) / RATE
    envelope = numpy.minimum(time / 0.004, 1) * numpy.exp(-decay * time) * (1 - time / seconds)
    return (numpy.sin(phase) + 0.25 * numpy.sin(2 * phase)) * envelope


def swish(seconds: float, softness: int) -> numpy.ndarray:
    noise = numpy.random.default_rng(0).uniform(-1, 1, round(seconds * RATE))
    muffled = numpy.convolve(noise, numpy.hanning(softness), "same")
    return muffled / abs(muffled).max() * numpy.hanning(len(noise))


def every_sound() -> dict[str, numpy.ndarray]:
    chimes = enumerate(PENTATONIC[:LONGEST_CHIME], 1)
    return {
        "swish": 0.3 * swish(0.1, 7),
        "ready": 0.3 * numpy.concatenate([tone(0.09, 392, 392, 9), tone(0.16, 523, 523, 9)]),
        "tick": 0.25 * tone(0.06, 900, 800, 45),
        "plop": 0.55 * tone(0.17, 520, 150, 9),
        "pong": 0.35 * numpy.concatenate([tone(0.1, 330, 310, 4), tone(0.17, 262, 220, 4)]),
        "rummage": 0.3 * numpy.concatenate([swish(0.13, soft) for soft in (9, 21, 13, 25, 9, 17)]),
        "fanfare": 0.35 * numpy.concatenate([tone(length, f, f, 3) for f, length in FANFARE]),
        **{f"chime-{card}": 0.4 * tone(0.28, pitch, pitch, 6) for card, pitch in chimes},
    }
