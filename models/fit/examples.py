"""Turns utterances into a randomly treated take, with a target for every frame."""

from typing import Callable, NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

import pacing
import sounds
import treatments
from bridge import Bridge, Bytes
from sounds import log_uniform
from sources import Backdrops
from utterance import FRAME_SAMPLES, PHONEMES, RATE_HZ, REST, Labeller, Signal, Utterance, gain, rms

LONGEST_FRAMES = 800
LONGEST_EDGE_STATE_FRAMES = 4  # of a phoneme's first and last states


class Example(NamedTuple):
    inputs: Bytes  # for each frame, as Bridge.features gives them
    states: Bytes  # for each frame: state * len(PHONEMES) + phoneme
    boundaries: NDArray[np.float32]  # for each: its time in frames, both phonemes, its labeller


def _pause_s(chance: float, random: Generator) -> float:
    return log_uniform(random, 0.05, 1.2) if random.random() < chance else 0


def _perform(utterance: Utterance, random: Generator) -> Utterance:
    utterance = pacing.cut(utterance, random)
    if len(utterance.samples) < 5 * FRAME_SAMPLES:
        return pacing.pad(utterance, 0.1, 0.1)
    if random.random() < 0.12:
        utterance = pacing.drawl(utterance, random)
    if random.random() < 0.07:
        utterance = pacing.hold_vowel(utterance, random)
    utterance = pacing.change_speed(utterance, random)
    utterance = utterance._replace(samples=utterance.samples / rms(utterance.samples))
    lead_s = _pause_s(0.2 if utterance.phonemes[0] == REST else 0.05, random)
    trail_s = _pause_s(0.3 if utterance.phonemes[-1] == REST else 0.05, random)
    return pacing.pad(utterance, lead_s, trail_s)


def _follow(first: Utterance, second: Utterance, random: Generator) -> Utterance:
    """One of them may be an aside."""
    gains = random.permutation([1, gain(-random.uniform(0, 38))]).tolist()
    first = pacing.pad(first, 0, random.uniform(0, 0.8))
    return Utterance(
        np.concatenate([first.samples * gains[0], second.samples * gains[1]]),
        np.append(first.phonemes, second.phonemes),
        np.append(first.starts_s, second.starts_s + len(first.samples) / RATE_HZ),
        first.labeller,
    )


def _targets(take: Utterance, frame_count: int) -> tuple[Bytes, NDArray[np.float32]]:
    starts = take.starts_s * RATE_HZ / FRAME_SAMPLES
    lasting = np.diff(starts, append=frame_count) > 0.05
    phonemes, starts = take.phonemes[lasting], starts[lasting]
    is_new = np.append(True, (phonemes[1:] != REST) | (phonemes[:-1] != REST))
    phonemes, starts = phonemes[is_new], starts[is_new]
    ends = np.append(starts[1:], frame_count)
    middles = np.arange(frame_count) + 0.5
    index = np.maximum(np.searchsorted(starts, middles) - 1, 0)
    edge = np.minimum((ends - starts) / 3, LONGEST_EDGE_STATE_FRAMES)[index]
    states = (middles >= starts[index] + edge).astype(int) + (middles > ends[index] - edge)
    labellers = np.full(len(starts) - 1, take.labeller)
    boundaries = np.stack([starts[1:], phonemes[:-1], phonemes[1:], labellers], axis=1)
    clear = (phonemes[:-1] != phonemes[1:]) & (starts[1:] > 1) & (starts[1:] < frame_count - 1)
    targets = (states * len(PHONEMES) + phonemes[index]).astype(np.uint8)
    return targets, boundaries[clear].astype(np.float32)


class Studio:
    def __init__(self, bridge: Bridge, backdrops: Backdrops, random: Generator) -> None:
        self._bridge, self._backdrops, self._random = bridge, backdrops, random

    def _any(self, choices: list[Signal]) -> Signal:
        return choices[self._random.integers(len(choices))]

    def _bed(self, choices: list[Signal], count: int) -> Signal:
        """Of unit RMS, and at any pitch, so that few pieces stand for many."""
        speed = log_uniform(self._random, 0.75, 1.35)
        source = sounds.excerpt(self._any(choices), int(count * speed) + 2, self._random)
        places = np.arange(count, dtype=np.float32) * np.float32(speed)
        whole = places.astype(np.int32)
        early = source.take(whole, mode="clip").astype(np.float32)
        bed: Signal = early + (source.take(whole + 1, mode="clip") - early) * (places % 1)
        return bed / rms(bed)

    def _event(self) -> Signal:
        if self._random.random() < 0.7:
            return sounds.event(self._random)
        effect = self._any(self._backdrops.effects).astype(np.float32)
        return effect * (gain(self._random.uniform(-20, 3)) / rms(effect))

    def _add_events(self, samples: Signal, resting: NDArray[np.bool_]) -> None:
        """Mostly in the pauses, and weaker where one lies over speech."""
        random = self._random
        starts = np.flatnonzero(resting) if resting.any() else np.arange(len(resting))
        for frame in random.choice(starts, random.integers(1, 4)):
            sound = self._event()[: len(samples) - frame * FRAME_SAMPLES]
            spoken = np.flatnonzero(~resting[frame : frame + len(sound) // FRAME_SAMPLES + 4])
            if len(spoken) and random.random() < 0.7:
                sound = sound[: max(spoken[0] - 3, 0) * FRAME_SAMPLES]
            elif len(spoken):
                sound = sound * gain(-8)
            samples[frame * FRAME_SAMPLES : frame * FRAME_SAMPLES + len(sound)] += sound

    def _music(self, resting: NDArray[np.bool_]) -> Signal:
        """Beneath the voice, and often turned up while the voice is silent."""
        random = self._random
        levels = np.full(len(resting), gain(-3 - 25 * random.random() ** 1.5), np.float32)
        spoken = np.flatnonzero(~resting)
        if len(spoken) and random.random() < 0.6:
            loud = gain(random.uniform(-8, 4))
            levels[: max(spoken[0] - random.integers(50), 0)] = loud
            levels[spoken[-1] + random.integers(5, 100) :] = loud
        count = len(resting) * FRAME_SAMPLES
        music = self._bed(self._backdrops.music, count)
        if random.random() < 0.5:
            music = treatments.equalise(music, random)
        return music * np.repeat(levels / rms(music), FRAME_SAMPLES)

    def _treat(self, samples: Signal, resting: NDArray[np.bool_], quietest: float) -> Signal:
        """`quietest` is the RMS of the quieter of two voices, which no noise may drown."""
        random = self._random
        if not resting.all():
            samples = treatments.treat_voice(samples, random)
            if random.random() < 0.07:
                samples = treatments.add_room(samples, self._any(self._backdrops.rooms), random)
            samples = samples / rms(samples[np.repeat(~resting, FRAME_SAMPLES)])
        noises = np.zeros(len(samples), np.float32)
        if random.random() < (0.4 if resting.mean() > 0.3 else 0.1):
            self._add_events(noises, resting)
        if random.random() < 0.4:
            real = random.random() < 0.3
            bed = (
                self._bed(self._backdrops.ambiences, len(samples))
                if real
                else sounds.noise(random, len(samples))
            )
            noises += bed * (gain(-3 - 40 * random.random() ** 1.4) / rms(bed))
        return samples + noises * quietest

    def _example(self, take: Utterance, has_music: bool, quietest: float = 1) -> Example:
        random = self._random
        frame_count = min(len(take.samples) // FRAME_SAMPLES, LONGEST_FRAMES)
        states, boundaries = _targets(take, frame_count)
        resting = states % len(PHONEMES) == REST
        samples = take.samples[: frame_count * FRAME_SAMPLES]
        if random.random() < 0.85 or resting.all():
            samples = self._treat(samples, resting, quietest)
        if has_music:
            samples = samples + self._music(resting)
        if random.random() < 0.18:
            samples = treatments.lower_rate(samples, random)
        # A stretch of a long take may be quieter than the rest of it.
        is_quiet = quietest == 1 and random.random() < (0.5 if resting.all() else 0.12)
        take_db = (
            random.uniform(0, 55 if resting.all() else 36) if is_quiet else random.normal(0, 2)
        )
        return Example(self._bridge.features(samples, gain(2 * take_db)), states, boundaries)

    def record(self, draw: Callable[[], Utterance]) -> Example:
        random = self._random
        take, kind = _perform(draw(), random), random.random()
        if kind < 0.1:
            second = _perform(draw(), random)
            count = len(second.samples)
            take = _follow(take, second, random)
            levels = rms(take.samples[:-count]), rms(take.samples[-count:])
            return self._example(take, False, min(levels) / max(levels))
        if kind < 0.18:
            take = pacing.pad(take, random.uniform(0, 3), _pause_s(0.5, random))
        if kind > 0.94:
            take = pacing.pad(take, 0, random.uniform(0.5, 2))
            take = take._replace(samples=treatments.reverberate(take.samples, random))
        return self._example(take, kind < 0.27)

    def record_no_voice(self) -> Example:
        silence = np.zeros(self._random.integers(30, 500) * FRAME_SAMPLES, np.float32)
        take = Utterance(silence, np.array([REST]), np.zeros(1), Labeller.LOUDNESS)
        return self._example(take, self._random.random() < 0.7)
