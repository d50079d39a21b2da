"""The network of src/align/network.c, as PyTorch fits it."""

from pathlib import Path

import torch
from torch import Tensor, nn

from front_end import CEPSTRUM_SIZE, FEATURE_ROWS, TRAIT_COUNT
from utterance import PHONEMES, Style

WIDTH = 64
FIRST_TAPS = 5
DILATIONS = (1, 2, 4, 8)
EDGE_SIZE = 32
LANE_COUNT = 16
CORRECTION_SCALE = 8.0  # the typical spread of a cepstrum
DROPOUT = 0.1

# Phonemes of a class start from shared weights, which matters for the rare ones.
_CLASSES = (
    "SIL", "AA AE AH AO AW AY EH EY IH IY OW OY UH UW ER", "P T K", "B D G", "CH JH",
    "S Z SH ZH", "F TH HH", "V DH", "M N NG", "L R", "W Y",
)  # fmt: skip
_CLASS_OF = torch.tensor(
    [next(i for i, names in enumerate(_CLASSES) if name in names.split()) for name in PHONEMES]
)


def _columns(layer: nn.Conv1d) -> Tensor:
    """A row for each tap of each input, as a Product's weights have them."""
    return layer.weight.permute(2, 1, 0).reshape(-1, layer.out_channels)


def _product(*layers: nn.Conv1d) -> Tensor:
    biases = torch.stack([layer.bias for layer in layers if layer.bias is not None])
    weights = torch.cat([*map(_columns, layers), biases])
    return nn.functional.pad(weights, (0, -weights.shape[1] % LANE_COUNT))


class Side(nn.Module):
    """What the phoneme on one side of a boundary adds to, and asks of, a frame's edge features."""

    def __init__(self) -> None:
        super().__init__()
        self.of_class = nn.Parameter(0.3 * torch.randn(len(_CLASSES), 2 * EDGE_SIZE))
        self.of_phoneme = nn.Parameter(torch.zeros(len(PHONEMES), 2 * EDGE_SIZE))

    def table(self) -> Tensor:
        return self.of_class[_CLASS_OF] + 0.4 * self.of_phoneme


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Conv1d(FEATURE_ROWS, WIDTH, FIRST_TAPS, padding=FIRST_TAPS // 2)
        self.traits = nn.Conv1d(TRAIT_COUNT, WIDTH, 1, bias=False)
        self.blocks = nn.ModuleList(
            nn.Conv1d(WIDTH, WIDTH, 3, padding=step, dilation=step) for step in DILATIONS
        )
        self.correction = nn.Conv1d(WIDTH, CEPSTRUM_SIZE, 1)
        self.phoneme = nn.Conv1d(WIDTH, len(PHONEMES), 1)
        self.edge = nn.Conv1d(WIDTH, EDGE_SIZE, 1)
        self.left, self.right = Side(), Side()
        self.styles = nn.Parameter(torch.zeros(len(Style), 2 * EDGE_SIZE))

    def forward(self, inputs: Tensor, inside: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """`inside` is 0 between examples, where the aligner pads with zeros."""
        rows, traits = inputs[:, :FEATURE_ROWS], inputs[:, FEATURE_ROWS:]
        hidden = torch.relu(self.first(rows) + self.traits(traits)) * inside
        for block in self.blocks:
            kept = nn.functional.dropout(torch.ones(len(hidden), WIDTH, 1), DROPOUT, self.training)
            hidden = hidden + torch.relu(block(hidden * kept)) * inside
        return self.correction(hidden), self.phoneme(hidden), self.edge(hidden)

    def boundary_scores(self, edges: Tensor, boundaries: Tensor) -> Tensor:
        """`edges` is [boundary][candidate][EDGE_SIZE]; the result lacks the last dimension."""
        left, right, style = boundaries.unbind(1)
        pair = self.left.table()[left] + self.right.table()[right] + self.styles[style]
        shifts, weights = pair[:, None].chunk(2, dim=2)
        return (torch.relu(edges + shifts) * weights).sum(dim=2)

    def save(self, path: Path) -> None:
        """Little-endian floats, in the order of the Weights structure."""
        parts = [
            _product(self.first, self.traits),
            *(_product(block) for block in self.blocks),
            _product(self.correction) * CORRECTION_SCALE,
            _product(self.phoneme),
            _product(self.edge),
            self.left.table(),
            self.right.table(),
            self.styles[: Style.FOREIGN + 1],
        ]
        values = torch.cat([part.detach().flatten() for part in parts])
        path.write_bytes(values.numpy().astype("<f4").tobytes())
