"""What games do to voices, each drawn at random from a wide range. None moves a boundary."""

from typing import Callable

import numpy as np
from numpy.random import Generator
from scipy import ndimage, signal

import sounds
from sounds import filtered, log_uniform, times_s
from utterance import RATE_HZ, Signal, gain, rms

Treatment = Callable[[Signal, Generator], Signal]


def _equalise(samples: Signal, random: Generator) -> Signal:
    return filtered(samples, sounds.colour(random, random.normal(0, 0.2), 3))


def _whisper(samples: Signal, random: Generator) -> Signal:
    """Noise under the voice's own envelope, through windows too short to resolve its pitch."""
    envelope = np.abs(signal.stft(samples, nperseg=96)[2])
    envelope = ndimage.uniform_filter1d(envelope, 5, axis=1) ** random.uniform(0.75, 1)
    hiss = signal.stft(sounds.white(random, len(samples)), nperseg=96)[2]
    whisper = signal.istft(envelope * hiss, nperseg=96)[1][: len(samples)]
    return filtered(whisper, sounds.band(random.uniform(400, 1100), 9000, 2))


def _modulate(samples: Signal, random: Generator) -> Signal:
    """A ring modulator or a flanger."""
    now_s = times_s(len(samples))
    if random.random() < 0.5:
        carrier = np.sin(2 * np.pi * log_uniform(random, 25, 200) * now_s)
        return (samples * (carrier + random.uniform(0, 1))).astype(np.float32)
    sweep = 1.2 + np.sin(2 * np.pi * log_uniform(random, 0.2, 3) * now_s)
    delayed = np.interp(now_s - log_uniform(random, 0.001, 0.008) * sweep, now_s, samples)
    return (samples + random.uniform(0.5, 1) * delayed).astype(np.float32)


def _compress(samples: Signal, random: Generator) -> Signal:
    power = ndimage.uniform_filter1d(samples**2, int(log_uniform(random, 300, 2000)))
    threshold = (rms(samples) * gain(random.uniform(-25, -5))) ** 2
    result: Signal = samples / (np.abs(power) + threshold) ** random.uniform(0.15, 0.4)
    return result


def _reverberate(samples: Signal, random: Generator) -> Signal:
    decay_s = log_uniform(random, 0.25, 2.2)
    count = int(decay_s * 0.8 * RATE_HZ)
    tail = filtered(sounds.white(random, count), sounds.colour(random, random.uniform(-0.4, 0), 1))
    tail *= np.exp(-6.9 * times_s(count) / decay_s)
    tail[: int(random.uniform(0.003, 0.04) * RATE_HZ)] = 0
    wet = signal.fftconvolve(samples, tail)[: len(samples)]
    result: Signal = samples + wet * (rms(samples) / rms(wet) * gain(random.uniform(-16, 1)))
    return result


def _echo(samples: Signal, random: Generator) -> Signal:
    delay, feedback = int(log_uniform(random, 0.04, 0.35) * RATE_HZ), random.uniform(0.15, 0.5)
    result = samples.copy()
    for repeat in range(1, min(5, len(samples) // delay)):
        result[repeat * delay :] += feedback**repeat * samples[: -repeat * delay]
    return result


def _band_pass(samples: Signal, random: Generator) -> Signal:
    low_hz, high_hz = random.uniform(150, 650), random.uniform(2600, 4500)
    return filtered(samples, sounds.band(low_hz, high_hz, log_uniform(random, 3, 40)))


def _distort(samples: Signal, random: Generator) -> Signal:
    driven = samples / (np.abs(samples).max() + 1e-9) * log_uniform(random, 1.5, 16)
    result: Signal = np.tanh(driven) if random.random() < 0.6 else np.clip(driven, -1, 1)
    return result


def _radio(samples: Signal, random: Generator) -> Signal:
    samples = _band_pass(samples, random)
    return _distort(samples, random) if random.random() < 0.7 else samples


def lower_rate(samples: Signal, random: Generator) -> Signal:
    """As if the file had been saved at a low sample rate."""
    edge_hz = random.choice([3700, 3900, 5200, random.uniform(3000, 7000)])
    return filtered(samples, sounds.band(1, edge_hz, 80))


# In the order of a signal chain, each with its chance.
_CHAIN: tuple[tuple[Treatment, float], ...] = (
    (_whisper, 0.05),
    (_equalise, 0.7),
    (_modulate, 0.05),
    (_compress, 0.15),
    (_distort, 0.05),
    (_radio, 0.17),
    (_reverberate, 0.25),
    (_echo, 0.05),
)


def treat_voice(samples: Signal, random: Generator) -> Signal:
    for treatment, chance in _CHAIN:
        if random.random() < chance:
            samples = treatment(samples, random)
    return samples


def add_background(samples: Signal, voice_rms: float, random: Generator) -> Signal:
    for make, chance, loudest_db in (sounds.noise, 0.5, -2), (sounds.music, 0.1, -6):
        if random.random() < chance:
            bed = make(random, len(samples))
            level_db = loudest_db - 40 * random.random() ** 1.5
            samples = samples + bed * (voice_rms * gain(level_db) / rms(bed))
    return samples
