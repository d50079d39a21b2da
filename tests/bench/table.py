"""Prints figures beside their targets, as Markdown tables, a row as soon as it is measured."""

import math
from typing import NamedTuple

_LABEL_WIDTH = 30
_CELL_WIDTH = 14


class Target(NamedTuple):
    least: float = -math.inf
    most: float = math.inf


def at_most(limit: float) -> Target:
    return Target(most=limit)


def at_least(limit: float) -> Target:
    return Target(least=limit)


def _cell(value: float | None, target: Target | None) -> str:
    if value is None:
        return ""
    text = f"{value:.0f}" if isinstance(value, int) or value >= 1000 else f"{value:.1f}"
    if target is None:
        return text
    goal = "-".join(f"{bound:g}" for bound in target if math.isfinite(bound))
    return f"{text} ({goal}){' ' if target.least <= value <= target.most else '!'}"


class Table:
    def __init__(self, title: str, *columns: str) -> None:
        self._columns = columns
        print(f"\n## {title}\n")
        self._print("", list(columns))
        self._print("---", ["---:"] * len(columns))

    def _print(self, label: str, cells: list[str]) -> None:
        widths = (max(len(column), _CELL_WIDTH) for column in self._columns)
        padded = " | ".join(cell.rjust(width) for cell, width in zip(cells, widths))
        print(f"| {label:{_LABEL_WIDTH}} | {padded} |", flush=True)

    def add(self, label: str, figures: dict[str, float], **targets: Target) -> None:
        self._print(label, [_cell(figures.get(name), targets.get(name)) for name in self._columns])
