"""Labels speech and cries with the network as it stands."""

import numpy as np
from scipy import ndimage

from bridge import COST_ROWS, Bridge, Depth
from sources import Line
from utterance import (
    FRAME_SAMPLES,
    PHONEMES,
    REST,
    STATE_COUNT,
    VOWELS,
    Labeller,
    Signal,
    Utterance,
    gain,
    phoneme_index,
    utterance_of,
)

FRAME_S = 0.01
_CRY_SOUNDS = np.array([*VOWELS, phoneme_index("HH")])
_CRY_FLOOR_DB = -24
_STOPS = [phoneme_index(name) for name in "P T K B D G CH JH".split()]
_LONGEST_CLOSURE_FRAMES = 8
_MOST_REPEATS = 12


def _join_closures(labels: Signal) -> Signal:
    """A stop's closure is part of the stop."""
    is_closure = (labels[1:-1, 0] == REST) & np.isin(labels[2:, 0], _STOPS)
    closures = 1 + np.flatnonzero(is_closure & (np.diff(labels[1:, 1]) < _LONGEST_CLOSURE_FRAMES))
    labels[closures + 1, 1] = labels[closures, 1]
    return np.delete(labels, closures, axis=0)


def label_speech(lines: list[Line], kept_share: float, bridge: Bridge) -> list[Utterance]:
    """Drops the lines that fit worst, since some do not say their text."""
    rated: list[tuple[float, Utterance]] = []
    for line in lines:
        transcription = bridge.read(line.text, line.language)
        if transcription is None or len(line.samples) < 20 * FRAME_SAMPLES:
            continue
        frames = bridge.hear(line.samples, Depth.THOROUGH)
        labels = _join_closures(bridge.label(transcription, frames, Depth.THOROUGH))
        spoken_frames = np.diff(labels[:, 1], append=len(frames))[labels[:, 0] != REST].sum()
        if spoken_frames > 0:
            starts = [(int(phoneme), start * FRAME_S) for phoneme, start, _ in labels]
            utterance = utterance_of(line.samples, starts, Labeller.NETWORK)
            rated.append((labels[:, 2].sum() / spoken_frames, utterance))
    rated.sort(key=lambda entry: entry[0])
    return [utterance for _, utterance in rated[: round(kept_share * len(rated))]]


def favour_hard_music(passages: list[Signal], bridge: Bridge) -> list[Signal]:
    """Repeats each passage the more, the more of it the network takes for a voice."""
    favoured = []
    for passage in passages:
        costs = bridge.hear(passage, Depth.QUICK)[:, REST : COST_ROWS : len(PHONEMES)].min(axis=1)
        favoured += (1 + round(_MOST_REPEATS * np.sqrt(np.mean(costs > 0)))) * [passage]
    return favoured


def label_cry(samples: Signal, bridge: Bridge) -> Utterance:
    """The mouth is open while the sound is loud, in the shape that the network likes best."""
    samples = np.pad(samples, 5 * FRAME_SAMPLES)
    frames = bridge.hear(samples, Depth.THOROUGH)
    costs = frames[:, :COST_ROWS].reshape(-1, STATE_COUNT, len(PHONEMES)).min(axis=1)
    levels = samples[: len(frames) * FRAME_SAMPLES].reshape(len(frames), -1).std(axis=1)
    loud = levels > np.percentile(levels, 95) * gain(_CRY_FLOOR_DB)
    loud = ndimage.binary_opening(ndimage.binary_closing(loud, np.ones(5)), np.ones(4))
    labels = [(REST, 0.0)]
    for (run,) in ndimage.find_objects(ndimage.label(loud)[0]):
        sound = _CRY_SOUNDS[(levels[run] @ costs[run][:, _CRY_SOUNDS]).argmin()]
        labels += [(sound, run.start * FRAME_S), (REST, run.stop * FRAME_S)]
    return utterance_of(samples, labels, Labeller.LOUDNESS)
