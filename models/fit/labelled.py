"""Speech that comes with its boundaries: placed by people, or known to a synthesiser."""

import csv
import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path

from numpy.random import Generator

from bridge import Bridge
from utterance import Labeller, Utterance, phoneme_index, utterance_of

FLITE_VOICES = ("awb", "rms", "slt", "kal16")

# Where one sign stands for two phonemes, each gets half of its time.
_CZECH = {
    "#": "SIL", "_": "SIL", "a": "AA", "a:": "AA", "c": "T S", "c~": "CH", "ch": "HH", "ch*": "HH",
    "d~": "D", "dz": "D Z", "dz~": "JH", "e": "EH", "e:": "EH", "i": "IH", "i:": "IY", "j": "Y",
    "n*": "NG", "n~": "N", "o": "AO", "o:": "AO", "r~": "ZH", "r~*": "SH", "s~": "SH", "t~": "T",
    "u": "UW", "u:": "UW", "z~": "ZH",
}  # fmt: skip


def rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def corpus(folder: Path, bridge: Bridge, labeller: Labeller) -> dict[str, Utterance]:
    """One with a lines.tsv and a labels.tsv."""
    labels = defaultdict(list)
    for row in rows(folder / "labels.tsv"):
        labels[row["name"]].append((phoneme_index(row["phoneme"]), float(row["start_ms"]) / 1000))
    return {
        line["name"]: utterance_of(
            bridge.decode(folder / line["audio"]), labels[line["name"]], labeller
        )
        for line in rows(folder / "lines.tsv")
    }


def czech_words(folder: Path, bridge: Bridge) -> list[Utterance]:
    utterances = []
    for path in sorted(folder.glob("lab/*.lab")):
        labels, start_s = [], 0.0
        for line in path.read_text().partition("#\n")[2].splitlines():
            end, _, sign = line.split()
            names = _CZECH.get(sign, sign).split()
            share_s = (float(end) - start_s) / len(names)
            labels += [(phoneme_index(name), start_s + i * share_s) for i, name in enumerate(names)]
            start_s = float(end)
        samples = bridge.decode(folder / "wav" / f"{path.stem}.wav")
        utterances.append(utterance_of(samples, labels, Labeller.CZECH_PHONETICIANS))
    return utterances


def synthesised(texts: list[str], bridge: Bridge, random: Generator) -> list[Utterance]:
    """English for the first network to start from."""
    utterances = []
    with tempfile.NamedTemporaryFile(suffix=".wav") as audio:
        for index, text in enumerate(texts):
            voice = FLITE_VOICES[index % len(FLITE_VOICES)]
            pace = f"duration_stretch={random.uniform(0.8, 1.4):.2f}"
            command = ["flite", "-voice", voice, "--setf", pace, "-psdur", "-o", audio.name]
            printed = subprocess.check_output([*command, "-t", text], text=True)
            names, ends_s = zip(*(entry.split(":") for entry in printed.split()))
            labels = list(zip(map(phoneme_index, names), [0.0, *map(float, ends_s)]))
            samples = bridge.decode(Path(audio.name))
            utterances.append(utterance_of(samples, labels, Labeller.SYNTHESISER))
    return utterances
