"""Time and peak memory through each way in, on speech that nothing was fitted on."""

import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from . import forms, growth, synthesis
from .table import Table, at_most
from .workshop import Command, Row, Workshop, located_lines, repeated, run

_EXPORTS = ("json", "textgrid", "rhubarb-tsv", "rhubarb-json", "rhubarb-xml", "moho", "oculus")
_LARGE_LINES = 500


class Way(NamedTuple):
    label: str
    command: Command
    recordings: list[str]
    output: Path | None = None  # removed before each run
    has_target: bool = True  # not where decoding or the larger network is the cost


def _seconds(recordings: list[str]) -> float:
    return float(subprocess.check_output(["soxi", "-V1", "-T", "-D", *recordings]))


def _remove(path: Path | None) -> None:
    if path and path.is_dir():
        shutil.rmtree(path)
    elif path:
        path.unlink(missing_ok=True)


def _write_mod(lines: list[Row], mod: Path) -> Path:
    """Returns its voice folder, where each recording also has its transcript beside it."""
    _remove(mod)
    voices = mod / "sound" / "vo_english"
    voices.mkdir(parents=True)
    with (mod / "sound" / "bench.sndshd").open("w") as shaders:
        for line in lines:
            name, text = line["name"], line["text"]
            shutil.copy(line["audio"], voices / f"{name}.wav")
            (voices / f"{name}.txt").write_text(text)
            shaders.write(f'sound {name}\n{{\n\tdescription "{text}"\n\tsound/vo/{name}\n}}\n')
    return voices


def _ways(shop: Workshop, count: int) -> Iterator[Way]:
    """Each way's files last until the next is asked for. The first is the yardstick."""
    generate: Command = [shop.program, "generate", "-q", "-j", "1"]
    output, mod = shop.scratch / "output", shop.scratch / "mod"

    def lines_of(folder: Path) -> list[Row]:
        return repeated(located_lines(folder), count)

    def by_sheet(label: str, lines: list[Row], *options: str | Path) -> Way:
        command = [*generate, shop.sheet(lines), *options]
        return Way(label, command, [line["audio"] for line in lines], output)

    lines = lines_of(shop.synthesised())
    sheet = by_sheet("sheet", lines)
    yield sheet
    if count == 1:
        command = [*generate, lines[0]["audio"], "-t", lines[0]["text"]]
        yield sheet._replace(label="recording", command=command)
    else:
        long = shop.scratch / "long.wav"
        growth.join(shop.synthesised(), 30, long)
        yield Way("recording of 30 minutes", [*generate, long], [str(long)])
    yield sheet._replace(label="folder", command=[*generate, _write_mod(lines, mod)])
    yield Way("mod", [*generate, mod], sheet.recordings, mod / "lipsync")
    yield Way("mod, with nothing to do", [*generate, mod], sheet.recordings)
    for label, form in ("48 kHz WAV", "48 kHz"), ("44.1 kHz Ogg Vorbis", "Ogg Vorbis"):
        converted = lines_of(forms.converted(shop, shop.synthesised(), form))
        yield by_sheet(label, converted)._replace(has_target=False)
    yield by_sheet("French", lines_of(shop.prepared("french", synthesis.write_french)))
    silent = [{**line, "text": ""} for line in lines]
    yield by_sheet("no transcript", silent)._replace(has_target=False)

    # The game does not play 16 kHz, which lint would report of every line.
    _write_mod(lines_of(forms.converted(shop, shop.synthesised(), "22.05 kHz")), mod)
    run([*generate, mod])
    yield Way("lint", [shop.program, "lint", mod], sheet.recordings)
    preview: Command = [shop.program, "preview", "-q", "-j", "1", shop.sheet(lines), "-o", output]
    yield sheet._replace(label="preview", command=preview)
    for name in _EXPORTS:
        yield by_sheet(f"export as {name}", lines, "-f", name, "-o", output)
    arguments = [line[column] for line in lines for column in ("audio", "text")]
    client = shop.program.parent / "tests" / "bench" / "library_client"
    yield sheet._replace(label="library", command=[client, *arguments])


def print_ways(shop: Workshop) -> None:
    for count, rounds in (1, 10), (_LARGE_LINES, 3):
        title = f"Each way in, {count} line{'s' if count > 1 else ''}, one thread"
        table = Table(title, "audio_s", "cpu_ms", "ms_per_minute", "over_sheet", "MB")
        sheet_rate = 0.0
        for way in _ways(shop, count):
            cost = shop.cost(way.command, rounds, lambda: _remove(way.output))
            audio_s = _seconds(way.recordings)
            rate = 60_000 * cost.cpu_s / audio_s
            sheet_rate = sheet_rate or rate
            figures = dict(audio_s=audio_s, cpu_ms=1000 * cost.cpu_s, ms_per_minute=rate)
            figures.update(over_sheet=rate / sheet_rate, MB=cost.peak_mb)
            targets = dict(over_sheet=at_most(2)) if way.has_target else {}
            table.add(way.label, figures, **targets)
