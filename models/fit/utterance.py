"""Labelled speech, as every part of the fitting program passes it around."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float32]

RATE_HZ = 16000
FRAME_SAMPLES = 160

# In the order of src/base/phoneme.h.
PHONEMES = (
    "SIL AA AE AH AO AW AY B CH D DH EH ER EY F G HH IH IY JH K L M N NG OW OY "
    "P R S SH T TH UH UW V W Y Z ZH"
).split()
REST = 0
VOWELS = [index for index, name in enumerate(PHONEMES) if name[0] in "AEIOU"]
STATE_COUNT = 3
_OTHER_NAMES = {"X": "SIL", "PAU": "SIL", "H": "HH", "J": "JH", "AX": "AH"}


class Labeller(IntEnum):
    """Who placed the boundaries. The network follows the habits of the first."""

    GERMAN_PHONETICIANS = 0
    CZECH_PHONETICIANS = 1
    SYNTHESISER = 2
    LOUDNESS = 3
    NETWORK = 4


class Utterance(NamedTuple):
    samples: Signal
    phonemes: NDArray[np.int64]
    starts_s: NDArray[np.float64]  # one for each phoneme; the last lasts to the end
    labeller: Labeller


def utterance_of(samples: Signal, labels: list[tuple[int, float]], labeller: Labeller) -> Utterance:
    """Each label is a phoneme and its start in seconds. Rests in a row become one."""
    phonemes, starts_s = map(np.array, zip(*labels))
    kept = np.append(True, (phonemes[1:] != REST) | (phonemes[:-1] != REST))
    return Utterance(samples, phonemes[kept], np.maximum.accumulate(starts_s[kept]), labeller)


def phoneme_index(name: str) -> int:
    """Takes CMUdict's, the game's and flite's spellings."""
    return PHONEMES.index(_OTHER_NAMES.get(name.upper(), name.upper()))


def rms(samples: Signal) -> float:
    return float(np.sqrt(np.mean(np.square(samples)))) + 1e-9


def gain(level_db: float) -> float:
    return float(10 ** (level_db / 20))
