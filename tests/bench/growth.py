"""How time, memory and accuracy hold up on long recordings and large batches."""

import itertools
import random
import wave
from array import array
from pathlib import Path
from typing import NamedTuple

from . import forms
from .judge import corpus, decl, timing
from .judge.decl import Segment
from .table import Table, at_least, at_most
from .workshop import Command, Cost, Workshop, located_lines, repeated, run

_RATE_HZ = 16000
_LINES_BETWEEN_PAUSES = 20


class Placement(NamedTuple):
    name: str
    start_ms: float
    end_ms: float


def _pauses() -> list[bytes]:
    """A minute of faint hiss, and one of digital silence."""
    hiss = array("h", random.Random(1).choices(range(-4, 5), k=60 * _RATE_HZ)).tobytes()
    return [hiss, bytes(len(hiss))]


def join(source: Path, minutes: int, target: Path, paused: bool = False) -> list[Placement]:
    """Repeats a corpus of plain WAV files as one recording, with its transcript beside it."""
    placements: list[Placement] = []
    texts = []
    pauses = itertools.cycle(_pauses() if paused else [b""])
    with wave.open(str(target), "wb") as joined:
        joined.setparams((1, 2, _RATE_HZ, 0, "NONE", ""))
        for line in itertools.cycle(located_lines(source)):
            start_ms = 1000 * joined.tell() / _RATE_HZ
            if start_ms >= minutes * 60_000:
                break
            with wave.open(line["audio"]) as part:
                joined.writeframes(part.readframes(part.getnframes()))
            placements.append(Placement(line["name"], start_ms, 1000 * joined.tell() / _RATE_HZ))
            texts.append(line["text"])
            if len(placements) % _LINES_BETWEEN_PAUSES == 0:
                joined.writeframes(next(pauses))
    target.with_suffix(".txt").write_text("\n".join(texts), encoding="utf-8")
    return placements


def _excerpt(timeline: list[Segment], place: Placement) -> list[Segment]:
    return [
        segment._replace(
            start_ms=max(segment.start_ms, place.start_ms) - place.start_ms,
            end_ms=min(segment.end_ms, place.end_ms) - place.start_ms,
        )
        for segment in timeline
        if segment.end_ms > place.start_ms and segment.start_ms < place.end_ms
    ]


def _print_compressed(shop: Workshop, source: Path) -> None:
    plain = shop.scratch / "long.wav"
    join(source, 30, plain)
    table = Table("30 minutes at 44.1 kHz", "cpu_s", "threads_ratio")
    for extension in "ogg", "flac":
        recording = plain.with_suffix(f".{extension}")
        run(["sox", "-R", plain, "-r", "44100", recording])
        command: Command = [shop.program, "generate", "-q", recording]
        alone, threaded = shop.cost([*command, "-j", "1"], 5), shop.cost(command, 5)
        figures = dict(cpu_s=alone.cpu_s, threads_ratio=alone.wall_s / threaded.wall_s)
        table.add(extension, figures, threads_ratio=at_least(1.7))


def print_long(shop: Workshop) -> None:
    source = forms.converted(shop, shop.english(), "plain")
    labels = corpus.labels(shop.english())
    separate = shop.generate(located_lines(source)).timelines
    recording, output = shop.scratch / "long.wav", shop.scratch / "long.lipsync"
    command: Command = [shop.program, "generate", "-q", recording, "-o", output]
    columns = "paired_pct", "over_20ms_pct", "rise", "cpu_s", "ratio", "threads_ratio", "MB"
    table = Table("Long recordings", *columns)
    for paused in False, True:
        cpu_s = []
        for minutes in 3, 30:
            places = dict(enumerate(join(source, minutes, recording, paused)))
            cost = shop.cost([*command, "-j", "1"], 5, lambda: output.unlink(missing_ok=True))
            threaded = shop.cost(command, 5, output.unlink)
            timeline = decl.segments(decl.read(output)["long"]["english"])
            truths = {str(i): labels[place.name] for i, place in places.items()}
            alone = timing.score(truths, {str(i): separate[p.name] for i, p in places.items()})
            figures = timing.score(
                truths, {str(i): _excerpt(timeline, p) for i, p in places.items()}
            )
            cpu_s.append(cost.cpu_s)
            figures["rise"] = figures["over_20ms_pct"] - alone["over_20ms_pct"]
            figures.update(cpu_s=cost.cpu_s, ratio=cost.cpu_s / cpu_s[0], MB=cost.peak_mb)
            figures["threads_ratio"] = cost.wall_s / threaded.wall_s
            label = f"{minutes} minutes{', with pauses' if paused else ''}"
            table.add(label, figures, rise=at_most(3), ratio=at_most(12), MB=at_most(300))
    _print_compressed(shop, source)


def print_batches(shop: Workshop) -> None:
    lines = located_lines(forms.converted(shop, shop.english(), "plain"))
    table = Table("Large batches", "cpu_s", "wall_s", "ratio", "threads_ratio", "MB")
    command: Command = [shop.program, "generate", "-q", shop.sheet(repeated(lines, 2000))]
    one_thread, small = shop.cost([*command, "-j", "1"], 2), shop.cost(command, 2)
    shop.sheet(repeated(lines, 20000))
    large = shop.cost(command, 1)

    def figures(cost: Cost) -> dict[str, float]:
        return dict(cpu_s=cost.cpu_s, wall_s=cost.wall_s, MB=cost.peak_mb)

    table.add("2,000 lines, one thread", figures(one_thread), MB=at_most(80))
    threaded = {**figures(small), "threads_ratio": one_thread.wall_s / small.wall_s}
    table.add("2,000 lines", threaded, threads_ratio=at_least(1.7), MB=at_most(80))
    grown = {**figures(large), "ratio": large.cpu_s / small.cpu_s}
    table.add("20,000 lines", grown, ratio=at_most(11), MB=at_most(300))
