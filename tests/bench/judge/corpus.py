"""A corpus is a folder with lines.tsv and, where people labelled it, labels.tsv."""

import csv
from collections import defaultdict
from pathlib import Path

from . import decl
from .decl import Segment


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def lines(folder: Path) -> list[dict[str, str]]:
    return _rows(folder / "lines.tsv")


def labels(folder: Path) -> dict[str, list[Segment]]:
    by_name = defaultdict(list)
    for row in _rows(folder / "labels.tsv"):
        by_name[row["name"]].append(
            Segment(row["phoneme"], float(row["start_ms"]), float(row["end_ms"]))
        )
    return by_name


def timelines(folder: Path, lipsync: Path) -> dict[str, list[Segment]]:
    """What a .lipsync file says for each line of the corpus; empty where it says nothing."""
    decls = decl.read(lipsync)
    return {
        line["name"]: decl.segments(decls.get(line["name"].lower(), {}).get(line["language"], ""))
        for line in lines(folder)
    }


def write_table(path: Path, rows: list[dict[str, str]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), delimiter="\t", lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
