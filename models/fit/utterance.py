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
_OTHER_NAMES = {"X": "SIL", "PAU": "SIL", "H": "HH", "J": "JH", "AX": "AH"}


class Style(IntEnum):
    """Whose habits placed the boundaries. The aligner uses the first two."""

    ENGLISH = 0
    FOREIGN = 1
    SYNTHESISER = 2
    ALIGNER = 3


class Utterance(NamedTuple):
    samples: Signal
    phonemes: list[int]
    starts_s: list[float]  # one for each phoneme; the last lasts to the end
    style: Style
    clean: bool = True  # untreated, so that its cepstra can be a target


def phoneme_index(name: str) -> int:
    """Takes CMUdict's, the game's and flite's spellings."""
    return PHONEMES.index(_OTHER_NAMES.get(name.upper(), name.upper()))


def rms(samples: Signal) -> float:
    return float(np.sqrt(np.mean(np.square(samples)))) + 1e-9


def gain(level_db: float) -> float:
    return float(10 ** (level_db / 20))
