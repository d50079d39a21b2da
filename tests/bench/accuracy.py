"""Timing against people's labels, and coverage against loudness."""

import json
from functools import partial
from pathlib import Path

from .judge import coverage, degrade
from .table import Table, Target, at_least, at_most
from .workshop import Workshop, located_lines, spoken_by

UNFITTED_GERMAN = "de_09"
_OVER_20MS_PCT = dict(english=9.5, german=6.5, world=18)
_TREATED_OVER_20MS_PCT = 14
_WRONG_SHAPE_RISE = dict(music=6, cartoon=5, aside=3, scene=0.5)
_CLOSURES = "closures_missed_pct", "closures_false_pct"
_NO_ECHO = "soldiers without echo"
_UNFITTED_CRIES = "cries of the unfitted actor"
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
    _UNFITTED_CRIES: dict(frozen_pct=at_most(4)),
}


def print_timing(shop: Workshop) -> None:
    columns = "paired_pct", "over_20ms_pct", "mean_error_ms", "wrong_shape_pct", *_CLOSURES
    table = Table("Timing", "lines_missing", *columns)
    for name, limit in _OVER_20MS_PCT.items():
        folder = shop.corpus(name)
        table.add(
            name,
            shop.judge(folder, spoken_by(folder, UNFITTED_GERMAN if name == "german" else "")),
            lines_missing=at_most(0),
            paired_pct=at_least(88),
            over_20ms_pct=at_most(limit),
            closures_missed_pct=at_most(3),
            closures_false_pct=at_most(4),
        )


def print_treated(shop: Workshop) -> None:
    table = Table(
        "english, treated", "over_20ms_pct", "wrong_shape_pct", "rise", *_CLOSURES, "words_lost_pct"
    )
    clean = shop.judge(shop.corpus("english"))
    for name in degrade.TREATMENTS:
        figures = shop.judge(shop.treated("english", name))
        figures["rise"] = figures["wrong_shape_pct"] - clean["wrong_shape_pct"]
        if name in _WRONG_SHAPE_RISE:
            rise = at_most(_WRONG_SHAPE_RISE[name])
            table.add(
                name, figures, rise=rise, words_lost_pct=at_most(1), closures_false_pct=at_most(5)
            )
        else:
            table.add(name, figures, over_20ms_pct=at_most(_TREATED_OVER_20MS_PCT))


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
        if label == _UNFITTED_CRIES:
            lines = spoken_by(folder, "christian")
        stored = shop.prepared(f"{folder.name}-levels.json", partial(_write_levels, folder))
        levels = json.loads(stored.read_text())
        timelines = shop.generate(lines).timelines
        figures = coverage.score({name: levels[name] for name in timelines}, timelines)
        table.add(label, figures, **complete, **targets)
