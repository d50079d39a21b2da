"""How often split finds the right take, and what it costs."""

import random
import subprocess
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from . import sessions
from .judge import corpus
from .sessions import Session, Sound
from .table import Table, at_least, at_most
from .workshop import Command, Row, Workshop, located_lines

_SPARE_S, _FRAME_S = 0.5, 0.01
_LEAST_LINES = 300  # for each figure, from as many sessions as that takes
_LINES_AN_HOUR = 1000

# Lines of `soldiers` that say more or other words than their texts. Model-labelled: each was picked
# by reading the phonemes that the network hears in it.
_AD_LIBBED = {
    f"unv_{speaker}_{name}"
    for speaker, names in {
        "alien": "basestatus defend fallback flank regroup reportingin silence sticktogether",
        "human": "bequiet defend enemynearby flank grenade regroup reporting sticktogether "
        "watchout",
    }.items()
    for name in names.split()
}


def _command(shop: Workshop, session: Session) -> Command:
    output = shop.scratch / "takes" / "lines.tsv"
    return [shop.program, "split", session.recording, "--script", session.script, "-o", output]


def _verdict(row: Row, sounds: Sequence[Sound], messages: str) -> str:
    words = sessions.words_of(row["text"])
    chosen = next((sound for sound in sounds if sound.is_chosen and sound.words == words), None)
    if not row["audio"]:
        return "missed" if chosen else "named" if f"{row['id']}:" in messages else "unnamed"
    start, end = float(row["start"]), float(row["end"])
    held = max(sounds, key=lambda sound: min(end, sound.sound_end) - max(start, sound.sound_start))
    if held.words != words:
        return "other"
    is_whole = start <= held.speech_start + _FRAME_S and end >= held.speech_end - _FRAME_S
    is_tight = start >= held.sound_start - _SPARE_S and end <= held.sound_end + _SPARE_S
    return "right" if held == chosen and is_whole and is_tight else "inexact"


def _judge(shop: Workshop, session: Session) -> Counter[str]:
    command = _command(shop, session)
    output = Path(command[-1])
    output.unlink(missing_ok=True)
    process = subprocess.run(command, check=False, capture_output=True, text=True)
    if process.returncode != 1:
        process.check_returncode()
    sounds, rows = session.sounds(), corpus.lines(output.parent)
    counts = Counter(_verdict(row, sounds, process.stderr) for row in rows)
    return counts + Counter(lines=len(rows), read=sum(sound.is_chosen for sound in sounds))


def _add(table: Table, label: str, counts: Counter[str]) -> None:
    left_out = counts["lines"] - counts["read"]
    figures = {
        "lines": counts["lines"],
        "right_pct": 100 * counts["right"] / counts["read"],
        "missed_pct": 100 * counts["missed"] / counts["read"],
        "other_sound_pct": 100 * counts["other"] / counts["lines"],
        "left_out_named_pct": 100 * counts["named"] / left_out,
    }
    table.add(
        label,
        figures,
        right_pct=at_least(97),
        other_sound_pct=at_most(0.5),
        left_out_named_pct=at_least(100),
    )


def _session(
    shop: Workshop, name: str, lines: Sequence[Row], seed: int, is_in_order: bool = False
) -> Session:
    write = partial(sessions.write_session, lines=lines, seed=seed, is_in_order=is_in_order)
    order = "in-order" if is_in_order else "shuffled"
    return Session(shop.prepared(f"session-{name}-{order}-{seed}", write))


def _judge_corpus(
    shop: Workshop, name: str, lines: Sequence[Row], is_in_order: bool = False
) -> Counter[str]:
    languages: dict[str, list[Row]] = {}
    for line in lines:
        languages.setdefault(line["language"], []).append(line)
    counts: Counter[str] = Counter()
    seed = 0
    while counts["lines"] < _LEAST_LINES:
        seed += 1
        for language, own in languages.items():
            if len(own) >= 10:
                counts += _judge(shop, _session(shop, f"{name}-{language}", own, seed, is_in_order))
    return counts


def _write_orders(folder: Path, count: int) -> None:
    """Short orders in one voice, many of which differ by a word."""
    folder.mkdir()
    parts = [
        "Kane Voss Morris Rhodes Bidwell Cortez Sledge Strauss Medic Pilot".split(),
        "guard open clear find repair watch destroy search".split(),
        "the_north the_south the_upper the_lower the_second the_last our their".split(),
        "gate bridge tower hangar reactor tunnel lift cannon".split(),
    ]
    chance = random.Random(count)
    texts: set[str] = set()
    while len(texts) < count:
        texts.add(" ".join(map(chance.choice, parts)).replace("_", " "))
    lines = []
    for index, text in enumerate(sorted(texts)):
        voice = ["flite", "-voice", "kal16", "--setf", "duration_stretch=0.8"]
        subprocess.run([*voice, "-t", text, folder / f"{index}.wav"], check=True)
        lines.append(dict(name=str(index), audio=f"{index}.wav", text=text, language="english"))
    corpus.write_table(folder / "lines.tsv", lines)


def print_split(shop: Workshop) -> None:
    columns = "lines right_pct missed_pct other_sound_pct left_out_named_pct".split()
    table = Table("Takes that split finds", *columns)
    if shop.speech:
        for name in "english", "german", "dubs", "soldiers":
            _add(table, name, _judge_corpus(shop, name, located_lines(shop.corpus(name))))
        soldiers = located_lines(shop.corpus("soldiers"))
        faithful = [line for line in soldiers if line["name"] not in _AD_LIBBED]
        _add(table, "soldiers, as written", _judge_corpus(shop, "faithful", faithful))
        _add(table, "the same, in order", _judge_corpus(shop, "faithful", faithful, True))

    long_sessions = {}
    for count in (_LINES_AN_HOUR, 2 * _LINES_AN_HOUR):
        orders = shop.prepared(f"orders-{count}", partial(_write_orders, count=count * 5 // 4))
        long_sessions[count] = _session(shop, f"orders-{count}", located_lines(orders), 1)
    _add(table, "synthesised orders", _judge(shop, long_sessions[_LINES_AN_HOUR]))

    table = Table("The cost of split, on one thread", "minutes", "cpu_s", "peak_mb")
    for count, session in long_sessions.items():
        lenient = ["sh", "-c", '"$@" -j 1 --force || [ $? = 1 ]', "sh"]
        cost = shop.cost([*lenient, *_command(shop, session)], rounds=1)
        hours, minutes = count / _LINES_AN_HOUR, session.sounds()[-1].sound_end / 60
        table.add(
            f"{count} lines",
            dict(minutes=minutes, cpu_s=cost.cpu_s, peak_mb=cost.peak_mb),
            cpu_s=at_most(30 * hours),
            peak_mb=at_most(500 * hours),
        )
