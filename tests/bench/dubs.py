"""Mods over a base game of retail's size: archives, --base, --mod, lint and pack."""

import random
import shutil
import zipfile
from collections.abc import Iterator
from pathlib import Path

from . import synthesis
from .judge.degrade import sox
from .table import Table, Target, at_most
from .workshop import Command, Row, Workshop, located_lines, repeated

_LANGUAGES = ("english", "french", "italian", "spanish", "russian", "polish")
_SHADERS, _VOICE_SHADERS, _DECLARATIONS, _FILES = 5500, 3672, 2300, 45
_ENTRIES, _ARCHIVES, _OTHER_TEXTS = 30_000, 25, 5000
_CONVERTED_LINES = 200
_WORDS = "<Move> m6x UW21y v8q <to> t9q UW7y <the> DH8q AH4z <gate> g8v EY10v t12p x10a "


def _sample(number: int) -> str:
    return f"level_{number % _FILES}/line_{number}"


def _shader(number: int, chance: random.Random) -> str:
    is_voice = number < _VOICE_SHADERS
    sample = f"sound/{'vo' if is_voice else 'effects'}/{_sample(number)}"
    shake = "" if is_voice else f"\tshakeData 0 {''.join(chance.choices('abcdefg', k=500))}\n"
    return (
        f'sound line_{number}\n{{\n\tdescription "Move to the gate, {number}."\n\tminDistance 80\n'
        f"\tmaxDistance 600\n\tvolumeDb 0\n\tonDemand\n{shake}\t{sample}\n}}\n"
    )


def _declaration(number: int) -> str:
    """One in a hundred has a duration of three digits, which is an error to lint."""
    visemes = _WORDS * 3 + ("x100a " if number % 100 == 45 else "")
    tracks = "".join(f'\tvisemes "{language}" "{visemes}"\n' for language in _LANGUAGES)
    return (
        f'lipSync line_{number}\n{{\n\tdescription "{{furrow}} Move to the gate, {number}."\n'
        f'\ttext "#str_{300001 + number}"\n{tracks}}}\n'
    )


def _language_file(first_number: int, texts: list[str]) -> str:
    pairs = (f'"#str_{first_number + index}" "{text}"\n' for index, text in enumerate(texts))
    return f"{{\n{''.join(pairs)}}}\n"


def _base_files() -> Iterator[tuple[str, str]]:
    """The recordings are empty, as a dub never opens the base game's."""
    chance = random.Random(1)
    for file in range(_FILES):
        shaders = (_shader(number, chance) for number in range(file, _SHADERS, _FILES))
        yield f"sound/level_{file}.sndshd", "".join(shaders)
        declarations = map(_declaration, range(file, _DECLARATIONS, _FILES))
        yield f"lipsync/map_{file}.lipsync", "".join(declarations)
    for language in _LANGUAGES:
        lines = [f"Move to the gate, {number}." for number in range(_VOICE_SHADERS)]
        yield f"strings/{language}_lips.lang", _language_file(300001, lines)
        others = [f"The text of menu item {number}" for number in range(_OTHER_TEXTS)]
        yield f"strings/{language}_guis.lang", _language_file(200000, others)
        for number in range(_VOICE_SHADERS):
            yield f"sound/vo_{language}/{_sample(number)}.ogg", ""


def _write_base(folder: Path) -> None:
    files = list(_base_files())
    files += [(f"textures/set_{n % 99}/{n}.dds", "") for n in range(_ENTRIES - len(files))]
    folder.mkdir()
    for number in range(_ARCHIVES):
        with zipfile.ZipFile(folder / f"pak{number:03}.pk4", "w", zipfile.ZIP_DEFLATED) as archive:
            for name, text in files[number::_ARCHIVES]:
                archive.writestr(name, text)


def _converted(lines: list[Row], folder: Path, suffix: str, *form: str) -> list[Row]:
    folder.mkdir()
    for line in lines:
        sox(Path(line["audio"]), *form, folder / f"{line['name']}.{suffix}")
    return [{**line, "audio": str(folder / f"{line['name']}.{suffix}")} for line in lines]


def _write_dub(lines: list[Row], dub: Path) -> None:
    shutil.rmtree(dub, ignore_errors=True)
    for number, line in enumerate(lines):
        path = dub / f"sound/vo_french/{_sample(number)}.ogg"
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(line["audio"], path)
    (dub / "strings").mkdir()
    texts = _language_file(300001, [line["text"] for line in lines])
    (dub / "strings/french_mine.lang").write_text(texts, encoding="cp1252")


def print_dubs(shop: Workshop) -> None:
    base: Command = ["-q", "--base", shop.prepared("q4base", _write_base)]
    dub, archive = shop.scratch / "dub", shop.scratch / "dub.pk4"
    spoken = located_lines(shop.prepared("french", synthesis.write_french))
    oggs = _converted(spoken, shop.scratch / "ogg", "ogg", "-r", "44100")
    studio = _converted(spoken, shop.scratch / "studio", "wav", "-r", "48000", "-b", "24")
    generate: Command = [shop.program, "generate", "-j", "1"]
    for count, rounds in (1, 5), (_DECLARATIONS, 2):
        title = f"A dub of {count} line{'s' if count > 1 else ''}, one thread"
        table = Table(title, "cpu_ms", "MB", "pct_of_sheet")
        lines = repeated(oggs, count)
        sheet = shop.cost([*generate, "-q", shop.sheet(lines)], rounds)

        def add(label: str, command: Command, made: Path | None, **targets: Target) -> None:
            cost = shop.cost(command, rounds, lambda: shutil.rmtree(made, True) if made else None)
            share = 100 * cost.cpu_s / sheet.cpu_s
            figures = dict(cpu_ms=1000 * cost.cpu_s, MB=cost.peak_mb, pct_of_sheet=share)
            table.add(label, figures, **targets)

        table.add("a sheet, with no game", dict(cpu_ms=1000 * sheet.cpu_s, MB=sheet.peak_mb))
        _write_dub(lines, dub)
        small = dict(cpu_ms=at_most(500), MB=at_most(100))
        targets = small if count == 1 else dict(pct_of_sheet=at_most(120))
        add("generate", [*generate, dub, *base], dub / "lipsync", **targets)
        add("with nothing to do", [*generate, dub, *base], None)
        add("lint", [shop.program, "lint", dub, *base], None)
        add("pack", [shop.program, "pack", dub, "-o", archive, *base], None)
        add("lint of the archive", [shop.program, "lint", archive, *base], None)
        delivered = shop.sheet(repeated(studio, min(count, _CONVERTED_LINES)))
        deliver: Command = [*generate, delivered, "--mod", dub, *base]
        add(f"--mod, {min(count, _CONVERTED_LINES)} at 48 kHz", deliver, dub)
        add("the same with nothing to do", deliver, None)
