"""Changes to an utterance that move its boundaries: cuts, speed, drawls and held notes."""

import numpy as np
from numpy.random import Generator
from scipy import fft

import sounds
from utterance import PHONEMES, RATE_HZ, REST, VOWELS, Signal, Utterance

LONGEST_CUT_S = 6.5
_SPEEDS = ((0.87, 1.15), (0.66, 0.88), (1.15, 1.75))
_SPEED_CHANCES = (0.73, 0.11, 0.16)
_GRAIN_SAMPLES = 160
_GRAIN_SLACK_SAMPLES = 80


def part(utterance: Utterance, start_s: float, end_s: float) -> Utterance:
    first = max(int(np.searchsorted(utterance.starts_s, start_s, "right")) - 1, 0)
    end = max(int(np.searchsorted(utterance.starts_s, end_s)), first + 1)
    first_sample = int(start_s * RATE_HZ)
    return utterance._replace(
        samples=utterance.samples[first_sample : int(end_s * RATE_HZ)].astype(np.float32),
        phonemes=utterance.phonemes[first:end],
        starts_s=np.maximum(utterance.starts_s[first:end] - first_sample / RATE_HZ, 0),
    )


def cut(utterance: Utterance, random: Generator) -> Utterance:
    """From one pause to a later one, mostly; some are trimmed tight, and some cut off."""
    length_s = len(utterance.samples) / RATE_HZ
    ends_s = np.append(utterance.starts_s[1:], length_s)
    resting = np.concatenate([[True], utterance.phonemes == REST, [True]])
    firsts = np.flatnonzero(resting[:-2] & ~resting[1:-1])
    lasts = np.flatnonzero(~resting[1:-1] & resting[2:])
    if len(firsts) == 0:
        return part(utterance, 0, min(length_s, LONGEST_CUT_S))
    wanted_s = sounds.log_uniform(random, 1.5, LONGEST_CUT_S)
    anchor_s = random.uniform(-wanted_s / 2, length_s - wanted_s / 2)
    phrase = np.abs(utterance.starts_s[firsts] - anchor_s).argmin()
    first = firsts[phrase]
    last = lasts[phrase:][
        np.abs(ends_s[lasts[phrase:]] - utterance.starts_s[first] - wanted_s).argmin()
    ]
    most_s = 0.04 if random.random() < 0.15 else 0.6
    start_s = max(
        utterance.starts_s[first] - random.uniform(0, most_s), utterance.starts_s[max(first - 1, 0)]
    )
    end_s = min(
        ends_s[last] + random.uniform(0, most_s), ends_s[min(last + 1, len(ends_s) - 1)], length_s
    )
    most_s = random.uniform(0.4, 1.3) if random.random() < 0.12 else LONGEST_CUT_S
    if random.random() < 0.5:
        return part(utterance, start_s, min(end_s, start_s + most_s))
    return part(utterance, max(start_s, end_s - most_s), end_s)


def pad(utterance: Utterance, lead_s: float, trail_s: float) -> Utterance:
    """With silence."""
    lead, trail = int(lead_s * RATE_HZ), int(trail_s * RATE_HZ)
    end_s = (lead + len(utterance.samples)) / RATE_HZ
    phonemes = np.concatenate([[REST], utterance.phonemes, [REST]])
    starts_s = np.concatenate([[0], utterance.starts_s + lead / RATE_HZ, [end_s]])
    return utterance._replace(
        samples=np.pad(utterance.samples, (lead, trail)), phonemes=phonemes, starts_s=starts_s
    )


def change_speed(utterance: Utterance, random: Generator) -> Utterance:
    """As a tape would, so the pitch changes too."""
    speed = sounds.log_uniform(random, *_SPEEDS[random.choice(len(_SPEEDS), p=_SPEED_CHANCES)])
    size = fft.next_fast_len(len(utterance.samples), real=True)
    new_size = fft.next_fast_len(int(size / speed), real=True)
    stretch = new_size / size
    samples = fft.irfft(fft.rfft(utterance.samples, size), new_size)
    return utterance._replace(
        samples=samples[: int(len(utterance.samples) * stretch)],
        starts_s=utterance.starts_s * stretch,
    )


def _pieces(utterance: Utterance) -> list[Signal]:
    return np.split(utterance.samples, (utterance.starts_s[1:] * RATE_HZ).astype(int))


def _joined(utterance: Utterance, pieces: list[Signal]) -> Utterance:
    starts_s = np.cumsum([0, *map(len, pieces[:-1])]) / RATE_HZ
    return utterance._replace(samples=np.concatenate(pieces), starts_s=starts_s)


def _lengthen(piece: Signal, factor: float) -> Signal:
    """Overlap and add, with each grain taken where it best continues the one before."""
    hop, slack = _GRAIN_SAMPLES, _GRAIN_SLACK_SAMPLES
    last = len(piece) - 2 * hop
    if last < 2 * slack:
        return piece
    rising = np.linspace(0, 1, hop, dtype=np.float32)
    parts, start = [piece[:hop]], 0
    for aim in np.linspace(0, last, max(int(last * factor / hop), 2))[1:].tolist():
        low = min(max(int(aim) - slack, 0), last - 2 * slack)
        following = piece[start + hop : start + 2 * hop]
        start = low + int(np.correlate(piece[low : low + 2 * slack + hop], following).argmax())
        parts.append(following + (piece[start : start + hop] - following) * rising)
    return np.concatenate([*parts, piece[start + hop :]])


def drawl(utterance: Utterance, random: Generator) -> Utterance:
    """Slower at the same pitch, as actors speak: vowels and hisses repeat periods of themselves."""
    slowness = sounds.log_uniform(random, 0.3, 1.5)
    pieces = _pieces(utterance)
    for index, phoneme in enumerate(utterance.phonemes):
        if PHONEMES[phoneme][0] in "AEIOUSFMNLR" and phoneme != REST:
            pieces[index] = _lengthen(pieces[index], min(1 + slowness * random.exponential(), 6))
    return _joined(utterance, pieces)


def hold_vowel(utterance: Utterance, random: Generator) -> Utterance:
    """As a singer would, with vibrato."""
    pieces = _pieces(utterance)
    vowels = [
        i for i, piece in enumerate(pieces) if utterance.phonemes[i] in VOWELS and len(piece) > 1000
    ]
    if not vowels:
        return utterance
    index = random.choice(vowels)
    core = int(random.uniform(490, min(len(pieces[index]), 1500)))
    start = int((len(pieces[index]) - core) * random.uniform(0.2, 0.8))
    before, middle, after = np.split(pieces[index], [start, start + core])
    length = sounds.log_uniform(random, 0.4, 3) * RATE_HZ
    note = _lengthen(middle, length / (core - 2 * _GRAIN_SAMPLES))
    now = np.arange(len(note))
    turn = 2 * np.pi * random.uniform(4, 7) / RATE_HZ
    sung = np.interp(now + random.uniform(0, 0.05) / turn * np.sin(turn * now), now, note)
    pieces[index] = np.concatenate([before, sung.astype(np.float32), after])
    return _joined(utterance, pieces)
