"""Lays examples end to end, for one step of the fit."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from bridge import FEATURE_ROWS, MEL_BANDS, Bytes
from examples import Example
from network import Layout

BATCH_FRAMES = 8192
MOST_EXAMPLES = 64
GAP_FRAMES = 16  # between examples: as far as one layer reaches
REACH_FRAMES = 8  # of a boundary's candidates


class Batch(NamedTuple):
    features: Tensor
    layout: Layout
    states: Tensor
    times: Tensor  # of the boundaries, in frames
    kinds: Tensor  # their phonemes and labellers


def _mask(features: Bytes, random: Generator) -> None:
    """Hides a few bands, so that the network leans on none."""
    if random.random() < 0.5:
        first = random.integers(MEL_BANDS)
        hidden = features[:, first : min(first + random.integers(1, 7), MEL_BANDS)]
        hidden[:] = hidden.mean()


def _batch(examples: Iterator[Example], kind: torch.dtype, random: Generator) -> Batch:
    inputs = np.zeros((BATCH_FRAMES, FEATURE_ROWS + 1), np.uint8)
    states = np.zeros(BATCH_FRAMES, np.int64)
    owners = np.full(BATCH_FRAMES, MOST_EXAMPLES)
    boundaries, start = [], GAP_FRAMES
    for index in range(MOST_EXAMPLES):
        example = next(examples)
        count = min(len(example.states), BATCH_FRAMES - GAP_FRAMES - start)
        inputs[start : start + count] = example.inputs[:count]
        _mask(inputs[start : start + count], random)
        states[start : start + count] = example.states[:count]
        owners[start : start + count] = index
        boundaries.append(
            example.boundaries[example.boundaries[:, 0] < count - 1] + [start, 0, 0, 0]
        )
        start += count + count % 2 + GAP_FRAMES
        if start > BATCH_FRAMES - 4 * GAP_FRAMES:
            break
    members = owners[::2, None] == np.arange(MOST_EXAMPLES)
    presence = members.T * (inputs[::2, FEATURE_ROWS] / np.float32(255))
    pooling = presence / (presence.sum(axis=1, keepdims=True) + 1)
    inside = owners[:, None] < MOST_EXAMPLES
    layout = Layout(
        *(
            torch.from_numpy(np.ascontiguousarray(part)).to(kind)
            for part in (inside, pooling, members)
        )
    )
    joined = torch.from_numpy(np.concatenate(boundaries)).float()
    features = torch.from_numpy(inputs[:, :FEATURE_ROWS]).to(kind)
    return Batch(features, layout, torch.from_numpy(states), joined[:, 0], joined[:, 1:].long())


def batches(pool: list[Example], kind: torch.dtype, random: Generator) -> Iterator[Batch]:
    def shuffled() -> Iterator[Example]:
        while True:
            yield from (pool[index] for index in random.permutation(len(pool)))

    examples = shuffled()
    while True:
        yield _batch(examples, kind, random)
