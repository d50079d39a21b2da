"""What games do to voices, each drawn at random from a wide range. None moves a boundary."""

from typing import Callable

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy import ndimage, signal

import sounds
from sounds import filtered, log_uniform, times_s
from utterance import RATE_HZ, Signal, gain, rms

Spectrogram = NDArray[np.complex64]
Treatment = Callable[[Signal, Generator], Signal]


def equalise(samples: Signal, random: Generator) -> Signal:
    return filtered(samples, sounds.colour(random, random.normal(0.05, 0.3), random.uniform(1, 6)))


def _spectrogram(samples: Signal, window: int) -> Spectrogram:
    result: Spectrogram = signal.stft(samples, nperseg=window)[2]
    return result


def _sound_of(spectrogram: Spectrogram, count: int) -> Signal:
    result: Signal = signal.istft(spectrogram)[1][:count]
    return result


def _envelope(samples: Signal) -> Signal:
    """Through windows too short to resolve the pitch."""
    result: Signal = np.abs(ndimage.uniform_filter1d(np.abs(_spectrogram(samples, 96)), 5, axis=1))
    return result


def _whisper(samples: Signal, random: Generator) -> Signal:
    hiss = _spectrogram(sounds.white(random, len(samples)), 96)
    whisper = _sound_of(_envelope(samples) ** random.uniform(0.7, 1) * hiss, len(samples))
    return filtered(whisper, sounds.band(random.uniform(300, 1400), 9000, random.uniform(1, 3)))


def _repitch(samples: Signal, random: Generator) -> Signal:
    """A growl, a shout or a robot: the voice's envelope over another pitch."""
    contour = np.exp(random.uniform(0, 0.2) * sounds.wander(random, len(samples), 3))
    pulses = sounds.harmonics(log_uniform(random, 55, 420) * contour, 7800)
    envelope = _envelope(samples)
    voiced = (envelope[:12].sum(axis=0) / (envelope.sum(axis=0) + 1e-9) > 0.4).astype(np.float32)
    source = _spectrogram(pulses / rms(pulses), 96) * voiced
    source += _spectrogram(sounds.white(random, len(samples)), 96) * (1 - 0.85 * voiced)
    return _sound_of(envelope * source, len(samples))


def _starve_codec(samples: Signal, random: Generator) -> Signal:
    """Holes in the spectrum, as Vorbis and MP3 leave at a low bit rate."""
    spectrogram = _spectrogram(samples, 256)
    level = ndimage.uniform_filter1d(np.abs(spectrogram), 5, axis=0)
    masked = level < level.max(axis=0) * gain(random.uniform(-42, -22))
    return _sound_of(spectrogram * ~masked, len(samples))


def _gate(samples: Signal, random: Generator) -> Signal:
    power = np.abs(ndimage.uniform_filter1d(samples**2, 400))
    threshold = (rms(samples) * gain(random.uniform(-38, -22))) ** 2
    result: Signal = samples * (power / (power + threshold)) ** 3
    return result


def _modulate(samples: Signal, random: Generator) -> Signal:
    """A ring modulator or a flanger."""
    now_s = times_s(len(samples))
    if random.random() < 0.5:
        carrier = np.sin(2 * np.pi * log_uniform(random, 25, 200) * now_s)
        ringing: Signal = (samples * (carrier + random.uniform(0, 1))).astype(np.float32)
        return ringing
    sweep = 1.2 + np.sin(2 * np.pi * log_uniform(random, 0.2, 3) * now_s)
    delayed = np.interp(now_s - log_uniform(random, 0.001, 0.008) * sweep, now_s, samples)
    return (samples + random.uniform(0.5, 1) * delayed).astype(np.float32)


def _compress(samples: Signal, random: Generator) -> Signal:
    power = ndimage.uniform_filter1d(samples**2, int(log_uniform(random, 300, 2000)))
    threshold = (rms(samples) * gain(random.uniform(-25, -5))) ** 2
    result: Signal = samples / (np.abs(power) + threshold) ** random.uniform(0.15, 0.4)
    return result


def add_room(samples: Signal, tail: Signal, random: Generator) -> Signal:
    """`tail` is the room's response without the direct sound."""
    wet = signal.fftconvolve(samples, tail[: len(samples)])[: len(samples)]
    result: Signal = samples + wet * (rms(samples) / rms(wet) * gain(random.uniform(-18, 3)))
    return result


def reverberate(samples: Signal, random: Generator) -> Signal:
    decay_s = log_uniform(random, 0.3, 3)
    count = int(decay_s * 0.8 * RATE_HZ)
    tail = filtered(sounds.white(random, count), sounds.colour(random, random.uniform(-0.4, 0), 1))
    tail *= np.exp(-6.9 * times_s(count) / decay_s)
    tail[: int(random.uniform(0.003, 0.04) * RATE_HZ)] = 0
    return add_room(samples, tail, random)


def _haunt(samples: Signal, random: Generator) -> Signal:
    """Reverberation that comes before its sound."""
    return reverberate(samples[::-1], random)[::-1]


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
    (_repitch, 0.06),
    (_whisper, 0.06),
    (equalise, 0.7),
    (_modulate, 0.04),
    (_compress, 0.15),
    (_distort, 0.05),
    (_radio, 0.14),
    (reverberate, 0.12),
    (_haunt, 0.02),
    (_echo, 0.05),
    (_gate, 0.08),
    (_starve_codec, 0.06),
)


def treat_voice(samples: Signal, random: Generator) -> Signal:
    for treatment, chance in _CHAIN:
        if random.random() < chance:
            samples = treatment(samples, random)
    return samples
