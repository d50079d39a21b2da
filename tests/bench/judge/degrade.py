"""Copies a corpus through the treatments that game voices get, and moves its labels along."""

import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from . import corpus
from .decl import Segment

_PAUSE_S = 0.6  # after each line of a take that has several
_OVERTURE_S = 6


class Treatment(NamedTuple):
    effects: str = ""
    noise_db: float | None = None
    music_db: float | None = None  # beneath the voice, after an overture that is as loud as it
    stretch: float = 1.0
    lead_ms: int = 0
    rate: int = 22050
    gains_db: tuple[int, ...] = (0,)  # of the lines that make up one take


TREATMENTS = {
    "radio": Treatment("sinc 400-3400 gain -n -3 overdrive 20 0", noise_db=-22),
    "battle": Treatment(noise_db=-8),
    "hall": Treatment("reverb 70 50 80"),
    "monster": Treatment("speed 0.75", stretch=1 / 0.75),
    "lowrate": Treatment(rate=8000),
    "padded": Treatment("pad 3 2", lead_ms=3000, rate=44100),
    "cartoon": Treatment("speed 1.6", stretch=1 / 1.6),
    "music": Treatment(music_db=-10, lead_ms=1000 * _OVERTURE_S),
    "aside": Treatment(gains_db=(0, -30)),
    "scene": Treatment(gains_db=16 * (0,)),
}


def sox(*arguments: object) -> str:
    command = ["sox", "-V1", "-R", "-D", *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, text=True).stderr


def _rms(audio: Path) -> float:
    report = sox(audio, "-n", "stat").splitlines()
    return float(next(line for line in report if line.startswith("RMS     amplitude")).split()[-1])


def _length_s(audio: Path) -> float:
    return float(subprocess.check_output(["soxi", "-D", audio]))


def _mixed(voice: Path, other: Path, relative_db: float) -> Path:
    volume = _rms(voice) / _rms(other) * 10 ** (relative_db / 20)
    sox("-m", "-v", 1, voice, "-v", volume, other, voice.with_name("mixed.wav"))
    return voice.with_name("mixed.wav")


def _treated(audio: Path, treatment: Treatment, music: Path, music_s: int, work: Path) -> Path:
    voice, other, result = (work / f"{name}.wav" for name in ("voice", "other", "result"))
    effects = f"gain -n -9 {treatment.effects} rate {treatment.rate} gain -n -6"
    sox(audio, "-b", 16, "-c", 1, voice, *effects.split())
    if treatment.noise_db is not None:
        sox(voice, other, "synth", "pinknoise")
        return _mixed(voice, other, treatment.noise_db)
    if treatment.music_db is None:
        return voice
    passage = music, "-c", 1, "-r", treatment.rate, other, "trim"
    sox(*passage, music_s + _OVERTURE_S, _length_s(voice))
    accompanied = _mixed(voice, other, treatment.music_db)
    sox(*passage, music_s, _OVERTURE_S)
    sox("-v", _rms(voice) / _rms(other), other, "-v", 1, accompanied, result)
    return result


def _write_take(source: Path, first: int, treatment: Treatment, take: Path) -> list[float]:
    """Of the lines from number `first` on. Returns the time in ms at which each one ends."""
    lines = corpus.lines(source)[first:]
    pause_s = _PAUSE_S if len(treatment.gains_db) > 1 else 0
    inputs: list[object] = []
    ends_ms = [0.0]
    with tempfile.TemporaryDirectory() as folder:
        for index, (line, gain_db) in enumerate(zip(lines, treatment.gains_db)):
            part = Path(folder, f"{index}.wav")
            music = source.parent / "music.ogg"
            treated = _treated(
                source / line["audio"], treatment, music, first * 7 % 29, part.parent
            )
            sox(treated, part, "pad", 0, pause_s)
            inputs += ["-v", 10 ** (gain_db / 20), part]
            ends_ms.append(ends_ms[-1] + 1000 * _length_s(part))
        sox(*inputs, take)
    return ends_ms[1:]


def _moved(timelines: list[list[Segment]], ends_ms: list[float], how: Treatment) -> list[Segment]:
    moved: list[Segment] = []
    for timeline, start_ms, end_ms in zip(timelines, [0, *ends_ms], ends_ms):
        for label in timeline:
            times_ms = label.start_ms, label.end_ms
            first_ms, last_ms = (start_ms + how.lead_ms + ms * how.stretch for ms in times_ms)
            moved.append(Segment(label.phoneme, first_ms, last_ms))
        if timeline and len(timelines) > 1:
            moved.append(Segment("x", moved[-1].end_ms, end_ms))
    return moved


def write(source: Path, treatment: Treatment, target: Path) -> None:
    target.mkdir(parents=True)
    lines, size = corpus.lines(source), len(treatment.gains_db)
    timelines = corpus.labels(source) if (source / "labels.tsv").exists() else {}
    takes, labels = [], []
    for first in range(0, len(lines) - size + 1, size):
        members, name = lines[first : first + size], lines[first]["name"]
        ends_ms = _write_take(source, first, treatment, target / f"{name}.wav")
        text = " ".join(line["text"] for line in members)
        takes.append({**members[0], "audio": f"{name}.wav", "text": text})
        moved = _moved([timelines.get(line["name"], []) for line in members], ends_ms, treatment)
        labels += [
            dict(
                name=name, phoneme=s.phoneme, start_ms=f"{s.start_ms:.1f}", end_ms=f"{s.end_ms:.1f}"
            )
            for s in moved
        ]
    corpus.write_table(target / "lines.tsv", takes)
    if labels:
        corpus.write_table(target / "labels.tsv", labels)
