"""Measures models/offsets.tsv: how much later than the network people put English boundaries."""

import argparse
from difflib import SequenceMatcher
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import labelled
from bridge import Bridge, Depth
from utterance import FRAME_SAMPLES, PHONEMES, Labeller

MOST_FIGURES = 200
LEAST_BOUNDARIES = 4  # behind a figure
SHRINKAGE = 3.0  # boundaries' worth of belief that a figure is zero
TYPICAL_ERROR_MS = 20.0  # a boundary that is much further off counts for little
# As in src/align/offsets.c.
USUAL_LENGTH_MS, LONGEST_MS, LENGTH_STEP_MS = 80, 200, 50
PACE_REACH = 12

_VOWELS = "AA AE AH AO AW AY EH EY IH IY OW OY UH UW"
_GLIDES = ("L", "R", "ER", "W Y")
_ANY_GLIDE = "L R W Y"
_SONORANTS = f"{_VOWELS} {' '.join(_GLIDES)}"
_CLASSES = (
    "SIL", _VOWELS, "P T K", "B D G", "CH JH", "S Z SH ZH", "F TH", "HH", "V DH", "M N NG", *_GLIDES
)  # fmt: skip
_HEAD = f"""\
# How much later than the network phoneticians put a boundary in English, as measured on NLTK's
# sample of TIMIT (see README.md). fit/offsets.py writes this table.
#
# The first four columns are the two phonemes before the boundary and the two after it; * is any.
# The last is in milliseconds. The fifth is "-" if that is all, and "before" or "after" if it counts
# for each {LENGTH_STEP_MS} ms by which the phoneme on that side lasts over {USUAL_LENGTH_MS} ms. \
All rows that fit add up.
# All times are for that usual pace: in speech four times as slow, they are twice as long.
"""

Floats = NDArray[np.float64]


class Miss(NamedTuple):
    speaker: str
    phonemes: list[str]  # two on either side
    lengths_ms: Floats  # of the middle two
    late_ms: float  # like the lengths, with the stretch of its pace taken out


def _stretch(names: list[str], starts_ms: Floats, boundary: int) -> float:
    near = slice(max(boundary - PACE_REACH, 0), boundary + PACE_REACH)
    lengths_ms = np.diff(starts_ms)[near][np.array(names[near]) != "SIL"]
    mean_ms = np.append(np.minimum(lengths_ms, LONGEST_MS), USUAL_LENGTH_MS).mean()
    return float(np.sqrt(mean_ms / USUAL_LENGTH_MS))


def _pairs(found: list[int], true: list[int]) -> dict[int, int]:
    runs = SequenceMatcher(None, found, true, False).get_opcodes()
    return {
        i + step: j + step
        for _, i, i_end, j, j_end in runs
        if i_end - i == j_end - j
        for step in range(i_end - i)
    }


def measure(folder: Path, bridge: Bridge) -> list[Miss]:
    truths = labelled.corpus(folder, bridge, Labeller.NETWORK)
    misses = []
    for line in labelled.rows(folder / "lines.tsv"):
        truth, transcription = truths[line["name"]], bridge.read(line["text"], line["language"])
        if transcription is None:
            continue
        labels = bridge.label(transcription, bridge.hear(truth.samples, Depth.QUICK), Depth.QUICK)
        found = labels[:, 0].astype(int).tolist()
        names = ["SIL", *(PHONEMES[phoneme] for phoneme in found), "SIL"]
        starts_ms: Floats = np.append(labels[:, 1], len(truth.samples) // FRAME_SAMPLES) * 10.0
        pairs = _pairs(found, truth.phonemes.tolist())
        for i, j in pairs.items():
            if pairs.get(i - 1) == j - 1:
                stretch = _stretch(names[1:-1], starts_ms, i)
                lengths_ms = np.diff(starts_ms[i - 1 : i + 2]) / stretch
                late_ms = (1000 * truth.starts_s[j] - starts_ms[i]) / stretch
                speaker = line["name"].split("_")[0]
                misses.append(Miss(speaker, names[i - 1 : i + 3], lengths_ms, late_ms))
    return misses


def candidate_rows() -> list[tuple[str, ...]]:
    """Between vowels and glides, people go by proportions and by the sounds around."""
    singles = sorted({*_CLASSES, *PHONEMES})
    pairs = [*product(_CLASSES, _CLASSES), *product(singles, "*"), *product("*", singles)]
    rows: list[tuple[str, ...]] = [("*", *pair, "*", "-") for pair in pairs]
    smooth = [("*", "*"), (_SONORANTS, _SONORANTS), *product((_VOWELS, *_GLIDES), repeat=2)]
    rows += [("*", *pair, "*", side) for pair in smooth for side in ("before", "after")]
    for beyond in "SIL", f"{_VOWELS} ER", "P T K", "B D G", "F TH S SH HH":
        rows += [(beyond, glide, _VOWELS, "*", "-") for glide in (*_GLIDES, _ANY_GLIDE)]
        rows += [("*", _VOWELS, glide, beyond, "-") for glide in (*_GLIDES, _ANY_GLIDE)]
    return rows


def design_of(rows: list[tuple[str, ...]], misses: list[Miss]) -> Floats:
    """How often each row's figure counts for each boundary."""
    places = np.array([miss.phonemes for miss in misses]).T
    lengths_ms = np.minimum([miss.lengths_ms for miss in misses], LONGEST_MS)
    before, after = ((lengths_ms - USUAL_LENGTH_MS) / LENGTH_STEP_MS).T
    factors = {"-": np.ones(len(misses)), "before": before, "after": after}
    columns = []
    for *groups, side in rows:
        fits = [np.isin(at, group.split()) for at, group in zip(places, groups) if group != "*"]
        columns.append(np.all(fits, axis=0) * factors[side])
    return np.array(columns).T


def _fit(design: Floats, late_ms: Floats) -> Floats:
    """Least squares, weighted again and again against the boundaries that are far off."""
    figures = np.zeros(design.shape[1])
    for scale_ms in np.geomspace(2 * TYPICAL_ERROR_MS, TYPICAL_ERROR_MS, 6):
        weighted = design.T / (1 + ((late_ms - design @ figures) / scale_ms) ** 2)
        steadied = weighted @ design + SHRINKAGE * np.eye(len(figures))
        figures = np.linalg.solve(steadied, weighted @ late_ms)
    return figures


def figures_of(design: Floats, late_ms: Floats) -> Floats:
    """Zero for all but the rows that are worth most."""
    worth = np.abs(_fit(design, late_ms)) * np.linalg.norm(design, axis=0)
    worth *= np.count_nonzero(design, axis=0) >= LEAST_BOUNDARIES
    kept = [index for index in np.argsort(-worth)[:MOST_FIGURES] if worth[index] > 0]
    figures = np.zeros(len(worth))
    figures[kept] = _fit(design[:, kept], late_ms).round()
    return figures


def _write(path: Path, misses: list[Miss]) -> None:
    rows = candidate_rows()
    figures = figures_of(design_of(rows, misses), np.array([miss.late_ms for miss in misses]))
    lines = ["\t".join((*row, f"{ms:.0f}\n")) for row, ms in zip(rows, figures) if ms]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(_HEAD + "".join(lines))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--speech", type=Path, required=True, help="the folder of the corpora")
    parser.add_argument("--work", type=Path, required=True, help="has bridge.so; gets the folds")
    parser.add_argument("weights", type=Path)
    parser.add_argument("output", type=Path)
    args = parser.parse_args()
    bridge = Bridge(args.work / "bridge.so")
    bridge.load(args.weights.read_bytes())
    misses = measure(args.speech / "english", bridge)
    _write(args.output, misses)
    for speaker in {miss.speaker for miss in misses}:
        others = [miss for miss in misses if miss.speaker != speaker]
        _write(args.work / f"without-{speaker}/models/offsets.tsv", others)


if __name__ == "__main__":
    main()
