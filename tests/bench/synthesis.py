"""Corpora spoken by flite and eSpeak NG, on which nothing was fitted."""

import subprocess
from pathlib import Path

from .judge import corpus
from .judge.decl import PHONEMES
from .judge.degrade import sox

_VOICES = ("rms", "slt", "awb", "kal16")
_FLITE_NAMES = {phoneme.lower(): phoneme for phoneme in PHONEMES} | {
    "pau": "x",
    "ax": "AH",
    "hh": "h",
    "jh": "j",
}


def _sentences(language: str) -> list[str]:
    return Path(__file__).with_name(f"{language}.txt").read_text(encoding="utf-8").splitlines()


def write_english(folder: Path) -> None:
    """Labelled with the times that flite prints."""
    folder.mkdir()
    lines, labels = [], []
    for voice in _VOICES:
        for index, text in enumerate(_sentences("english")):
            name = f"{voice}_{index}"
            command = ["flite", "-psdur", "-voice", voice, "-t", text, "-o", f"{name}.wav"]
            start_ms = "0"
            for entry in subprocess.check_output(command, cwd=folder, text=True).split():
                phone, end_s = entry.split(":")
                end_ms = f"{1000 * float(end_s):.0f}"
                phoneme = _FLITE_NAMES[phone]
                labels.append(dict(name=name, phoneme=phoneme, start_ms=start_ms, end_ms=end_ms))
                start_ms = end_ms
            lines.append(dict(name=name, audio=f"{name}.wav", text=text, language="english"))
    corpus.write_table(folder / "lines.tsv", lines)
    corpus.write_table(folder / "labels.tsv", labels)


def write_french(folder: Path) -> None:
    folder.mkdir()
    lines = []
    for index, text in enumerate(_sentences("french")):
        name, spoken = f"french_{index}", folder / "spoken.wav"
        subprocess.run(["espeak-ng", "-v", "fr", "-s", "150", "-w", spoken, text], check=True)
        sox(spoken, folder / f"{name}.wav", "gain", -3, "rate", 16000)
        spoken.unlink()
        lines.append(dict(name=name, audio=f"{name}.wav", text=text, language="french"))
    corpus.write_table(folder / "lines.tsv", lines)
