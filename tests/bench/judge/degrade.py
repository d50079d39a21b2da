"""Copies a labelled corpus through the treatments that game voices get, keeping the labels true."""

import subprocess
from pathlib import Path
from typing import NamedTuple

from . import corpus


class Treatment(NamedTuple):
    effects: str = ""
    noise_db: float | None = None
    stretch: float = 1.0
    lead_ms: int = 0
    rate: int = 22050


TREATMENTS = {
    "radio": Treatment("sinc 400-3400 gain -n -3 overdrive 20 0", noise_db=-22),
    "battle": Treatment(noise_db=-8),
    "hall": Treatment("reverb 70 50 80"),
    "monster": Treatment("speed 0.75", stretch=1 / 0.75),
    "lowrate": Treatment(rate=8000),
    "padded": Treatment("pad 3 2", lead_ms=3000, rate=44100),
}


def sox(*arguments: object) -> str:
    command = ["sox", "-V1", "-R", "-D", *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, text=True).stderr


def _rms(audio: Path) -> float:
    report = sox(audio, "-n", "stat").splitlines()
    return float(next(line for line in report if line.startswith("RMS     amplitude")).split()[-1])


def _add_noise(audio: Path, relative_db: float) -> None:
    noise, mixed = audio.with_suffix(".noise.wav"), audio.with_suffix(".mixed.wav")
    sox(audio, noise, "synth", "pinknoise")
    sox(
        "-m",
        "-v",
        1,
        audio,
        "-v",
        _rms(audio) / _rms(noise) * 10 ** (relative_db / 20),
        noise,
        mixed,
    )
    noise.unlink()
    mixed.replace(audio)


def write(source: Path, treatment: Treatment, target: Path) -> None:
    target.mkdir(parents=True)
    lines = corpus.lines(source)
    for line in lines:
        audio = target / f"{line['name']}.wav"
        effects = [
            "gain",
            "-n",
            "-9",
            *treatment.effects.split(),
            "rate",
            treatment.rate,
            "gain",
            "-n",
            "-6",
        ]
        sox(source / line["audio"], "-b", 16, "-c", 1, audio, *effects)
        if treatment.noise_db is not None:
            _add_noise(audio, treatment.noise_db)
        line["audio"] = audio.name
    corpus.write_table(target / "lines.tsv", lines)

    def moved(time_ms: float) -> str:
        return f"{time_ms * treatment.stretch + treatment.lead_ms:.1f}"

    labels = [
        {
            "name": name,
            "phoneme": s.phoneme,
            "start_ms": moved(s.start_ms),
            "end_ms": moved(s.end_ms),
        }
        for name, timeline in corpus.labels(source).items()
        for s in timeline
    ]
    corpus.write_table(target / "labels.tsv", labels)
