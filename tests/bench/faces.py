"""Whether curves and drawn mouths move as people's labels say, and what the rhubarb front costs."""

import csv
import json
import subprocess
from collections.abc import Callable
from pathlib import Path

from .judge import corpus
from .judge.decl import Segment
from .table import Table, at_least, at_most
from .workshop import Command, Row, Workshop, located_lines, run

_VOWELS = {"oculus": ("aa", "E", "ih", "oh", "ou"), "vrm": ("aa", "ih", "ou", "ee", "oh")}
_CONTACTS = {"PP": ("p", "b", "m"), "FF": ("f", "v")}
_RATE_HZ = 60

# The drawn mouths that suit each labelled phoneme; any other takes B.
_DRAWINGS = {
    phoneme: drawings
    for phonemes, drawings in {
        "x": "X",
        "p b m": "A",
        "f v": "G",
        "l": "BH",
        "h": "BCDEF",
        "AA AH": "CD",
        "AE EH": "C",
        "IH IY EY": "BC",
        "AY": "DCB",
        "AW": "DCEF",
        "AO ER": "E",
        "OW": "EF",
        "OY": "EB",
        "UW UH w": "F",
    }.items()
    for phoneme in phonemes.split()
}


def _export(shop: Workshop, *options: str) -> Path:
    folder = shop.scratch / "_".join(options)
    sheet = shop.corpus("english") / "lines.tsv"
    run([shop.program, "generate", "-q", sheet, *options, "-o", folder])
    return folder


def _read_curves(path: Path) -> list[dict[str, float]]:
    with path.open(newline="") as file:
        return [{name: float(cell) for name, cell in row.items()} for row in csv.DictReader(file)]


def _reaches(frames: list[dict[str, float]], label: Segment, shape: str) -> bool:
    during = (frame for frame in frames if label.start_ms <= 1000 * frame["time"] <= label.end_ms)
    return any(frame[shape] >= 0.9 for frame in during)


def _percent(flags: list[bool]) -> float:
    return 100 * sum(flags) / len(flags)


def print_curves(shop: Workshop) -> None:
    labels = corpus.labels(shop.corpus("english"))
    table = Table(f"Curves at {_RATE_HZ} frames a second", "PP_pct", "FF_pct", "vowel_jumps_pct")
    for rig, vowels in _VOWELS.items():
        folder = _export(shop, "-f", "curves", "--rig", rig)
        curves = {name: _read_curves(folder / f"{name}.csv") for name in labels}
        jumps = [
            any(abs(frame[vowel] - before[vowel]) > 0.5 for vowel in vowels)
            for frames in curves.values()
            for before, frame in zip(frames, frames[1:])
        ]
        figures = {"vowel_jumps_pct": _percent(jumps)}
        for shape, phonemes in _CONTACTS.items() if rig == "oculus" else ():
            figures[f"{shape}_pct"] = _percent(
                [
                    _reaches(curves[name], label, shape)
                    for name in labels
                    for label in labels[name]
                    if label.phoneme in phonemes
                ]
            )
        table.add(
            rig, figures, PP_pct=at_least(97), FF_pct=at_least(95), vowel_jumps_pct=at_most(1)
        )


def print_holds(shop: Workshop) -> None:
    labels = corpus.labels(shop.corpus("english"))
    table = Table("Moho at 24 frames a second", "cues", "one_frame_pct", "closures_pct")
    for options in ((), ("--min-hold", "1"), ("--min-hold", "3")):
        folder = _export(shop, "-f", "moho", *options)
        lengths, closed = [], []
        for name in labels:
            rows = [row.split() for row in (folder / f"{name}.dat").read_text().splitlines()[1:]]
            keys = [(int(frame) - 1, shape) for frame, shape in rows]
            lengths += [b[0] - a[0] for a, b in zip(keys, keys[1:]) if a[1] != b[1]]
            for label in labels[name]:
                if label.phoneme in _CONTACTS["PP"]:
                    middle = 24 * (label.start_ms + label.end_ms) / 2000
                    closed.append([shape for frame, shape in keys if frame <= middle][-1] == "A")
        figures = dict(
            cues=len(lengths),
            one_frame_pct=_percent([length == 1 for length in lengths]),
            closures_pct=_percent(closed),
        )
        table.add(" ".join(options) or "default", figures)


def _wrong_drawing_ms(cues: list[dict[str, float | str]], labels: list[Segment]) -> float:
    spans = [(1000 * float(cue["start"]), 1000 * float(cue["end"]), cue["value"]) for cue in cues]
    return sum(
        max(0, min(label.end_ms, end_ms) - max(label.start_ms, start_ms))
        for label in labels
        for start_ms, end_ms, drawing in spans
        if str(drawing) not in _DRAWINGS.get(label.phoneme, "B")
    )


def _every_other(own: list[str], other: list[str]) -> list[str]:
    return [other[index % len(other)] if index % 2 else word for index, word in enumerate(own)]


# Each makes a dialog from a line's words and those of another line.
_DIALOGS: dict[str, Callable[[list[str], list[str]], list[str]]] = {
    "none": lambda own, other: [],
    "exact": lambda own, other: own,
    "one word wrong": lambda own, other: [*own[:2], other[2 % len(other)], *own[3:]],
    "every other word wrong": _every_other,
    "first half": lambda own, other: own[: len(own) // 2],
    "halves swapped": lambda own, other: own[len(own) // 2 :] + own[: len(own) // 2],
    "within a longer text": lambda own, other: other + own + other,
    "another line's": lambda own, other: other,
}


def _other_words(lines: list[Row], index: int) -> list[str]:
    later = lines[index + 3 :] + lines
    return next(line["text"] for line in later if line["text"] != lines[index]["text"]).split()


def print_dialogs(shop: Workshop) -> None:
    table = Table("rhubarb: time in a wrong drawing, by dialog file", "english_pct", "german_pct")
    dialog = shop.scratch / "dialog.txt"
    for title, make in _DIALOGS.items():
        figures = {}
        for language, recognizer in (("english", "pocketSphinx"), ("german", "phonetic")):
            lines = located_lines(shop.corpus(language))[:80]
            labels = corpus.labels(shop.corpus(language))
            wrong_ms = spoken_ms = 0.0
            for index, line in enumerate(lines):
                dialog.write_text(" ".join(make(line["text"].split(), _other_words(lines, index))))
                command: Command = [shop.program, "rhubarb", "-f", "json", "-r", recognizer]
                output = subprocess.check_output([*command, "-d", dialog, line["audio"]])
                truth = labels[line["name"]]
                wrong_ms += _wrong_drawing_ms(json.loads(output)["mouthCues"], truth)
                spoken_ms += sum(s.end_ms - s.start_ms for s in truth if s.phoneme != "x")
            figures[f"{language}_pct"] = 100 * wrong_ms / spoken_ms
        table.add(title, figures)


def print_rhubarb(shop: Workshop) -> None:
    line = located_lines(shop.english())[0]
    dialog = shop.scratch / "dialog.txt"
    rhubarb: Command = [shop.program, "rhubarb", "-f", "json", "--machineReadable", line["audio"]]
    table = Table("One line through rhubarb", "cpu_ms", "peak_mb")
    texts = {"its dialog": line["text"], "none": "", "a wrong one": "Not a bit like it"}
    for title, text in texts.items():
        dialog.write_text(text)
        cost = shop.cost([*rhubarb, "-d", dialog], 9)
        table.add(title, dict(cpu_ms=1000 * cost.cpu_s, peak_mb=cost.peak_mb))
