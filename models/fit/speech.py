"""Speech to fit on: corpora that people labelled, the aligner's own labels, and flite."""

import csv
import json
import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np
from numpy.random import Generator

from utterance import RATE_HZ, Signal, Style, Utterance, phoneme_index

FLITE_VOICES = ("awb", "rms", "slt", "kal16")
_SMALL_WORDS = (
    "the the the a a to to of and in is it you that we I he was for on are with they be at have "
    "this from or by not but what all were when your can there no go now here will my me do up"
).split()


def _decode(path: Path) -> Signal:
    command = ["sox", "-V1", str(path), "-t", "f32", "-c", "1", "-r", str(RATE_HZ), "-"]
    return np.frombuffer(subprocess.check_output(command), np.float32)


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def labelled(corpus: Path, style: Style) -> dict[str, Utterance]:
    labels = defaultdict(list)
    for row in _rows(corpus / "labels.tsv"):
        labels[row["name"]].append(row)
    return {
        line["name"]: Utterance(
            _decode(corpus / line["audio"]),
            [phoneme_index(row["phoneme"]) for row in labels[line["name"]]],
            [float(row["start_ms"]) / 1000 for row in labels[line["name"]]],
            style,
        )
        for line in _rows(corpus / "lines.tsv")
    }


def model_labelled(corpus: Path, program: Path) -> dict[str, Utterance]:
    """The lines of an unlabelled corpus that the aligner is sure of."""
    utterances = {}
    for line in _rows(corpus / "lines.tsv"):
        audio = corpus / line["audio"]
        options = ["-q", "-f", "json", "-l", line["language"], "-t", line["text"]]
        result = json.loads(subprocess.check_output([str(program), "generate", audio, *options]))
        if not result["suspect"]:
            phonemes = [phoneme_index(entry["phoneme"]) for entry in result["phonemes"]]
            starts_s = [entry["start"] for entry in result["phonemes"]]
            utterances[line["name"]] = Utterance(
                _decode(audio), phonemes, starts_s, Style.ALIGNER, clean=False
            )
    return utterances


def _sentence(words: list[str], random: Generator) -> str:
    chosen = []
    for _ in range(random.integers(1, 12)):
        source = _SMALL_WORDS if random.random() < 0.45 else words
        comma = "," if random.random() < 0.08 else ""
        chosen.append(source[random.integers(len(source))] + comma)
    return " ".join(chosen)


def synthesised(dictionary: Path, count: int, random: Generator) -> list[Utterance]:
    """Random words from the dictionary, for the phoneme contexts that the corpora lack."""
    entries = (entry.split(" ", 1)[0] for entry in dictionary.read_text().splitlines())
    words = [word for word in entries if word.isalpha() and 3 <= len(word) <= 7]
    utterances = []
    with tempfile.NamedTemporaryFile(suffix=".wav") as audio:
        for index in range(count):
            voice = FLITE_VOICES[index % len(FLITE_VOICES)]
            pace = f"duration_stretch={random.uniform(0.8, 1.5):.2f}"
            command = ["flite", "-voice", voice, "--setf", pace, "-psdur", "-o", audio.name]
            printed = subprocess.check_output([*command, "-t", _sentence(words, random)], text=True)
            names, ends_s = zip(*(entry.split(":") for entry in printed.split()))
            phonemes = [phoneme_index(name) for name in names]
            starts_s = [0.0, *map(float, ends_s[:-1])]
            samples = _decode(Path(audio.name))
            utterances.append(Utterance(samples, phonemes, starts_s, Style.SYNTHESISER))
    return utterances
