"""Speed against pocketsphinx_batch, and against an earlier commit."""

import os
from pathlib import Path
from unittest import mock

from . import forms, growth
from .judge import speed
from .table import Table, at_least
from .workshop import Command, Workshop, located_lines, repeated


def print_race(shop: Workshop) -> None:
    table = Table(
        "Against pocketsphinx_batch",
        *("baseline_x_realtime", "x_realtime", "batch_ratio"),
        *("baseline_line_ms", "line_ms", "line_ratio"),
    )
    english = shop.english()
    for folder in [english, shop.corpus("soldiers")] if shop.speech else [english]:
        figures = speed.score(folder, shop.program)
        table.add(folder.name, figures, batch_ratio=at_least(25), line_ratio=at_least(25))
    with mock.patch.dict(os.environ, LIPSMITH_SIMD="avx2"):
        figures = speed.score(english, shop.program)
    table.add(f"{english.name}, AVX2", figures, batch_ratio=at_least(25))


def print_earlier(shop: Workshop, earlier: Path) -> None:
    """The programs take turns, so that a slow spell of the machine does not fall on just one."""
    table = Table(
        "Against the earlier commit, one thread", "earlier_ms", "ms", "ratio", "earlier_MB", "MB"
    )

    def race(label: str, source: Path, rounds: int = 5) -> None:
        commands: list[Command] = [
            [program, "generate", "-q", "-j", "1", source] for program in (earlier, shop.program)
        ]
        turns = [[shop.cost(command, 2) for command in commands] for _ in range(rounds)]
        old, new = (min(costs) for costs in zip(*turns))
        figures = dict(
            earlier_ms=1000 * old.cpu_s, ms=1000 * new.cpu_s, ratio=old.cpu_s / new.cpu_s
        )
        table.add(label, {**figures, "earlier_MB": old.peak_mb, "MB": new.peak_mb})

    plain = forms.converted(shop, shop.english(), "plain")
    lines = located_lines(plain)
    silent = [{**line, "text": ""} for line in lines]
    vorbis = located_lines(forms.converted(shop, shop.english(), "Ogg Vorbis"))
    race("one line", shop.sheet(lines[:1]), 20)
    race("400 lines", shop.sheet(repeated(lines, 400)))
    with mock.patch.dict(os.environ, LIPSMITH_SIMD="avx2"):
        race("400 lines, AVX2", shop.sheet(repeated(lines, 400)))
    race("400 lines, 44.1 kHz Ogg Vorbis", shop.sheet(repeated(vorbis, 400)), 2)
    race("one line, no transcript", shop.sheet(silent[:1]), 2)
    race("20 lines, no transcript", shop.sheet(repeated(silent, 20)), 1)
    growth.join(plain, 118, shop.scratch / "long.wav")
    race("a recording of two hours", shop.scratch / "long.wav", 1)
