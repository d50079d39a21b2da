"""The network of src/network/network.c, as PyTorch fits it. Rows are frames, of many examples."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from bridge import COST_ROWS, EDGE_COUNT, FEATURE_ROWS
from utterance import PHONEMES, Labeller

STEM_WIDTH = 64
STAGES = ((128, (1, 2, 4, 8, 1)), (256, (1, 2, 4, 1, 2, 1)))  # widths, and the blocks' tap spacings
CONTEXT_BLOCK = 2
HEAD_ROWS = 160
MOST_ACTIVATION = 6.0
# Features are centred and scaled for the fit only; the export folds this into the stem.
FEATURE_CENTRE, FEATURE_SPREAD = 64.0, 16.0
EDGE_CENTRE = 3.0

# Phonemes of a class start from shared weights, which matters for the rare ones.
_CLASSES = (
    "SIL", "AA AE AH AO AW AY EH EY IH IY OW OY UH UW ER", "P T K", "B D G", "CH JH",
    "S Z SH ZH", "F TH HH", "V DH", "M N NG", "L R", "W Y",
)  # fmt: skip
_CLASS_OF = torch.tensor(
    [next(i for i, names in enumerate(_CLASSES) if name in names.split()) for name in PHONEMES]
)


class Layout(NamedTuple):
    inside: Tensor  # for each frame, 0 between examples, where the aligner has zeros
    pooling: Tensor  # [example][pair of frames]: its share in that example's mean
    members: Tensor  # [pair of frames][example]: 1 where it belongs


def activate(sums: Tensor, inside: Tensor) -> Tensor:
    return functional.hardtanh(sums, 0, MOST_ACTIVATION) * inside


class Layer(nn.Module):
    def __init__(
        self, inputs: int, outputs: int, taps: int = 1, spacing: int = 1, gain: float = 1
    ) -> None:
        super().__init__()
        self.taps, self.spacing = taps, spacing
        self.weight = nn.Parameter(
            torch.randn(outputs, taps * inputs) * gain / (taps * inputs) ** 0.5
        )
        self.bias = nn.Parameter(torch.zeros(outputs))

    def __call__(self, rows: Tensor) -> Tensor:
        weight, bias = self.weight.to(rows.dtype), self.bias.to(rows.dtype)
        if self.taps == 1:
            return functional.linear(rows, weight, bias)
        image = rows.view(1, 1, *rows.shape).permute(0, 3, 1, 2)
        kernel = weight.view(len(weight), 1, self.taps, -1).permute(0, 3, 1, 2)
        reach = self.taps // 2 * self.spacing
        result = functional.conv2d(image, kernel, bias, 1, (0, reach), (1, self.spacing))
        return result.permute(0, 2, 3, 1).reshape(len(rows), -1)


class Side(nn.Module):
    """What the phoneme on one side of a boundary adds to, and asks of, a frame's edges."""

    def __init__(self) -> None:
        super().__init__()
        self.of_class = nn.Parameter(0.3 * torch.randn(len(_CLASSES), 2 * EDGE_COUNT))
        self.of_phoneme = nn.Parameter(torch.zeros(len(PHONEMES), 2 * EDGE_COUNT))
        self.of_labeller = nn.Parameter(torch.zeros(len(Labeller), len(_CLASSES), 2 * EDGE_COUNT))

    def tables(self) -> Tensor:
        """One for each labeller. The network's own labels follow the German ones."""
        differs = torch.ones(len(Labeller), 1, 1)
        differs[[Labeller.GERMAN_PHONETICIANS, Labeller.NETWORK]] = 0
        of_class = self.of_class + 0.4 * differs * self.of_labeller
        return of_class[:, _CLASS_OF] + 0.4 * self.of_phoneme


class Stage(nn.Module):
    def __init__(self, inputs: int, width: int, spacings: tuple[int, ...]) -> None:
        super().__init__()
        self.entry = Layer(inputs, width)
        self.blocks = [Layer(width, width, 3, spacing, 0.4) for spacing in spacings]
        self._registered_blocks = nn.ModuleList(self.blocks)
        self.context = nn.Parameter(0.1 * torch.randn(width, width) / width**0.5)
        self.unpairing = Layer(width, 2 * STEM_WIDTH, gain=0.7)
        self.detail = Layer(STEM_WIDTH, STEM_WIDTH, 3, 1, 0.4)
        self.head = Layer(STEM_WIDTH, HEAD_ROWS, gain=0.3)
        self.left, self.right = Side(), Side()

    def __call__(self, pairs: Tensor, stem: Tensor, layout: Layout) -> tuple[Tensor, Tensor]:
        """Returns its own pairs, and its head's rows."""
        inside = layout.inside[::2]
        sums = self.entry(pairs)
        for index, block in enumerate(self.blocks):
            change = block(activate(sums, inside))
            if index == CONTEXT_BLOCK:
                means = layout.pooling @ sums
                change = change + layout.members @ (means @ self.context.to(sums.dtype))
            sums = sums + change
        pairs = activate(sums, inside)
        details = stem + self.unpairing(pairs).view(stem.shape)
        details = details + self.detail(activate(details, layout.inside))
        return pairs, self.head(functional.hardtanh(details, 0, MOST_ACTIVATION))

    def boundary_scores(self, heads: Tensor, windows: Tensor, kinds: Tensor) -> Tensor:
        """`windows` has each boundary's candidate frames; `kinds` its phonemes and labeller."""
        rows = heads[:, COST_ROWS : COST_ROWS + EDGE_COUNT].float()
        edges = functional.hardtanh(rows, -EDGE_CENTRE, MOST_ACTIVATION - EDGE_CENTRE)
        edges = edges.index_select(0, windows.flatten()).view(*windows.shape, EDGE_COUNT)
        left, right, labeller = kinds.unbind(1)
        pair = self.left.tables()[labeller, left] + self.right.tables()[labeller, right]
        shifts, weights = pair[:, None].chunk(2, dim=2)
        return (torch.relu(edges + shifts) * weights).sum(dim=2)


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem = Layer(FEATURE_ROWS, STEM_WIDTH, 5)
        inputs = [2 * STEM_WIDTH, *(width for width, _ in STAGES)]
        self.stages = [Stage(count, *stage) for count, stage in zip(inputs, STAGES)]
        self._registered_stages = nn.ModuleList(self.stages)

    def __call__(self, features: Tensor, layout: Layout) -> list[Tensor]:
        """Each stage's head."""
        stem = self.stem((features - FEATURE_CENTRE) / FEATURE_SPREAD)
        pairs = activate(stem, layout.inside).view(len(stem) // 2, -1)
        heads = []
        for stage in self.stages:
            pairs, head = stage(pairs, stem, layout)
            heads.append(head)
        return heads
