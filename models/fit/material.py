"""All that the fit hears, and each part's share of the examples."""

from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from numpy.random import Generator

import instruments
import labelled
import sounds
from bridge import Bridge
from sources import HELD_OUT_GERMAN, Backdrops, Line, Sources
from utterance import RATE_HZ, Labeller, Signal, Utterance, rms

SYNTHESISED_LINES = 500
VOCALISATIONS = 500
CRIES_SHARE = 4.0
TUNES = 1200
PASSAGE_S = 8


class Labelled(NamedTuple):
    utterances: list[Utterance]
    share: float  # of the examples


class Transcribed(NamedTuple):
    lines: list[Line]
    share: float
    kept_share: float  # the rest are taken not to say their text


class Material(NamedTuple):
    labelled: dict[str, Labelled]
    transcribed: dict[str, Transcribed]
    cries: list[Signal]
    backdrops: Backdrops


def _transcribed(lines: Iterable[Line], share: float, kept_share: float) -> Transcribed:
    return Transcribed(list(lines), share, kept_share)


def backdrops(sources: Sources, random: Generator) -> Backdrops:
    """With the music in short passages, so that the hard ones can be picked."""
    found = sources.backdrops()
    pieces = [*found.music, instruments.tunes(TUNES, random)]
    size = PASSAGE_S * RATE_HZ
    passages = [
        piece[at : at + size] for piece in pieces for at in range(0, len(piece) - size, size)
    ]
    return found._replace(music=[passage for passage in passages if rms(passage) > 1e-3])


def gather(speech: Path, folder: Path, bridge: Bridge, random: Generator) -> Material:
    sources = Sources(folder, bridge)
    transcribed = {
        "readers": _transcribed(sources.readers(), 33, 0.98),
        "learners": _transcribed(sources.learners(), 8, 0.8),
        "spellers": _transcribed(sources.spellers(), 3, 0.95),
        "English prompts": _transcribed(sources.prompts("en"), 1.5, 0.9),
        "prompts": _transcribed(chain(*map(sources.prompts, ("es", "fr", "ru"))), 4, 0.85),
        "Czech fish": _transcribed(sources.fish("cs"), 7, 0.9),
        "Dutch fish": _transcribed(sources.fish("nl"), 4, 0.85),
        "stamps": _transcribed(sources.stamps(), 11, 0.85),
        "German reader": _transcribed(sources.german_reader(), 3, 0.9),
        "Russian reader": _transcribed(sources.russian_reader(), 2, 0.95),
    }
    german = labelled.corpus(speech / "german", bridge, Labeller.GERMAN_PHONETICIANS)
    texts = [
        " ".join(transcribed["readers"].lines[index].text.split()[: random.integers(2, 14)])
        for index in random.choice(len(transcribed["readers"].lines), SYNTHESISED_LINES, False)
    ]
    return Material(
        {
            "German": Labelled([german[name] for name in german if HELD_OUT_GERMAN not in name], 8),
            "Czech": Labelled(labelled.czech_words(folder / "voice-czech-ph", bridge), 9),
            "flite": Labelled(labelled.synthesised(texts, bridge, random), 1.5),
            "screams": Labelled([sounds.vocalisation(random) for _ in range(VOCALISATIONS)], 1.5),
        },
        transcribed,
        sources.cries(),
        backdrops(sources, random),
    )
