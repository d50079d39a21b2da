"""Recordings whose transcript is wrong, a word off, or missing."""

import random

from .judge import corpus, timing
from .table import Table, at_least, at_most
from .workshop import Row, Workshop, located_lines

# The least to be suspect with swapped transcripts, and the most with the right ones.
_SUSPECT_PCT = {"english": (98, 2), "aliens": (95, 6), "soldiers": (80, 6)}


def _swapped(lines: list[Row]) -> list[Row]:
    """Each line with the next transcript that differs from its own."""
    texts = [line["text"] for line in lines]
    return [
        {**line, "text": next(text for text in texts[i:] + texts[:i] if text != line["text"])}
        for i, line in enumerate(lines)
    ]


def _edited(lines: list[Row], adding: bool) -> list[Row]:
    """Each transcript with a word removed, or one of the corpus's added, at a random place."""
    chance = random.Random(1)
    vocabulary = [word.strip(".,?!;:").lower() for line in lines for word in line["text"].split()]
    edited = []
    for line in lines:
        words = line["text"].split()
        if adding:
            words.insert(chance.randint(0, len(words)), chance.choice(vocabulary))
        else:
            del words[chance.randrange(len(words))]
        edited.append({**line, "text": " ".join(words)})
    return edited


def print_suspects(shop: Workshop) -> None:
    table = Table("Suspect lines", "swapped_pct", "right_pct")
    for name, (least, most) in _SUSPECT_PCT.items():
        lines = located_lines(shop.corpus(name))
        figures = dict(
            swapped_pct=shop.generate(_swapped(lines)).suspect_pct,
            right_pct=shop.generate(lines).suspect_pct,
        )
        table.add(name, figures, swapped_pct=at_least(least), right_pct=at_most(most))


def _score(shop: Workshop, lines: list[Row]) -> dict[str, float]:
    result = shop.generate(lines)
    figures = timing.score(corpus.labels(shop.corpus("english")), result.timelines)
    return {**figures, "suspect_pct": result.suspect_pct}


def print_strays(shop: Workshop) -> None:
    lines = located_lines(shop.corpus("english"))
    table = Table("Takes that stray", "wrong_shape_pct", "rise", "over_20ms_pct", "suspect_pct")
    right = _score(shop, lines)
    table.add("the right transcript", right)
    for label, adding in ("a word removed from it", False), ("a word added to it", True):
        figures = _score(shop, _edited(lines, adding))
        figures["rise"] = figures["wrong_shape_pct"] - right["wrong_shape_pct"]
        table.add(label, figures, rise=at_most(5))
    table.add("another line's", _score(shop, _swapped(lines)))


def print_untranscribed(shop: Workshop) -> None:
    lines = [{**line, "text": ""} for line in located_lines(shop.corpus("english"))]
    table = Table("No transcripts", "lines_missing", "wrong_shape_pct", "over_20ms_pct")
    table.add("english", _score(shop, lines), lines_missing=at_most(0), wrong_shape_pct=at_most(28))
