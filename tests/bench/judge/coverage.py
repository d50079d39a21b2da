"""Checks generated timelines against the loudness of their recordings; needs no labels."""

import math
import operator
import subprocess
from array import array
from pathlib import Path

from . import corpus
from .decl import Segment

_RATE = 16000
_FRAME = _RATE // 100
_LOUD_DB = -12
_QUIET_DB = -40
_QUIET_REACH_FRAMES = 10


def frame_levels_db(audio: Path) -> list[float]:
    """Level of each 10 ms frame, relative to the recording's 95th percentile."""
    command = [
        "sox",
        "-V1",
        "-D",
        str(audio),
        "-t",
        "s16",
        "-c",
        "1",
        "-r",
        str(_RATE),
        "-",
        "highpass",
        "60",
    ]
    samples = array("h", subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    frames = (
        samples[start : start + _FRAME] for start in range(0, len(samples) - _FRAME + 1, _FRAME)
    )
    levels = [10 * math.log10(sum(map(operator.mul, frame, frame)) + 1) for frame in frames]
    reference = sorted(levels)[len(levels) * 95 // 100]
    return [level - reference for level in levels]


def corpus_levels_db(folder: Path) -> dict[str, list[float]]:
    return {line["name"]: frame_levels_db(folder / line["audio"]) for line in corpus.lines(folder)}


def score(levels_db: dict[str, list[float]], guesses: dict[str, list[Segment]]) -> dict[str, float]:
    loud = frozen = quiet = flapping = wrong_length = 0
    for name, levels in levels_db.items():
        moving = [
            s.phoneme != "x"
            for s in guesses[name]
            for _ in range(round((s.end_ms - s.start_ms) / 10))
        ]
        wrong_length += abs(len(moving) - len(levels)) > 1
        moving += [False] * (len(levels) - len(moving))
        for frame, level in enumerate(levels):
            if level > _LOUD_DB:
                loud += 1
                frozen += not moving[frame]
            elif (
                max(levels[max(0, frame - _QUIET_REACH_FRAMES) : frame + _QUIET_REACH_FRAMES + 1])
                < _QUIET_DB
            ):
                quiet += 1
                flapping += moving[frame]
    tokens = [segment for timeline in guesses.values() for segment in timeline]
    vowels = [segment for segment in tokens if segment.phoneme[0] in "AEIOU"]

    def band_pct(segments: list[Segment], low: str, high: str) -> float:
        return (
            100
            * sum(low <= segment.intensity <= high for segment in segments)
            / max(len(segments), 1)
        )

    return {
        "lines_missing": sum(not timeline for timeline in guesses.values()),
        "lines_wrong_length": wrong_length,
        "frozen_pct": 100 * frozen / loud,
        "flapping_pct": 100 * flapping / max(quiet, 1),
        "phonemes_used": len({segment.phoneme for segment in tokens}),
        "intensity_a_h_pct": band_pct(tokens, "a", "h"),
        "intensity_i_p_pct": band_pct(tokens, "i", "p"),
        "intensity_q_z_pct": band_pct(tokens, "q", "z"),
        "weak_vowels_pct": band_pct(vowels, "a", "h"),
    }
