"""Speed against pocketsphinx_batch."""

import os
from unittest import mock

from .judge import speed
from .table import Table, at_least
from .workshop import Workshop


def print_race(shop: Workshop) -> None:
    table = Table(
        "Against pocketsphinx_batch",
        *("baseline_x_realtime", "x_realtime", "batch_ratio"),
        *("baseline_line_ms", "line_ms", "line_ratio"),
    )
    english = shop.english()
    for folder in [english, shop.corpus("soldiers")] if shop.speech else [english]:
        figures = speed.score(folder, shop.program)
        table.add(folder.name, figures, batch_ratio=at_least(10), line_ratio=at_least(10))
    with mock.patch.dict(os.environ, LIPSMITH_SIMD="avx2"):
        figures = speed.score(english, shop.program)
    table.add(f"{english.name}, AVX2", figures, batch_ratio=at_least(7))
