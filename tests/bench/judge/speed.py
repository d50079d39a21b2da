"""Races the program against Debian's pocketsphinx_batch on the same recordings, in one run."""

import re
import subprocess
import tempfile
import time
from pathlib import Path

from . import corpus, decl

_ROUNDS = 3


def _model_files() -> tuple[Path, Path]:
    listing = subprocess.run(
        ["dpkg", "-L", "pocketsphinx-en-us"], check=True, capture_output=True, text=True
    )
    dictionary = next(Path(path) for path in listing.stdout.split() if path.endswith(".dict"))
    return dictionary.parent / "en-us", dictionary


def _grammar(words: list[str]) -> str:
    steps = "".join(f"TRANSITION {i} {i + 1} 1.0 {word}\n" for i, word in enumerate(words))
    states = f"NUM_STATES {len(words) + 1}\nSTART_STATE 0\nFINAL_STATE {len(words)}\n"
    return f"FSG_BEGIN line\n{states}{steps}FSG_END\n"


def _prepare(source: Path, dictionary: Path, work: Path) -> list[dict[str, str]]:
    """Writes a WAV file and a grammar for each line that the baseline can pronounce."""
    known = {entry.split(" ", 1)[0] for entry in dictionary.read_text().splitlines()}
    usable = []
    for line in corpus.lines(source):
        words = re.findall(r"[\w']+", line["text"].lower())
        if words and known.issuperset(words):
            audio = work / f"{line['name']}.wav"
            subprocess.run(
                ["sox", "-V1", "-D", source / line["audio"], "-r16000", "-c1", "-b16", audio],
                check=True,
            )
            audio.with_suffix(".fsg").write_text(_grammar(words))
            usable.append({**line, "audio": audio.name})
    return usable


def _best_seconds(commands: list[list[str | Path]], work: Path) -> list[float]:
    """Alternates the commands, so that a noisy machine slows all alike."""
    best = [float("inf")] * len(commands)
    for _ in range(_ROUNDS):
        for index, command in enumerate(commands):
            start = time.perf_counter()
            subprocess.run(command, cwd=work, check=True, capture_output=True)
            best[index] = min(best[index], time.perf_counter() - start)
    return best


def _require_results(command: list[str | Path], work: Path) -> None:
    output = work / "out.lipsync"
    output.write_bytes(subprocess.run(command, cwd=work, check=True, capture_output=True).stdout)
    if not all(corpus.timelines(work, output).values()):
        raise decl.DeclError("the program left lines without a result, so its time means nothing")


def score(source: Path, program: Path) -> dict[str, float]:
    model, dictionary = _model_files()
    baseline: list[str | Path] = [
        "pocketsphinx_batch",
        "-hmm",
        model,
        "-dict",
        dictionary,
        "-hyp",
        "words.txt",
        *"-ctl names -fsgctl names -fsgdir . -fsgext .fsg -cepdir . -cepext .wav".split(),
        *"-adcin yes -adchdr 44 -bestpath no -remove_silence no -logfn baseline.log".split(),
    ]
    ours: list[str | Path] = [program.resolve(), "generate", "lines.tsv"]
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        lines = _prepare(source, dictionary, work)

        def race(chosen: list[dict[str, str]], commands: list[list[str | Path]]) -> list[float]:
            corpus.write_table(work / "lines.tsv", chosen)
            (work / "names").write_text("".join(line["name"] + "\n" for line in chosen))
            _require_results(ours, work)
            return _best_seconds(commands, work)

        batch_baseline, one_thread, all_threads = race(lines, [baseline, [*ours, "-j", "1"], ours])
        line_baseline, one_line = race(lines[:1], [baseline, ours])
        audio_s = sum((work / line["audio"]).stat().st_size - 44 for line in lines) / 32000
    return {
        "lines": len(lines),
        "baseline_x_realtime": audio_s / batch_baseline,
        "x_realtime": audio_s / one_thread,
        "batch_ratio": batch_baseline / one_thread,
        "baseline_line_ms": 1000 * line_baseline,
        "line_ms": 1000 * one_line,
        "line_ratio": line_baseline / one_line,
        "threads_ratio": one_thread / all_threads,
    }
