"""Judges .lipsync files from outside, as the game and a viewer would."""

import argparse
import json
import subprocess
import sys
from pathlib import Path

from . import corpus, coverage, decl, degrade, speed, timing, words


def validate(lipsync: Path) -> dict[str, float]:
    decls = decl.read(lipsync)
    for name, languages in decls.items():
        for language, visemes in languages.items():
            try:
                decl.segments(visemes)
            except decl.DeclError as error:
                raise decl.DeclError(f"{name} ({language}): {error}") from None
    return {"declarations": len(decls), "strings": sum(map(len, decls.values()))}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("validate", help="would the game play it?").add_argument(
        "lipsync", type=Path
    )
    purposes = dict(
        timing="compare with people's labels",
        coverage="compare with loudness",
        words="count the written words that are missing",
    )
    for name, purpose in purposes.items():
        command = commands.add_parser(name, help=purpose)
        command.add_argument("corpus", type=Path)
        command.add_argument("lipsync", type=Path)
    command = commands.add_parser("degrade", help="write a treated copy of a corpus")
    command.add_argument("corpus", type=Path)
    command.add_argument("treatment", choices=degrade.TREATMENTS)
    command.add_argument("target", type=Path)
    command = commands.add_parser("speed", help="race the program against PocketSphinx")
    command.add_argument("corpus", type=Path)
    command.add_argument("program", type=Path)
    args = parser.parse_args()

    if args.command == "degrade":
        degrade.write(args.corpus, degrade.TREATMENTS[args.treatment], args.target)
        return
    if args.command == "validate":
        figures = validate(args.lipsync)
    elif args.command == "speed":
        figures = speed.score(args.corpus, args.program)
    elif args.command == "words":
        figures = words.score(args.corpus, args.lipsync)
    elif args.command == "timing":
        figures = timing.score(
            corpus.labels(args.corpus), corpus.timelines(args.corpus, args.lipsync)
        )
    else:
        levels_db = coverage.corpus_levels_db(args.corpus)
        figures = coverage.score(levels_db, corpus.timelines(args.corpus, args.lipsync))
    print(json.dumps({name: round(value, 1) for name, value in figures.items()}))


if __name__ == "__main__":
    try:
        main()
    except (decl.DeclError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"judge: {error}")
