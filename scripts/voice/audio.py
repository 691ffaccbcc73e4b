"""Samples in, a clip's file out."""

from pathlib import Path

import lameenc
import numpy

STATIC = Path(__file__).parents[2] / "static"
RATE = 24_000
KILOBITS = 48


def save(samples: numpy.ndarray, path: Path) -> None:
    encoder = lameenc.Encoder()
    encoder.set_bit_rate(KILOBITS)
    encoder.set_in_sample_rate(RATE)
    encoder.set_channels(1)
    encoder.set_quality(2)
    whole_numbers = (samples.clip(-1, 1) * 32767).astype(numpy.int16)
    path.write_bytes(encoder.encode(whole_numbers.tobytes()) + encoder.flush())
