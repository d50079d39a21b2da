"""The same speech in other forms of audio, against its boundaries as a plain 16 kHz WAV."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from .judge import corpus, timing
from .table import Table, at_least
from .workshop import Timelines, Workshop, located_lines, run


class Form(NamedTuple):
    command: str  # IN and OUT stand for the files
    extension: str = "wav"
    full_quality: bool = True  # at least 16 bits and 16 kHz, with nothing lost


FORMS = {
    "plain": Form("sox IN -b 16 OUT"),
    "24-bit": Form("sox IN -b 24 OUT"),
    "float": Form("sox IN -e float OUT"),
    "FLAC": Form("sox IN OUT", "flac"),
    "AIFF": Form("sox IN OUT", "aiff"),
    "22.05 kHz": Form("sox IN -r 22050 OUT"),
    "44.1 kHz": Form("sox IN -r 44100 OUT"),
    "48 kHz": Form("sox IN -r 48000 OUT"),
    "192 kHz": Form("sox IN -b 24 -r 192000 OUT"),
    "right channel only": Form("sox IN OUT remix 0 1"),
    "opposite phase": Form("sox IN OUT remix 1 1i"),
    "DC offset": Form("sox IN -b 24 OUT gain -6 dcshift 0.2"),
    "DC offset, 44.1 kHz": Form("sox IN -b 24 OUT gain -6 rate 44100 dcshift 0.2"),
    "50 dB down, 24-bit": Form("sox IN -b 24 OUT gain -50"),
    "peak at -30 dB, 16-bit": Form("sox IN OUT gain -n -30", full_quality=False),
    "clipped by 12 dB": Form("sox IN OUT gain -n 12", full_quality=False),
    "8-bit": Form("sox IN -b 8 OUT gain -n -1", full_quality=False),
    "8 kHz": Form("sox IN -r 8000 OUT", full_quality=False),
    "11.025 kHz": Form("sox IN -r 11025 OUT", full_quality=False),
    "Ogg Vorbis": Form("sox IN -r 44100 OUT", "ogg", full_quality=False),
    "Opus": Form("opusenc --quiet IN OUT", "opus", full_quality=False),
    "MP3": Form("lame --quiet --resample 44.1 -b 128 IN OUT", "mp3", full_quality=False),
}


def _write(source: Path, form: Form, target: Path) -> None:
    target.mkdir()
    lines = located_lines(source)
    for line in lines:
        name = f"{line['name']}.{form.extension}"
        files = {"IN": line["audio"], "OUT": str(target / name)}
        repeatable = form.command.replace("sox", "sox -R")
        run([files.get(word, word) for word in repeatable.split()])
        line["audio"] = name
    corpus.write_table(target / "lines.tsv", lines)


def converted(shop: Workshop, source: Path, form: str) -> Path:
    return shop.prepared(f"{source.name} {form}", partial(_write, source, FORMS[form]))


def _agreement(plain: Timelines, other: Timelines) -> dict[str, float]:
    """A boundary that has no counterpart counts as too far."""
    shifts_ms, boundaries = [], 0
    for name, timeline in plain.items():
        first, second = timing.joined_up(timeline), timing.joined_up(other[name])
        boundaries += len(first) - 1
        pairs = timing.pair(first, second).items()
        shifts_ms += [abs(first[i].start_ms - second[j].start_ms) for i, j in pairs if i > 0]
    return {
        f"within_{limit}ms_pct": 100 * sum(shift <= limit for shift in shifts_ms) / boundaries
        for limit in (10, 20)
    }


def print_forms(shop: Workshop) -> None:
    source = converted(shop, shop.english(), "plain")
    plain = shop.generate(located_lines(source)).timelines
    table = Table("Forms of the same speech", "within_10ms_pct", "within_20ms_pct")
    for name, form in list(FORMS.items())[1:]:
        timelines = shop.generate(located_lines(converted(shop, source, name))).timelines
        if form.full_quality:
            table.add(name, _agreement(plain, timelines), within_10ms_pct=at_least(99))
        else:
            table.add(name, _agreement(plain, timelines), within_20ms_pct=at_least(90))
