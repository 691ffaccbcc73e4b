"""Record every line that has no clip yet, and remove the clips that have no line.

pip install -e ".[voice]" && python scripts/record_voice.py
"""

from pathlib import Path

import lameenc
import numpy
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig

from kidsgarbage.tutor.speech import every_sentence

CLIPS = Path(__file__).parent.parent / "static" / "voice"
MODEL = "en/en_US/john/medium/en_US-john-medium.onnx"
# With no noise a line always comes out the same, and "five" and "nine" stay distinct.
STYLE = SynthesisConfig(length_scale=1.25, noise_scale=0, noise_w_scale=0)
SILENCE = 400


def record(voice: PiperVoice, text: str) -> bytes:
    rate = voice.config.sample_rate
    breath = numpy.zeros(rate // 6, numpy.int16)
    parts = []
    for sentence in voice.synthesize(text, STYLE):
        samples = sentence.audio_int16_array
        audible = numpy.flatnonzero(abs(samples) > SILENCE)
        parts += [samples[max(audible[0] - rate // 30, 0) : audible[-1] + rate // 20], breath]
    encoder = lameenc.Encoder()
    encoder.set_bit_rate(48)
    encoder.set_in_sample_rate(rate)
    encoder.set_channels(1)
    encoder.set_quality(2)
    return bytes(encoder.encode(numpy.concatenate(parts[:-1]).tobytes()) + encoder.flush())


def main() -> None:
    wanted = {CLIPS / sentence.clip: sentence.spoken for sentence in every_sentence()}
    for unused in set(CLIPS.glob("*.mp3")) - set(wanted):
        unused.unlink()
    model, config = (hf_hub_download("rhasspy/piper-voices", MODEL + end) for end in ("", ".json"))
    voice = PiperVoice.load(model, config)
    for path, text in wanted.items():
        if not path.exists():
            path.write_bytes(record(voice, text))
            print(text)


if __name__ == "__main__":
    main()
