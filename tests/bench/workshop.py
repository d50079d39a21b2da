"""What every section works with: the program, the corpora, and a folder of prepared inputs."""

import json
import resource
import shutil
import subprocess
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from . import synthesis
from .judge import corpus, degrade, timing, words
from .judge.decl import Segment

Command = Sequence[str | Path]
Row = dict[str, str]
Timelines = dict[str, list[Segment]]


class Result(NamedTuple):
    timelines: Timelines
    figures: dict[str, float]  # suspect_pct, and those of the judge's `words`


class Cost(NamedTuple):
    cpu_s: float
    wall_s: float
    peak_mb: float


def run(command: Command) -> None:
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)


def located_lines(folder: Path) -> list[Row]:
    """A corpus's lines with absolute paths, for a sheet that stands elsewhere."""
    return [{**line, "audio": str(folder / line["audio"])} for line in corpus.lines(folder)]


def spoken_by(folder: Path, *speakers: str) -> list[Row]:
    return [line for line in located_lines(folder) if line["name"].startswith(speakers)]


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

    def _program_for(self, line: Row) -> Path:
        """For a speaker of `english`, one whose offsets were measured on the other speakers."""
        speaker = line["name"].split("_")[0]
        fold = self.program.parent / f"models/fit/without-{speaker}/lipsmith"
        return fold if fold.exists() else self.program

    def generate(self, lines: list[Row], *options: str | Path) -> Result:
        """A line that fails has an empty timeline, which the judge counts as missing."""
        output, report = self.scratch / "out.lipsync", self.scratch / "report.json"
        declarations, suspects = b"", 0
        for program in {self._program_for(line) for line in lines}:
            sheet = self.sheet([line for line in lines if self._program_for(line) == program])
            command: Command = [program, "generate", "-q", sheet, "--report", report, *options]
            process = subprocess.run(command, check=False, capture_output=True)
            if process.returncode != 1:
                process.check_returncode()
            declarations += process.stdout
            suspects += sum(line["suspect"] for line in json.loads(report.read_text())["lines"])
        output.write_bytes(declarations)
        folder = self.sheet(lines).parent
        figures = {**words.score(folder, output), "suspect_pct": 100 * suspects / len(lines)}
        return Result(corpus.timelines(folder, output), figures)

    def judge(self, folder: Path, lines: list[Row] | None = None) -> dict[str, float]:
        """The corpus's figures, or those of `lines` in its stead."""
        dictionary = [
            part for path in folder.glob("*.dict") for part in ("--dictionary", str(path))
        ]
        result = self.generate(lines or located_lines(folder), *dictionary)
        if not (folder / "labels.tsv").exists():
            return result.figures
        labels = corpus.labels(folder)
        truths = {name: labels[name] for name in result.timelines}
        return {**result.figures, **timing.score(truths, result.timelines)}

    def treated(self, name: str, treatment: str) -> Path:
        write = partial(degrade.write, self.corpus(name), degrade.TREATMENTS[treatment])
        return self.prepared(f"{name}-{treatment}", write)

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
