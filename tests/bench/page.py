"""The page in a browser: how fast the editor answers, and whether a step shows closed lips."""

import json
import os
import statistics
import subprocess
from pathlib import Path
from typing import Any

from .table import Table, at_least, at_most
from .workshop import Workshop, located_lines, repeated, run

_LINE_COUNT = 3000
_TARGETS_MS = {"open": 1000, "choose": 100, "refit": 100}


def _measure(shop: Workshop, what: str, path: Path) -> Any:
    command: list[str | Path] = ["node", "tests/preview/browser/measure.js", what, path]
    environment = os.environ | {"LIPSMITH": str(shop.program)}
    process = subprocess.run(command, check=True, capture_output=True, env=environment)
    return json.loads(process.stdout)


def print_editor(shop: Workshop) -> None:
    """All declarations are in one file, which each save reads and writes whole."""
    mod = shop.scratch / "edited"
    sheet = shop.sheet(repeated(located_lines(shop.english()), _LINE_COUNT))
    run([shop.program, "generate", "-q", sheet, "--mod", mod])
    table = Table(f"The editor on a mod of {_LINE_COUNT} lines", "median_ms", "worst_ms")
    for action, times_ms in _measure(shop, "editor", mod).items():
        figures = dict(median_ms=statistics.median(times_ms), worst_ms=max(times_ms))
        targets = dict(median_ms=at_most(_TARGETS_MS[action])) if action in _TARGETS_MS else {}
        table.add(action, figures, **targets)


def print_steps(shop: Workshop) -> None:
    page = shop.scratch / "steps.html"
    run([shop.program, "preview", "-q", shop.corpus("soldiers") / "lines.tsv", "-o", page])
    figures = _measure(shop, "closures", page)
    Table("Steps onto p, b and m", *figures).add("soldiers", figures, closed_pct=at_least(98))
