"""Fits both stages of the network at once. The first also learns from the second."""

import sys
import time
from collections.abc import Iterator

import torch
from torch import Tensor

from batches import REACH_FRAMES, Batch
from bridge import COST_ROWS
from network import Network, Stage

LABEL_SPREAD_FRAMES = 0.6
LABELLER_WEIGHTS = torch.tensor([2.5, 1.5, 0.3, 0.3, 1.0])  # of a boundary, in Labeller's order
BOUNDARY_WEIGHT = 0.7
TAUGHT_SHARE = 0.5
MATRIX_RATE, OTHER_RATE = 0.012, 0.004
MATRIX_DECAY = 0.03
MOMENTUM = 0.92
WARM_UP_STEPS = 40
REPORTED_STEPS = 250


def _losses(network: Network, batch: Batch) -> Tensor:
    """Of states and of boundaries, for each stage."""
    heads = network(batch.features, batch.layout)
    inside = batch.layout.inside[:, 0].float()
    quick, thorough = (head[:, :COST_ROWS].log_softmax(1, dtype=torch.float32) for head in heads)
    labelled = [-odds.gather(1, batch.states[:, None])[:, 0] for odds in (quick, thorough)]
    taught = torch.lerp(labelled[0], -(thorough.detach().exp() * quick).sum(1), TAUGHT_SHARE)

    windows = batch.times.round().long()[:, None] + torch.arange(-REACH_FRAMES, REACH_FRAMES + 1)
    distances = (windows - batch.times[:, None]) / LABEL_SPREAD_FRAMES
    places = torch.softmax(-distances.square() / 2, dim=1)
    weights = LABELLER_WEIGHTS[batch.kinds[:, 2]]

    def boundary_loss(stage: Stage, head: Tensor) -> Tensor:
        odds = stage.boundary_scores(head, windows, batch.kinds).log_softmax(1)
        return -BOUNDARY_WEIGHT * ((places * odds).sum(1) @ weights) / weights.sum()

    state_losses = [loss @ inside / inside.sum() for loss in (taught, labelled[1])]
    return torch.stack([*state_losses, *map(boundary_loss, network.stages, heads)])


def _orthogonalise(update: Tensor, kind: torch.dtype) -> Tensor:
    """Brings its singular values near 1 by Newton-Schulz steps, as Keller Jordan's Muon does."""
    if update.shape[0] > update.shape[1]:
        return _orthogonalise(update.T, kind).T
    rows = (update / (update.square().sum().sqrt() + 1e-9)).to(kind)
    for _ in range(5):
        gram = rows @ rows.T
        rows = torch.addmm(
            rows, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), rows, beta=3.4445
        )
    return rows


class Trainer:
    def __init__(self, network: Network) -> None:
        self._network = network
        named = dict(network.named_parameters())
        inner = [name for name in named if name.endswith("weight") and "head" not in name]
        self._matrices = [named.pop(name) for name in inner]
        self._momenta = [torch.zeros_like(matrix) for matrix in self._matrices]
        self._others = torch.optim.AdamW(named.values(), betas=(0.9, 0.98), weight_decay=0.01)

    def _step(self, pace: float, kind: torch.dtype) -> None:
        self._others.param_groups[0]["lr"] = OTHER_RATE * pace
        self._others.step()
        with torch.no_grad():
            for matrix, momentum in zip(self._matrices, self._momenta):
                assert matrix.grad is not None
                momentum.lerp_(matrix.grad, 1 - MOMENTUM)
                update = _orthogonalise(matrix.grad.lerp(momentum, MOMENTUM), kind)
                matrix.mul_(1 - MATRIX_RATE * pace * MATRIX_DECAY)
                matrix.add_(update, alpha=-MATRIX_RATE * pace)
        self._network.zero_grad()

    def train(self, batches: Iterator[Batch], step_count: int, top_pace: float) -> None:
        """The pace falls in a straight line to nothing."""
        recent, began = torch.zeros(4), time.process_time()
        for step, batch in zip(range(1, step_count + 1), batches):
            losses = _losses(self._network, batch)
            torch.autograd.backward(losses.sum())
            pace = top_pace * min(step / WARM_UP_STEPS, 1, 1.25 * (1 - step / step_count))
            self._step(pace, batch.features.dtype)
            recent += losses.detach() / REPORTED_STEPS
            if step % REPORTED_STEPS == 0:
                spent_s = time.process_time() - began
                print(f"step {step} at {spent_s:.0f} s: {recent.numpy().round(3)}", file=sys.stderr)
                recent.zero_()
