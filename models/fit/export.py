"""Writes the network as models/network.bin, whose format models/README.md gives."""

import struct
from typing import Any

import numpy as np
from numpy.typing import NDArray
from torch import Tensor

from bridge import COST_ROWS, EDGE_COUNT
from network import EDGE_CENTRE, FEATURE_CENTRE, FEATURE_SPREAD, MOST_ACTIVATION
from network import Layer, Network, Side, Stage

# As in src/simd/kernels.h.
LANE_COUNT, QUAD_ROWS, QUAD_MOST, WEIGHT_MOST = 16, 4, 127, 63
UNIT_PER_STEP = MOST_ACTIVATION / QUAD_MOST
# How far the states' probabilities are divided by how common they are.
PRIOR_WEIGHT = 0.4

Floats = NDArray[np.float32]


def _floats(tensor: Tensor) -> Floats:
    values: Floats = tensor.detach().numpy().copy()
    return values


def _array(layer: str, part: str, values: NDArray[Any], kind: str = "<f4") -> bytes:
    content = values.astype(kind).tobytes()
    return struct.pack("<20s8sI", layer.encode(), part.encode(), len(content)) + content


def _layer(
    name: str, layer: Layer, step: float = UNIT_PER_STEP, zero: float = 0, shift: Floats | float = 0
) -> bytes:
    """An input's value is `step` times how far its byte is above `zero`."""
    weights = _floats(layer.weight) * step
    scales = np.abs(weights).max(axis=1) / WEIGHT_MOST + 1e-12
    whole = np.round(weights / scales[:, None])
    biases = _floats(layer.bias) + shift - zero * scales * whole.sum(axis=1)
    outputs, inputs = whole.shape
    tiles = whole.reshape(outputs // LANE_COUNT, LANE_COUNT, -1, QUAD_ROWS).transpose(0, 2, 1, 3)
    shape = np.array([inputs // layer.taps, outputs, layer.taps, layer.spacing])
    return (
        _array(name, "shape", shape, "<u4")
        + _array(name, "weights", tiles, "i1")
        + _array(name, "scales", scales)
        + _array(name, "biases", biases)
    )


def _side(part: str, side: Side) -> bytes:
    shifts, weights = np.split(_floats(side.tables()[0]), 2, axis=1)
    terms = np.hstack([(shifts - EDGE_CENTRE / 2) / UNIT_PER_STEP, weights * UNIT_PER_STEP])
    return _array("edge", part, terms)


def _stage(stage: Stage, log_priors: Floats) -> bytes:
    head_shift = np.zeros(len(stage.head.bias), np.float32)
    head_shift[:COST_ROWS] = -PRIOR_WEIGHT * log_priors
    head_shift[COST_ROWS : COST_ROWS + EDGE_COUNT] = EDGE_CENTRE
    return b"".join(
        [
            _layer("entry", stage.entry),
            *(_layer("block", block) for block in stage.blocks),
            _array("context", "weights", _floats(stage.context)),
            _layer("unpairing", stage.unpairing),
            _layer("detail", stage.detail),
            _layer("head", stage.head, shift=head_shift),
            _side("left", stage.left),
            _side("right", stage.right),
        ]
    )


def weights_of(network: Network, log_priors: Floats) -> bytes:
    stem = _layer("stem", network.stem, 1 / FEATURE_SPREAD, FEATURE_CENTRE)
    return stem + b"".join(_stage(stage, log_priors) for stage in network.stages)
