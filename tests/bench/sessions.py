"""Builds what a studio delivers from a corpus: a script, and one recording of its lines out of
order, among slates, talk, retakes and false starts. It keeps where each right take lies."""

import json
import math
import random
import re
import subprocess
import wave
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from .judge import corpus
from .workshop import Row

RATE_HZ = 16000
_FRAME = RATE_HZ // 100
_SPEECH_DB, _SOUND_DB = -25, -40  # against a clip's loudest frame
_RETAKEN, _FALSELY_STARTED, _LEFT_OUT, _TALKED_OVER = 1 / 3, 1 / 4, 1 / 10, 1 / 2


class Sound(NamedTuple):
    """A stretch of a session, in seconds. A cut must hold its speech, and may hold its sound."""

    words: str  # "" for anything but a complete reading
    is_chosen: bool
    sound_start: float
    speech_start: float
    speech_end: float
    sound_end: float


@dataclass(frozen=True)
class Session:
    folder: Path

    @property
    def recording(self) -> Path:
        return self.folder / "session.wav"

    @property
    def script(self) -> Path:
        return self.folder / "script.tsv"

    def sounds(self) -> list[Sound]:
        return [Sound(*fields) for fields in json.loads((self.folder / "sounds.json").read_text())]


def words_of(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.lower()))


@cache
def _decoded(path: str, speed: float = 1) -> bytes:
    form = ["-t", "raw", "-r", str(RATE_HZ), "-c", "1", "-b", "16", "-e", "signed"]
    effects = ["gain", "-n", "-6", "speed", str(speed)]
    return subprocess.check_output(["sox", "-V1", "-R", path, *form, "-", *effects])


@cache
def _extents(clip: bytes) -> tuple[float, float, float, float]:
    samples = array("h", clip)
    starts = range(0, len(samples), _FRAME)
    levels = [math.hypot(*samples[start : start + _FRAME]) for start in starts]
    loudest = max(levels)
    speech, sound = (
        [frame / 100 for frame, level in enumerate(levels) if level >= loudest * 10 ** (db / 20)]
        for db in (_SPEECH_DB, _SOUND_DB)
    )
    return sound[0], speech[0], speech[-1] + 0.01, sound[-1] + 0.01


def _broken_off(clip: bytes, share: float) -> bytes:
    _, start_s, end_s, _ = _extents(clip)
    samples = array("h", clip)[: int(RATE_HZ * (start_s + share * (end_s - start_s)))]
    for index in range(1, min(_FRAME, len(samples))):
        samples[-index] = samples[-index] * index // _FRAME
    return samples.tobytes()


def _slates(folder: Path) -> list[str]:
    texts = ["Take two.", "Scene four, take one.", "Okay, once more please.", "Good. Next one."]
    for index, text in enumerate(texts):
        subprocess.run(["flite", "-voice", "rms", "-t", text, folder / f"{index}.wav"], check=True)
    return [str(folder / f"{index}.wav") for index in range(len(texts))]


def _readings(chance: random.Random, versions: list[Row]) -> list[tuple[str, bytes]]:
    """A retake is another recording of the words where the corpus has one."""
    words = words_of(versions[0]["text"])
    paths = [line["audio"] for line in chance.sample(versions, len(versions))]
    readings = [(words, _decoded(paths[0]))]
    if chance.random() < _RETAKEN:
        speed = 1 if len(paths) > 1 else chance.choice([0.95, 1.05])
        readings.insert(0, (words, _decoded(paths[-1], speed)))
    if chance.random() < _FALSELY_STARTED:
        false_start = _broken_off(readings[0][1], chance.uniform(0.3, 0.6))
        readings.insert(chance.randint(0, len(readings)), ("", false_start))
    return readings


def _record(folder: Path, clips: list[tuple[str, bytes]], chance: random.Random) -> None:
    hiss = array("h", chance.choices(range(-6, 7), k=2 * RATE_HZ)).tobytes()
    last_reading = {words: index for index, (words, _) in enumerate(clips) if words}
    sounds = []
    with wave.open(str(Session(folder).recording), "wb") as recording:
        recording.setparams((1, 2, RATE_HZ, 0, "NONE", ""))
        for index, (words, clip) in enumerate(clips):
            recording.writeframes(hiss[: 2 * int(RATE_HZ * chance.uniform(0.3, 1.2))])
            times = (recording.tell() / RATE_HZ + time_s for time_s in _extents(clip))
            sounds.append(Sound(words, last_reading.get(words) == index, *times))
            recording.writeframes(clip)
    (folder / "sounds.json").write_text(json.dumps(sounds))


def write_session(folder: Path, lines: Sequence[Row], seed: int, is_in_order: bool = False) -> None:
    """A fifth of the corpus's texts are kept out of the script, as the talk between takes."""
    folder.mkdir()
    chance = random.Random(seed)
    versions: dict[str, list[Row]] = {}
    for line in lines:
        versions.setdefault(words_of(line["text"]), []).append(line)
    texts = chance.sample(list(versions.values()), len(versions))
    unscripted, scripted = texts[: len(texts) // 5], texts[len(texts) // 5 :]
    talk = [line["audio"] for group in unscripted for line in group]
    slates = _slates(folder)
    groups: list[list[tuple[str, bytes]]] = []
    read = chance.sample(scripted, round(len(scripted) * (1 - _LEFT_OUT)))
    for group in sorted(read, key=scripted.index) if is_in_order else read:
        readings = _readings(chance, group)
        if len(readings) > 1 and chance.random() < 0.3:  # picked up at another time
            groups.insert(chance.randint(0, len(groups)), [readings.pop(0)])
        if chance.random() < _TALKED_OVER:
            readings.insert(0, ("", _decoded(chance.choice(chance.choice([talk, talk, slates])))))
        groups.append(readings)
    _record(folder, [clip for group in groups for clip in group], chance)
    script = [
        dict(id=f"line_{index}", language=group[0]["language"], text=group[0]["text"])
        for index, group in enumerate(scripted)
    ]
    corpus.write_table(Session(folder).script, script)
