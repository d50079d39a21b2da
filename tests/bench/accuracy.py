"""Timing against people's labels, and coverage against loudness."""

import json
from functools import partial
from pathlib import Path

from .judge import corpus, coverage, degrade, timing
from .table import Table, Target, at_least, at_most
from .workshop import Workshop, located_lines

_TREATED_OVER_20MS_PCT = dict(radio=20, battle=20, hall=15, monster=18, lowrate=14, padded=14)
_TIMING_TARGETS = {
    "english": dict(
        paired_pct=at_least(90),
        over_20ms_pct=at_most(12),
        mean_error_ms=at_most(10),
        wrong_shape_pct=at_most(16),
        closures_missed_pct=at_most(3),
    ),
    "german": dict(
        paired_pct=at_least(85),
        over_20ms_pct=at_most(14),
        wrong_shape_pct=at_most(20),
        closures_missed_pct=at_most(5),
    ),
}
_NO_ECHO = "soldiers without echo"
_COVERAGE_TARGETS: dict[str, dict[str, Target]] = {
    "english": dict(
        flapping_pct=at_most(3),
        intensity_a_h_pct=Target(0, 20),
        intensity_i_p_pct=Target(15, 35),
        intensity_q_z_pct=Target(55, 75),
        weak_vowels_pct=at_most(3),
    ),
    "german": {},
    "aliens": dict(frozen_pct=at_most(15)),
    "soldiers": dict(flapping_pct=at_most(3)),
    _NO_ECHO: dict(frozen_pct=at_most(15)),
    "dubs": dict(frozen_pct=at_most(8), flapping_pct=at_most(3)),
}


def print_timing(shop: Workshop) -> None:
    english = shop.corpus("english")
    table = Table("Timing", "lines_missing", *_TIMING_TARGETS["english"])

    def add(label: str, folder: Path, **targets: Target) -> None:
        timelines = shop.generate(located_lines(folder)).timelines
        figures = timing.score(corpus.labels(folder), timelines)
        table.add(label, figures, lines_missing=at_most(0), **targets)

    for name, targets in _TIMING_TARGETS.items():
        add(name, shop.corpus(name), **targets)
    for name, treatment in degrade.TREATMENTS.items():
        folder = shop.prepared(f"english-{name}", partial(degrade.write, english, treatment))
        limit = at_most(_TREATED_OVER_20MS_PCT[name])
        add(f"english as {name}", folder, paired_pct=at_least(88), over_20ms_pct=limit)


def _write_levels(folder: Path, path: Path) -> None:
    path.write_text(json.dumps(coverage.corpus_levels_db(folder)))


def print_coverage(shop: Workshop) -> None:
    complete = dict(lines_missing=at_most(0), lines_wrong_length=at_most(0))
    table = Table("Coverage", *complete, "frozen_pct", *_COVERAGE_TARGETS["english"])
    for label, targets in _COVERAGE_TARGETS.items():
        folder = shop.corpus(label.split()[0])
        lines = located_lines(folder)
        if label == _NO_ECHO:
            lines = [line for line in lines if not line["name"].startswith("unv_alien")]
        stored = shop.prepared(f"{folder.name}-levels.json", partial(_write_levels, folder))
        levels = json.loads(stored.read_text())
        timelines = shop.generate(lines).timelines
        figures = coverage.score({name: levels[name] for name in timelines}, timelines)
        table.add(label, figures, **complete, **targets)
