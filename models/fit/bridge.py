"""The aligner's own parts, called through bridge.c."""

import sys
from ctypes import CDLL, POINTER, byref, c_bool, c_char_p, c_float, c_int, c_size_t, c_void_p
from enum import IntEnum
from pathlib import Path
from typing import NewType

import numpy as np
from numpy.typing import NDArray

from utterance import FRAME_SAMPLES, PHONEMES, STATE_COUNT, Signal

# As in src/features/front_end.h and src/network/frame.h.
MEL_BANDS = 40
FEATURE_ROWS = 48
COST_ROWS = STATE_COUNT * len(PHONEMES)
EDGE_COUNT = 32

Bytes = NDArray[np.uint8]
Transcription = NewType("Transcription", int)


class Depth(IntEnum):
    QUICK = 0
    THOROUGH = 1


_FLOATS = np.ctypeslib.ndpointer(np.float32, flags="C_CONTIGUOUS")
_BYTES = np.ctypeslib.ndpointer(np.uint8, flags="C_CONTIGUOUS")


class Bridge:
    def __init__(self, library: Path) -> None:
        self._c = c = CDLL(str(library.resolve()))
        c.bridge_open.restype = c.bridge_read.restype = c_void_p
        c.bridge_load.restype = c_bool
        c.bridge_decode.restype = POINTER(c_float)
        c.bridge_label.restype = c_size_t
        c.bridge_load.argtypes = [c_void_p, c_char_p, c_size_t]
        c.bridge_features.argtypes = [c_void_p, _FLOATS, c_size_t, c_float, _BYTES]
        c.bridge_read.argtypes = [c_void_p, c_char_p, c_char_p]
        c.bridge_hear.argtypes = [c_void_p, _FLOATS, c_size_t, c_int, _BYTES]
        c.bridge_label.argtypes = [c_void_p, c_void_p, _BYTES, c_size_t, c_int, _FLOATS]
        self._handle = c.bridge_open()
        if not self._handle:
            raise SystemExit("PocketSphinx's dictionary was not found")

    def load(self, weights: bytes) -> None:
        if not self._c.bridge_load(self._handle, weights, len(weights)):
            raise SystemExit("the aligner refused the weights")

    def decode(self, path: Path) -> Signal:
        """Silence where the aligner refuses the file."""
        count = c_size_t()
        decoded = self._c.bridge_decode(bytes(path), byref(count))
        if not decoded:
            print(f"cannot read {path}", file=sys.stderr)
            return np.zeros(10 * FRAME_SAMPLES, np.float32)
        samples: Signal = np.ctypeslib.as_array(decoded, (count.value,)).copy()
        self._c.bridge_free(decoded)
        return samples

    def features(self, samples: Signal, take_gain: float) -> Bytes:
        """A row for each frame: its features, and then its presence."""
        rows = np.empty((len(samples) // FRAME_SAMPLES, FEATURE_ROWS + 1), np.uint8)
        samples = np.ascontiguousarray(samples, np.float32)
        self._c.bridge_features(self._handle, samples, len(rows), take_gain, rows)
        return rows

    def read(self, text: str, language: str) -> Transcription | None:
        transcription: Transcription | None = self._c.bridge_read(
            self._handle, text.encode(), language.encode()
        )
        return transcription

    def hear(self, samples: Signal, depth: Depth) -> Bytes:
        """A row for each Frame."""
        frames = np.zeros((len(samples) // FRAME_SAMPLES, COST_ROWS + EDGE_COUNT), np.uint8)
        self._c.bridge_hear(self._handle, samples.astype(np.float32), len(frames), depth, frames)
        return frames

    def label(self, transcription: Transcription, frames: Bytes, depth: Depth) -> Signal:
        """A row for each phoneme: itself, its start in frames, and its cost."""
        labels = np.empty((len(frames), 3), np.float32)
        count = self._c.bridge_label(
            self._handle, transcription, frames, len(frames), depth, labels
        )
        return labels[:count].copy()
