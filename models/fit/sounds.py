"""Synthetic sounds that are not words: those that open the mouth, and those that do not."""

from typing import Callable

import numpy as np
from numpy.random import Generator
from scipy import fft

from utterance import RATE_HZ, REST, Labeller, Signal, Utterance, gain, phoneme_index, rms

Response = Callable[[Signal], Signal]

_FORMANTS_HZ = {
    "AA": (760, 1200, 2600),
    "AH": (620, 1250, 2500),
    "AE": (720, 1700, 2500),
    "EH": (560, 1800, 2550),
    "AO": (570, 880, 2500),
    "OW": (470, 880, 2450),
    "UW": (320, 880, 2300),
    "IY": (290, 2250, 2950),
}


_WHITE = np.random.default_rng(0).standard_normal(100 * RATE_HZ, np.float32)


def excerpt(samples: Signal, count: int, random: Generator) -> Signal:
    """A copy from a random place, which goes round if it must."""
    if len(samples) <= count:
        samples = np.tile(samples, count // len(samples) + 2)
    start = random.integers(len(samples) - count)
    return samples[start : start + count].copy()


def log_uniform(random: Generator, low: float, high: float) -> float:
    return float(np.exp(random.uniform(np.log(low), np.log(high))))


def times_s(count: int) -> Signal:
    return np.arange(count, dtype=np.float32) / np.float32(RATE_HZ)


def wander(random: Generator, count: int, rate_hz: float) -> Signal:
    """A random curve of unit spread that turns about `rate_hz` times a second."""
    knots = random.standard_normal(int(count / RATE_HZ * rate_hz) + 2)
    curve = np.interp(times_s(count) * rate_hz, np.arange(len(knots)), knots)
    return curve.astype(np.float32)


def filtered(samples: Signal, response: Response) -> Signal:
    """With no phase shift, so that no boundary moves."""
    size = fft.next_fast_len(len(samples) + 256, real=True)
    step = max(size // 4096, 1)  # bins that share a gain
    frequencies_hz = np.arange(0, size // 2 + 1, step, np.float32) * np.float32(RATE_HZ / size) + 1
    gains = np.repeat(response(frequencies_hz).astype(np.float32), step)[: size // 2 + 1]
    result: Signal = fft.irfft(fft.rfft(samples.astype(np.float32), size) * gains, size)
    return result[: len(samples)]


def band(low_hz: float, high_hz: float, order: float) -> Response:
    def response(hz: Signal) -> Signal:
        outside = np.minimum(np.maximum(low_hz / hz, hz / high_hz), 10 ** (6 / order))
        result: Signal = 1 / (1 + outside**order)
        return result

    return response


def colour(random: Generator, tilt: float, ripple_db: float) -> Response:
    """A gain that goes as frequency to the power `tilt`, with random bumps."""
    knots_hz = np.geomspace(60, 8000, 9)
    knots_db = 20 * tilt * np.log10(knots_hz / 1000) + random.normal(0, ripple_db, len(knots_hz))
    return lambda hz: np.interp(hz, knots_hz, 10 ** (knots_db / 20)).astype(np.float32)


def white(random: Generator, count: int) -> Signal:
    return excerpt(_WHITE, count, random)


def noise(random: Generator, count: int) -> Signal:
    samples = filtered(white(random, count), colour(random, random.uniform(-1.1, 0.15), 2.5))
    if random.random() < 0.25:
        samples *= np.exp(0.4 * wander(random, count, log_uniform(random, 0.5, 8)))
    return samples


def _fade(count: int, attack_s: float, release_s: float) -> Signal:
    now_s = times_s(count)
    return np.minimum(np.minimum(now_s / attack_s, now_s[::-1] / release_s), 1)


def harmonics(pitch_hz: Signal, top_hz: float) -> Signal:
    """Equal harmonics up to `top_hz`."""
    half_phase = np.cumsum(pitch_hz, dtype=np.float64) * np.pi / RATE_HZ + 1e-3
    terms = 2 * max(int(top_hz / pitch_hz.max()), 1) + 1
    result: Signal = (np.sin(terms * half_phase) / np.sin(half_phase) - 1).astype(np.float32)
    return result


def _gunfire(random: Generator) -> tuple[Signal, float]:
    decay_s, gap_s = log_uniform(random, 0.015, 0.3), log_uniform(random, 0.06, 0.4)
    shots = random.choice([1, 1, 2, 3, 5, 8])
    now_s = times_s(int((4 * decay_s + (shots - 1) * gap_s) * RATE_HZ))
    since_s = now_s - np.minimum(now_s // gap_s, shots - 1) * gap_s
    shape = np.exp(-since_s / decay_s) if random.random() < 0.7 else 1 - since_s / since_s.max()
    return noise(random, len(now_s)) * shape, random.uniform(-18, 5)


def _click(random: Generator) -> tuple[Signal, float]:
    count = int(log_uniform(random, 0.002, 0.25) * RATE_HZ)
    response = band(log_uniform(random, 100, 1500), log_uniform(random, 2500, 8000), 4)
    return filtered(white(random, count), response), random.uniform(-25, 3)


def _static(random: Generator) -> tuple[Signal, float]:
    """A radio's squelch: as loud and as long as a vowel, but with no formants."""
    count = int(log_uniform(random, 0.1, 1) * RATE_HZ)
    low_hz, high_hz = random.uniform(100, 800), log_uniform(random, 2200, 7000)
    passband = band(low_hz, high_hz, random.uniform(3, 60))
    tint = colour(random, random.uniform(-0.5, 0.2), random.uniform(0, 1.5))
    samples = filtered(white(random, count), lambda hz: passband(hz) * tint(hz))
    return samples, random.uniform(-14, 6)


def _beep(random: Generator) -> tuple[Signal, float]:
    count = int(log_uniform(random, 0.04, 0.5) * RATE_HZ)
    tone = np.sin(2 * np.pi * log_uniform(random, 400, 3000) * times_s(count))
    return np.tanh(tone * log_uniform(random, 0.01, 30)), random.uniform(-20, 3)


def _tract(random: Generator, vowel: str, size: float, bandwidth_hz: float) -> Response:
    formants_hz = [hz * size * random.uniform(0.93, 1.07) for hz in (*_FORMANTS_HZ[vowel], 3600)]

    def response(hz: Signal) -> Signal:
        peaks = [1 / np.hypot(1 - (hz / f) ** 2, hz * bandwidth_hz / f**2) for f in formants_hz]
        result: Signal = np.prod(peaks, axis=0) * (1 + (hz / (2600 * size)) ** 4)
        return result

    return response


def _breath(random: Generator) -> tuple[Signal, float]:
    length_s = random.uniform(0.2, 0.8)
    count = int(length_s * RATE_HZ)
    tract = _tract(random, random.choice(["AH", "EH", "IY"]), 1.1, random.uniform(300, 900))
    passband = band(log_uniform(random, 300, 1200), log_uniform(random, 2500, 7000), 3)
    samples = filtered(white(random, count), lambda hz: tract(hz) ** 0.7 * passband(hz))
    return samples * _fade(count, length_s / 2, length_s / 4), random.uniform(-32, -10)


def event(random: Generator) -> Signal:
    """A sound that leaves the mouth at rest, at a likely level beside a voice of unit RMS."""
    makers = (_gunfire, _gunfire, _click, _static, _static, _beep, _breath, _breath)
    samples, level_db = makers[random.integers(len(makers))](random)
    return (samples * (gain(level_db) / rms(samples))).astype(np.float32)


def _cry(random: Generator, pitch_hz: float, length_s: float, tract: Response) -> Signal:
    count = int(length_s * RATE_HZ)
    unrest = 1 if random.random() < 0.6 else log_uniform(random, 0.02, 1)
    contour = unrest * log_uniform(random, 0.01, 0.15) * wander(random, count, 2)
    contour += random.normal(-0.04, 0.1) * times_s(count) / max(length_s, 1)
    jitter = wander(random, count, log_uniform(random, 10, 90))
    contour += unrest * log_uniform(random, 0.002, 0.05) * jitter
    source = harmonics(pitch_hz * np.exp(contour), 7500)
    source += white(random, count) * rms(source) * unrest * log_uniform(random, 0.02, 0.6)
    source *= np.exp(unrest * log_uniform(random, 0.03, 0.5) * wander(random, count, 60))
    slope = colour(random, random.uniform(-1.1, -0.2), 2)
    samples = filtered(source, lambda hz: tract(hz) * slope(hz))
    return samples / rms(samples) * _fade(count, 0.02, min(length_s / 3, 0.08))


def vocalisation(random: Generator) -> Utterance:
    """A scream, a grunt or a laugh."""
    vowel = random.choice([*_FORMANTS_HZ, "AA", "AA", "AA", "AH"])
    pitch_hz = log_uniform(random, 80, 900 if vowel[0] == "A" else 330)
    tract = _tract(random, vowel, random.uniform(0.95, 1.35), log_uniform(random, 70, 350))
    pause = np.zeros(RATE_HZ // 8, np.float32)
    parts = [(REST, pause)]
    if random.random() < 0.7:
        cry = _cry(random, pitch_hz, log_uniform(random, 0.15, 3), tract)
        parts.append((phoneme_index(vowel), cry))
    else:
        for _ in range(random.integers(2, 8)):
            puff = filtered(white(random, int(random.uniform(0.05, 0.12) * RATE_HZ)), tract)
            cry = _cry(random, pitch_hz, random.uniform(0.07, 0.16), tract)
            parts.append((phoneme_index("HH"), puff / rms(puff) * gain(random.uniform(-24, -10))))
            parts.append((phoneme_index(vowel), cry))
    phonemes, signals = zip(*parts, (REST, pause))
    starts_s = np.cumsum([0, *map(len, signals[:-1])]) / RATE_HZ
    samples = np.concatenate(signals).astype(np.float32)
    return Utterance(samples, np.array(phonemes), starts_s, Labeller.SYNTHESISER)
