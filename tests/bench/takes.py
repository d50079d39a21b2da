"""Recordings whose transcript is wrong, a word off, or missing."""

import random
import re

from .accuracy import UNFITTED_GERMAN
from .table import Table, at_least, at_most
from .workshop import Row, Workshop, located_lines, spoken_by

_SWAPPED_SUSPECT_PCT = dict(english=100, aliens=100, soldiers=85)
_UNFITTED_SPEAKERS = dict(accents=("",), world=("",), dubs=("it", "pl"))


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


def _less_a_sentence(lines: list[Row]) -> list[Row]:
    """Each transcript without one of its inner sentences, or clauses where it has too few."""
    chance = random.Random(1)
    shortened = []
    for line in lines:
        parts = re.split(r"(?<=[.?!]) ", line["text"])
        parts = parts if len(parts) > 2 else re.split(r" (?=[A-Z])", line["text"])
        del parts[chance.randrange(1, len(parts) - 1)]
        shortened.append({**line, "text": " ".join(parts)})
    return shortened


def print_suspects(shop: Workshop) -> None:
    table = Table("Suspect lines", "swapped_pct", "suspect_pct", "words_lost_pct")
    for name in *_SWAPPED_SUSPECT_PCT, *_UNFITTED_SPEAKERS:
        folder = shop.corpus(name)
        lines = spoken_by(folder, *_UNFITTED_SPEAKERS.get(name, [""]))
        figures = shop.judge(folder, lines)
        figures["swapped_pct"] = shop.judge(folder, _swapped(lines))["suspect_pct"]
        if name in _SWAPPED_SUSPECT_PCT:
            table.add(name, figures, swapped_pct=at_least(_SWAPPED_SUSPECT_PCT[name]))
        else:
            table.add(name, figures, suspect_pct=at_most(2), words_lost_pct=at_most(1))


def print_strays(shop: Workshop) -> None:
    english = shop.corpus("english")
    lines = located_lines(english)
    table = Table("Takes that stray", "wrong_shape_pct", "rise", "over_20ms_pct", "suspect_pct")
    right = shop.judge(english)
    table.add("the right transcript", right)
    for label, adding in ("a word removed from it", False), ("a word added to it", True):
        figures = shop.judge(english, _edited(lines, adding))
        figures["rise"] = figures["wrong_shape_pct"] - right["wrong_shape_pct"]
        table.add(label, figures, rise=at_most(5))
    table.add("another line's", shop.judge(english, _swapped(lines)))


def print_scenes(shop: Workshop) -> None:
    table = Table("Sixteen lines in a take", "words_lost_pct", "rise", "suspect_pct")
    for name in "aliens", "soldiers":
        scenes = located_lines(shop.treated(name, "scene"))
        alone = shop.generate(located_lines(shop.corpus(name))[: 16 * len(scenes)]).figures
        table.add(f"{name}, line by line", alone)
        for label, lines in ("as scenes", scenes), ("less a sentence", _less_a_sentence(scenes)):
            figures = shop.generate(lines).figures
            figures["rise"] = figures["words_lost_pct"] - alone["words_lost_pct"]
            table.add(f"{name} {label}", figures, rise=at_most(0.5))


def print_untranscribed(shop: Workshop) -> None:
    targets = dict(closures_missed_pct=at_most(20), closures_false_pct=at_most(20))
    table = Table("By ear", "lines_missing", "over_20ms_pct", "wrong_shape_pct", *targets)
    for name, speaker, limit in ("english", "", 24), ("german", UNFITTED_GERMAN, 27):
        lines = [{**line, "text": ""} for line in spoken_by(shop.corpus(name), speaker)]
        figures = shop.judge(shop.corpus(name), lines)
        table.add(
            name, figures, lines_missing=at_most(0), wrong_shape_pct=at_most(limit), **targets
        )
