"""Turns an utterance into a randomly treated example, with a target for every frame."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy import fft

import sounds
import treatments
from front_end import FrontEnd
from utterance import FRAME_SAMPLES, PHONEMES, RATE_HZ, REST, Signal, Utterance, gain, rms

GAP_FRAMES = 8  # between examples: as far as one layer of the network reaches
UNKNOWN = -1


class Example(NamedTuple):
    """Each array has a row for each frame."""

    inputs: NDArray[np.float16]  # the feature rows, then the traits
    corrections: NDArray[np.float16]  # from the cepstra to the clean speech's; NaN if unknown
    phonemes: NDArray[np.int8]  # UNKNOWN in the gap that ends the example
    boundaries: NDArray[np.int8]  # left phoneme, right phoneme and style; or UNKNOWN
    offsets: NDArray[np.float16]  # in frames, from this frame's start to that boundary


def join(examples: list[Example]) -> Example:
    return Example._make(map(np.concatenate, zip(*examples)))


def _change_speed(utterance: Utterance, random: Generator) -> Utterance:
    """As a tape would, so the pitch changes too."""
    low, high = ((0.88, 1.14), (0.66, 0.9), (1.1, 1.35))[random.choice(3, p=[0.72, 0.2, 0.08])]
    size = fft.next_fast_len(len(utterance.samples), real=True)
    new_size = fft.next_fast_len(int(size / random.uniform(low, high)), real=True)
    stretch = new_size / size
    samples = fft.irfft(fft.rfft(utterance.samples, size), new_size)
    return utterance._replace(
        samples=samples[: int(len(utterance.samples) * stretch)],
        starts_s=[start_s * stretch for start_s in utterance.starts_s],
    )


def _drawl(utterance: Utterance, random: Generator) -> Utterance:
    """Slower at the same pitch, as actors speak: vowels and hisses repeat periods of themselves."""
    edges = [min(int(start_s * RATE_HZ), len(utterance.samples)) for start_s in utterance.starts_s]
    slowness = sounds.log_uniform(random, 0.4, 2)
    pieces = np.split(utterance.samples, edges[1:])
    for index, (phoneme, piece) in enumerate(zip(utterance.phonemes, pieces)):
        if PHONEMES[phoneme][0] in "AEIOUSFMNLR" and phoneme != REST:
            pieces[index] = _lengthen(piece, 1 + slowness * random.exponential())
    starts_s = np.cumsum([0, *map(len, pieces[:-1])]) / RATE_HZ
    return utterance._replace(samples=np.concatenate(pieces), starts_s=list(starts_s))


def _lengthen(piece: Signal, factor: float) -> Signal:
    """Overlap and add, with each grain taken where it best continues the one before."""
    hop, slack = 160, 80
    last = len(piece) - 2 * hop
    if last < 2 * slack:
        return piece
    rising = np.linspace(0, 1, hop, dtype=np.float32)
    parts, start = [piece[:hop]], 0
    for aim in np.linspace(0, last, max(int(last * min(factor, 6) / hop), 2))[1:]:
        low = int(np.clip(aim - slack, 0, last - 2 * slack))
        following = piece[start + hop : start + 2 * hop]
        start = low + int(np.correlate(piece[low : low + 2 * slack + hop], following).argmax())
        parts.append(following * (1 - rising) + piece[start : start + hop] * rising)
    return np.concatenate([*parts, piece[start + hop :]])


def _choose_span(utterance: Utterance, random: Generator) -> tuple[int, int]:
    """Samples to keep: all, the speech trimmed tight, or as little as a one-word line has."""
    count, kind = len(utterance.samples), random.random()
    first = int(utterance.starts_s[1] * RATE_HZ) if utterance.phonemes[0] == REST else 0
    last = int(utterance.starts_s[-1] * RATE_HZ) if utterance.phonemes[-1] == REST else count
    length = int(random.uniform(0.4, 1.3) * RATE_HZ)
    if kind < 0.15:
        return max(first - random.integers(800), 0), min(last + random.integers(800), count)
    if kind < 0.25 and last - first > length:
        return 0, first + length
    if kind < 0.35 and last - first > length:
        return last - length, count
    return 0, count


def _pad_frames(chance: float, random: Generator) -> int:
    return int(sounds.log_uniform(random, 10, 120)) if random.random() < chance else 0


def _add_events(samples: Signal, resting: NDArray[np.bool_], random: Generator) -> Signal:
    """Mostly in the pauses, and weaker where one lies over speech."""
    starts = np.flatnonzero(resting) if resting.any() else np.arange(len(resting))
    for _ in range(random.integers(1, 4)):
        frame = random.choice(starts)
        sound = sounds.event(random)[: len(samples) - frame * FRAME_SAMPLES]
        spoken = np.flatnonzero(~resting[frame : frame + len(sound) // FRAME_SAMPLES + 4])
        if len(spoken) and random.random() < 0.7:
            sound = sound[: max(spoken[0] - 3, 0) * FRAME_SAMPLES]
        elif len(spoken):
            sound = sound * gain(-8)
        samples[frame * FRAME_SAMPLES : frame * FRAME_SAMPLES + len(sound)] += sound
    return samples


def _treat(voice: Signal, resting: NDArray[np.bool_], random: Generator) -> Signal:
    if random.random() < 0.12 or resting.all():
        return voice
    samples = treatments.treat_voice(voice, random)
    samples = samples / rms(samples[np.repeat(~resting, FRAME_SAMPLES)])
    if random.random() < (0.6 if resting.mean() > 0.3 else 0.15):
        samples = _add_events(samples, resting, random)
    samples = treatments.add_background(samples, 0.1, random)
    return treatments.lower_rate(samples, random) if random.random() < 0.25 else samples


def _unlabelled(samples: Signal, front_end: FrontEnd) -> tuple[Example, Signal]:
    features = front_end.run(samples)
    frame_count = features.rows.shape[1]
    inputs = np.hstack([features.rows.T, np.tile(features.traits, (frame_count, 1))])
    length = frame_count + GAP_FRAMES
    example = Example(
        np.pad(inputs, ((0, GAP_FRAMES), (0, 0))).astype(np.float16),
        np.full((length, len(features.cepstra)), np.nan, np.float16),
        np.full(length, UNKNOWN, np.int8),
        np.full((length, 3), UNKNOWN, np.int8),
        np.zeros(length, np.float16),
    )
    return example, features.cepstra.T


def without_voice(front_end: FrontEnd, random: Generator) -> Example:
    resting = np.ones(random.integers(30, 250), bool)
    samples = np.zeros(len(resting) * FRAME_SAMPLES, np.float32)
    if random.random() < 0.7:
        samples = _add_events(samples, resting, random)
    # No music: with no voice to set its level by, a note is too like a held scream.
    example, _ = _unlabelled(treatments.add_background(samples, 0, random), front_end)
    example.phonemes[: len(resting)] = REST
    return example


def make(utterance: Utterance, front_end: FrontEnd, random: Generator) -> Example:
    if random.random() < 0.2:
        utterance = _drawl(utterance, random)
    utterance = _change_speed(utterance, random)
    first, end = (sample // FRAME_SAMPLES for sample in _choose_span(utterance, random))
    starts = np.array(utterance.starts_s) * RATE_HZ / FRAME_SAMPLES
    spoken = np.array(utterance.phonemes)[np.searchsorted(starts, np.arange(first, end) + 0.5) - 1]
    lead = _pad_frames(0.25 if spoken[0] == REST else 0, random)
    trail = _pad_frames(0.5 if spoken[-1] == REST else 0, random)
    phonemes = np.pad(spoken, (lead, trail), constant_values=REST)
    voice = utterance.samples[first * FRAME_SAMPLES : end * FRAME_SAMPLES]
    voice = np.pad(voice, (lead * FRAME_SAMPLES, trail * FRAME_SAMPLES))

    example, cepstra = _unlabelled(_treat(voice, phonemes == REST, random), front_end)
    example.phonemes[: len(phonemes)] = phonemes
    if utterance.clean:
        # The acoustic model expects the mean of a whole clean line to be zero.
        hiss = sounds.white(random, len(utterance.samples)) * rms(utterance.samples) * gain(-65)
        clean = front_end.run(utterance.samples + hiss).cepstra.T
        clean = clean - clean.mean(axis=0)
        targets = np.tile(clean[clean[:, 0].argsort()[:10]].mean(axis=0), (len(phonemes), 1))
        targets[lead : lead + len(spoken)] = clean[first:end]
        example.corrections[: len(phonemes)] = targets - cepstra
    for left, right, start in zip(utterance.phonemes, utterance.phonemes[1:], starts[1:]):
        frame = round(start) - first + lead
        if left != right and first < round(start) < end:
            example.boundaries[frame] = left, right, utterance.style
            example.offsets[frame] = start - round(start)
    return example
