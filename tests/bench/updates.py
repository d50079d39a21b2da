"""Strings from other tools, and runs with nothing to do."""

import json
import random
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

from .judge import corpus
from .judge.decl import Segment
from .table import Table, at_least, at_most
from .workshop import Row, Timelines, Workshop, located_lines, run

_ROUNDS = 3
_MAX_TOKEN_CS = 99


def _string(timeline: list[Segment], move_cs: Callable[[], int]) -> str:
    tokens, start_cs = [], 0
    for segment in timeline:
        end_cs = round(segment.end_ms / 10) + (0 if segment is timeline[-1] else move_cs())
        while start_cs < end_cs:
            length_cs = min(end_cs - start_cs, _MAX_TOKEN_CS)
            tokens.append(f"{segment.phoneme}{length_cs}m ")
            start_cs += length_cs
    return "".join(tokens)


def _kept_pct(shop: Workshop, lines: list[Row], strings: Timelines, most_cs: int) -> float:
    chance = random.Random(1)
    output, report = shop.scratch / "theirs.lipsync", shop.scratch / "report.json"
    kept = 0
    for _ in range(_ROUNDS):
        with output.open("w") as file:
            for line in lines:
                string = _string(strings[line["name"]], lambda: chance.randint(-most_cs, most_cs))
                name, language = line["name"], line["language"]
                file.write(f'lipSync {name} {{ visemes "{language}" "{string}" }}\n')
        run([shop.program, "generate", shop.sheet(lines), "-o", output, "--report", report])
        kept += sum(line["status"] == "kept" for line in json.loads(report.read_text())["lines"])
    return 100 * kept / (_ROUNDS * len(lines))


def _dubbed(shop: Workshop, lines: list[Row], strings: Timelines) -> list[Row]:
    """Each line with another's recording and text, cut or padded to its own length."""
    chance = random.Random(1)
    dubs = []
    for line in lines:
        other = chance.choice([row for row in lines if row["text"] != line["text"]])
        path = shop.scratch / f"{line['name']}.wav"
        length_s = str(strings[line["name"]][-1].end_ms / 1000)
        run(["sox", other["audio"], path, "pad", "0", length_s, "trim", "0", length_s])
        dubs.append({**other, "name": line["name"], "audio": str(path)})
    return dubs


def print_foreign(shop: Workshop) -> None:
    table = Table("Strings with no stamp that are kept", "moved_pct", "labels_pct", "dubbed_pct")
    for name in "english", "german", "aliens", "soldiers":
        lines = located_lines(shop.corpus(name))
        ours = shop.generate(lines).timelines
        figures = dict(
            moved_pct=_kept_pct(shop, lines, ours, 4),
            dubbed_pct=_kept_pct(shop, _dubbed(shop, lines, ours), ours, 0),
        )
        if (shop.corpus(name) / "labels.tsv").exists():
            figures["labels_pct"] = _kept_pct(shop, lines, corpus.labels(shop.corpus(name)), 4)
        table.add(name, figures, moved_pct=at_least(98), dubbed_pct=at_most(2))


def _write_mod(shop: Workshop, root: Path, count: int) -> None:
    """A mod with a recording, a shader, a declaration and a subtitle in a file each, many times."""
    for folder in "sound/vo_english", "lipsync", "strings":
        (root / folder).mkdir(parents=True)
    line = located_lines(shop.synthesised())[0]
    for index in range(count):
        name, reference = f"vo_{index}", f"#str_{700000 + index}"
        recording = root / f"sound/vo_english/{index}{Path(line['audio']).suffix}"
        recording.symlink_to(line["audio"])
        (root / f"sound/{name}.sndshd").write_text(f"{name} {{ sound/vo/{index} }}")
        (root / f"lipsync/{name}.lipsync").write_text(f'lipSync {name} {{ text "{reference}" }}')
        (root / f"strings/english_{name}.lang").write_text(f'{{ "{reference}" "{line["text"]}" }}')
    subprocess.run([shop.program, "generate", "-q", root], check=True)


def print_idle(shop: Workshop) -> None:
    table = Table("A mod with nothing to do", "cpu_ms", "us_per_line", "peak_mb")
    for count in 500, 5000:
        root = shop.scratch / "mod"
        _write_mod(shop, root, count)
        cost = shop.cost([shop.program, "generate", root, "--check", "--model", "nowhere"], 4)
        figures = dict(
            cpu_ms=1000 * cost.cpu_s, us_per_line=1e6 * cost.cpu_s / count, peak_mb=cost.peak_mb
        )
        table.add(f"{count} files of each kind", figures)
        shutil.rmtree(root)
    _print_idle_sheet(shop)


def _print_idle_sheet(shop: Workshop) -> None:
    table = Table("A sheet with nothing to do, with --strings and --shaders", "cpu_ms", "peak_mb")
    line = located_lines(shop.synthesised())[0]
    root = shop.scratch / "mod"
    voices = root / "sound/vo_english"
    voices.mkdir(parents=True)
    rows = []
    for index in range(4000):
        recording = voices / f"{index}{Path(line['audio']).suffix}"
        recording.symlink_to(line["audio"])
        rows.append({**line, "name": f"vo_{index}", "audio": str(recording)})
    command: list[str | Path] = [shop.program, "generate", "-q", shop.sheet(rows)]
    command += ["-o", root / "lipsync/a.lipsync", "--strings", root / "strings/a.lang"]
    command += ["--shaders", root / "sound/a.sndshd"]
    subprocess.run(command, check=True)
    cost = shop.cost([*command, "--check", "--model", "nowhere"], 4)
    table.add("4000 rows", dict(cpu_ms=1000 * cost.cpu_s, peak_mb=cost.peak_mb))
    shutil.rmtree(root)
