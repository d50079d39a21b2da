"""What every section works with: the program, the corpora, and a folder of prepared inputs."""

import json
import re
import resource
import shutil
import subprocess
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from . import synthesis
from .judge import corpus
from .judge.decl import Segment

Command = Sequence[str | Path]
Row = dict[str, str]
Timelines = dict[str, list[Segment]]


class Result(NamedTuple):
    timelines: Timelines
    suspect_pct: float


class Cost(NamedTuple):
    cpu_s: float
    wall_s: float
    peak_mb: float


def run(command: Command) -> None:
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)


def located_lines(folder: Path) -> list[Row]:
    """A corpus's lines with absolute paths, for a sheet that stands elsewhere."""
    return [{**line, "audio": str(folder / line["audio"])} for line in corpus.lines(folder)]


def repeated(lines: list[Row], count: int) -> list[Row]:
    return [{**lines[index % len(lines)], "name": f"line_{index}"} for index in range(count)]


def _children_cpu_s() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


@dataclass(frozen=True)
class Workshop:
    program: Path
    speech: Path | None
    cache: Path
    scratch: Path
    folds: dict[str, Path]  # for the lines whose names match a regex, a program not fitted on them

    def prepared(self, name: str, make: Callable[[Path], None]) -> Path:
        """The path that `make` wrote, in this run or an earlier one."""
        path = self.cache / name
        if not path.exists():
            unfinished = self.scratch / name
            make(unfinished)
            self.cache.mkdir(parents=True, exist_ok=True)
            shutil.move(unfinished, path)
        return path

    def corpus(self, name: str) -> Path:
        if not self.speech:
            raise FileNotFoundError(f"this section needs the {name} corpus: give SPEECH=FOLDER")
        return self.speech / name

    def synthesised(self) -> Path:
        return self.prepared("synthesised", synthesis.write_english)

    def english(self) -> Path:
        return self.corpus("english") if self.speech else self.synthesised()

    def sheet(self, lines: list[Row]) -> Path:
        corpus.write_table(self.scratch / "lines.tsv", lines)
        return self.scratch / "lines.tsv"

    def _generate_with(self, program: Path, lines: list[Row]) -> tuple[Timelines, int]:
        output, report = self.scratch / "out.lipsync", self.scratch / "report.json"
        command: Command = [program, "generate", "-q", self.sheet(lines), "--report", report]
        process = subprocess.run(command, check=False, capture_output=True)
        if process.returncode != 1:
            process.check_returncode()
        output.write_bytes(process.stdout)
        reported = json.loads(report.read_text())["lines"]
        suspects = sum(bool(line.get("suspect")) for line in reported)
        return corpus.timelines(self.scratch, output), suspects

    def generate(self, lines: list[Row]) -> Result:
        """A line that fails has an empty timeline, which the judge counts as missing."""
        timelines: Timelines = {}
        suspects = 0
        for names, program in (self.folds or {"": self.program}).items():
            if chosen := [line for line in lines if re.match(names, line["name"])]:
                more_timelines, more_suspects = self._generate_with(program, chosen)
                timelines |= more_timelines
                suspects += more_suspects
        if len(timelines) != len(lines):
            raise FileNotFoundError("a speaker is missing from models/fit/folds.txt")
        return Result(timelines, 100 * suspects / len(lines))

    def cost(self, command: Command, rounds: int, reset: Callable[[], None] = lambda: None) -> Cost:
        """The best of `rounds` runs. GNU time takes the memory, since a child of this process
        would count this process's too."""
        peak = self.scratch / "peak_kb"
        cpu_s, wall_s = [], []
        for index in range(rounds):
            reset()
            cpu_start, wall_start = _children_cpu_s(), time.perf_counter()
            run(command if index else ["time", "-f", "%M", "-o", peak, *command])
            wall_s.append(time.perf_counter() - wall_start)
            cpu_s.append(_children_cpu_s() - cpu_start)
        return Cost(min(cpu_s), min(wall_s), int(peak.read_text()) * 1024 / 1e6)
