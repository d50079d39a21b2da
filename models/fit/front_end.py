"""The aligner's front end, called through bridge.c."""

import ctypes
from pathlib import Path
from typing import NamedTuple

import numpy as np

from utterance import FRAME_SAMPLES, Signal

# As in src/align/front_end.h.
FEATURE_ROWS = 32
CEPSTRUM_SIZE = 13
TRAIT_COUNT = 16


class Features(NamedTuple):
    rows: Signal
    cepstra: Signal
    traits: Signal


class FrontEnd:
    def __init__(self, bridge: Path, model: Path) -> None:
        self._library = ctypes.CDLL(str(bridge.resolve()))
        floats = np.ctypeslib.ndpointer(np.float32, flags="C_CONTIGUOUS")
        self._library.bridge_open.restype = ctypes.c_void_p
        self._library.bridge_run.restype = None
        self._library.bridge_run.argtypes = [ctypes.c_void_p, floats, ctypes.c_size_t, floats]
        self._handle = self._library.bridge_open(bytes(model))
        if not self._handle:
            raise SystemExit(f"no acoustic model in {model}")

    def run(self, samples: Signal) -> Features:
        frame_count = len(samples) // FRAME_SAMPLES
        output = np.empty((FEATURE_ROWS + CEPSTRUM_SIZE) * frame_count + TRAIT_COUNT, np.float32)
        samples = np.ascontiguousarray(samples, np.float32)
        self._library.bridge_run(self._handle, samples, frame_count, output)
        rows = output[:-TRAIT_COUNT].reshape(-1, frame_count)
        return Features(rows[:FEATURE_ROWS], rows[FEATURE_ROWS:], output[-TRAIT_COUNT:])
