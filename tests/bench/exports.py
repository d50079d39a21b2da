"""What the other formats cost, and whether the drawn mouth closes where people's labels say."""

import bisect
import shutil
import time
from functools import partial
from pathlib import Path

from .forms import converted
from .judge import corpus
from .table import Table, at_least, at_most
from .workshop import Command, Row, Workshop, located_lines, repeated, run

_FORMATS = ("json", "textgrid", "rhubarb-tsv", "rhubarb-json", "rhubarb-xml", "moho", "oculus")
_MOST_ADDED_PCT = dict.fromkeys(_FORMATS, 10) | {"curves": 15, "curves --rig arkit": 15, "vrma": 15}
_LINE_COUNT = 500
_ROUNDS = 7


def print_closures(shop: Workshop) -> None:
    english, folder = shop.corpus("english"), shop.scratch / "shapes"
    run([shop.program, "generate", "-q", english / "lines.tsv", "-f", "rhubarb-tsv", "-o", folder])
    closed = []
    for name, labels in corpus.labels(english).items():
        rows = [row.split("\t") for row in (folder / f"{name}.tsv").read_text().splitlines()]
        starts_ms = [round(1000 * float(start)) for start, _ in rows]
        for label in labels:
            if label.phoneme in ("p", "b", "m"):
                index = bisect.bisect_right(starts_ms, (label.start_ms + label.end_ms) / 2) - 1
                closed.append(rows[index][1] == "A")
    figures = dict(closures=len(closed), shape_a_pct=100 * sum(closed) / len(closed))
    Table("Drawn closures", *figures).add("english", figures, shape_a_pct=at_least(95))


def _writing_s(folder: Path, contents: list[bytes]) -> float:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    start = time.process_time()
    for index, content in enumerate(contents):
        (folder / str(index)).write_bytes(content)
    return time.process_time() - start


def _sound_writing_s(folder: Path, lines: list[Row]) -> float:
    """What it costs to write the recordings' bytes, beyond making a file for each."""
    sounds = [Path(line["audio"]).read_bytes() for line in lines]
    whole_s, least_s = (
        min(_writing_s(folder, contents) for _ in range(_ROUNDS))
        for contents in (sounds, [sound[:1] for sound in sounds])
    )
    return whole_s - least_s


def _print_added(shop: Workshop, title: str, speech: Path, limits_pct: dict[str, int]) -> None:
    """Formats take turns, so that a slow spell of the machine does not fall on just one."""
    lines = repeated(located_lines(speech), _LINE_COUNT)
    sheet = shop.sheet(lines)
    folder = shop.scratch / "exported"
    generate: Command = [shop.program, "generate", "-q", "-j", "1", sheet]
    commands = {"lipsync": generate}
    commands |= {name: [*generate, "-f", *name.split(), "-o", folder] for name in limits_pct}
    clear = partial(shutil.rmtree, folder, ignore_errors=True)
    rounds = [
        {name: shop.cost(command, 1, clear).cpu_s for name, command in commands.items()}
        for _ in range(_ROUNDS)
    ]
    best_s = {name: min(times[name] for times in rounds) for name in commands}
    if "source" in best_s:
        best_s["source, writing sound aside"] = best_s["source"] - _sound_writing_s(folder, lines)
    table = Table(f"Exports of {_LINE_COUNT} {title}", "cpu_ms", "added_pct")
    for name, cpu_s in best_s.items():
        figures = dict(cpu_ms=1000 * cpu_s, added_pct=100 * (cpu_s / best_s["lipsync"] - 1))
        table.add(name, figures, added_pct=at_most(limits_pct.get(name.split(",")[0], 0)))


def print_exports(shop: Workshop) -> None:
    """source is timed on recordings that it only copies, since converting them is a job apart."""
    _print_added(shop, "lines", shop.english(), _MOST_ADDED_PCT)
    playable = converted(shop, shop.english(), "22.05 kHz")
    _print_added(shop, "WAVs at 22.05 kHz", playable, {"source": 15})
