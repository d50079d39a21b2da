"""Counts the written words that have no marker in their line's string."""

import re
from pathlib import Path

from . import corpus, decl

_DIRECTION_OR_CUE = re.compile(r"\[.*?\]|\(.*?\)|\{.*?\}")


def _word_count(text: str) -> int:
    return sum(any(c.isalnum() for c in word) for word in _DIRECTION_OR_CUE.sub(" ", text).split())


def score(folder: Path, lipsync: Path) -> dict[str, float]:
    decls = decl.read(lipsync)
    counts = [
        (
            _word_count(line["text"]),
            decls.get(line["name"].lower(), {}).get(line["language"], "").count("<"),
        )
        for line in corpus.lines(folder)
    ]
    shortfalls = [max(written - marked, 0) for written, marked in counts]
    return {
        "words_lost_pct": 100 * sum(shortfalls) / max(sum(written for written, _ in counts), 1),
        "lines_short_pct": 100 * sum(map(bool, shortfalls)) / len(counts),
        "lines_without_words": sum(written > 0 and not marked for written, marked in counts),
    }
