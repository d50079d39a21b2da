"""Fits the network's three outputs together, on random stretches of the examples."""

import sys

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn import functional

from examples import UNKNOWN, Example
from network import CORRECTION_SCALE, Network
from utterance import PHONEMES, Style

STRETCH_FRAMES = 240
STRETCHES_PER_STEP = 16
MARGIN_FRAMES = 8  # at a stretch's ends, where the network lacks context
REACH_FRAMES = 8  # of a boundary's candidates
LABEL_SPREAD_FRAMES = 0.6
STYLE_WEIGHTS = {
    Style.ENGLISH: 1.0,
    Style.FOREIGN: 0.8,
    Style.SYNTHESISER: 0.25,
    Style.ALIGNER: 0.4,
}


def _correction_loss(guessed: Tensor, wanted: Tensor) -> Tensor:
    """Slopes count too, since the acoustic model scores them."""
    known = ~wanted[:, :1].isnan()
    errors = (guessed - wanted.nan_to_num() / CORRECTION_SCALE) * known
    slopes = (errors[:, :, 4:] - errors[:, :, :-4]) * known[:, :, 4:] * known[:, :, :-4]
    return errors.square().mean() + 0.5 * slopes.square().mean()


def _boundary_loss(network: Network, edges: Tensor, boundaries: Tensor, offsets: Tensor) -> Tensor:
    stretch, frame = (boundaries[:, REACH_FRAMES:-REACH_FRAMES, 0] != UNKNOWN).nonzero().unbind(1)
    windows = torch.arange(2 * REACH_FRAMES + 1) + (frame + stretch * STRETCH_FRAMES)[:, None]
    frames = edges.transpose(1, 2).flatten(0, 1).index_select(0, windows.flatten())
    chosen = boundaries[stretch, frame + REACH_FRAMES].long()
    scores = network.boundary_scores(frames.view(*windows.shape, -1), chosen)
    steps = torch.arange(-REACH_FRAMES, REACH_FRAMES + 1)
    distances = steps - offsets[stretch, frame + REACH_FRAMES, None].float()
    targets = torch.softmax(-((distances / LABEL_SPREAD_FRAMES) ** 2) / 2, dim=1)
    weights = torch.tensor([STYLE_WEIGHTS[style] for style in Style])[chosen[:, 2]]
    return -((targets * scores.log_softmax(dim=1)).sum(dim=1) * weights).sum() / weights.sum()


def _losses(network: Network, batch: list[Tensor], log_priors: Tensor) -> Tensor:
    inputs, corrections, phonemes, boundaries, offsets = batch
    inside = (phonemes != UNKNOWN)[:, None].float()
    guessed, logits, edges = network(inputs.float().transpose(1, 2).contiguous(), inside)
    middle = slice(MARGIN_FRAMES, -MARGIN_FRAMES)
    # With the priors added here, the network itself learns likelihoods.
    phoneme_loss = functional.cross_entropy(
        logits[:, :, middle] + log_priors[:, None], phonemes[:, middle].long(), ignore_index=UNKNOWN
    )
    wanted = corrections[:, middle].float().transpose(1, 2)
    return torch.stack(
        [
            2 * _correction_loss(guessed[:, :, middle], wanted),
            0.6 * phoneme_loss,
            _boundary_loss(network, edges, boundaries, offsets),
        ]
    )


def fit(examples: Example, step_count: int, random: Generator) -> Network:
    torch.manual_seed(int(random.integers(1 << 31)))
    counts = np.bincount(examples.phonemes[examples.phonemes != UNKNOWN], minlength=len(PHONEMES))
    log_priors = torch.tensor(np.log(counts / counts.sum() + 0.003), dtype=torch.float32)
    network = Network()
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, step_count, pct_start=0.08)
    recent = torch.zeros(3)
    for step in range(1, step_count + 1):
        starts = random.integers(len(examples.inputs) - STRETCH_FRAMES, size=STRETCHES_PER_STEP)
        frames = starts[:, None] + np.arange(STRETCH_FRAMES)
        batch = [torch.from_numpy(np.asarray(part).take(frames, axis=0)) for part in examples]
        losses = _losses(network, batch, log_priors)
        optimiser.zero_grad()
        torch.autograd.backward(losses.sum())
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        optimiser.step()
        schedule.step()
        recent += losses.detach()
        if step % 1000 == 0:
            print(f"step {step}: losses {(recent / 1000).numpy().round(3)}", file=sys.stderr)
            recent.zero_()
    return network
