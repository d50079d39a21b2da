"""Measures the program. docs/development.md describes the sections and the corpora."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from . import accuracy, exports, forms, growth, race, takes, ways
from .judge.decl import DeclError
from .workshop import Workshop

_CORPUS_SECTIONS = {
    "timing": accuracy.print_timing,
    "coverage": accuracy.print_coverage,
    "suspects": takes.print_suspects,
    "strays": takes.print_strays,
    "untranscribed": takes.print_untranscribed,
    "closures": exports.print_closures,
}
_OTHER_SECTIONS = {
    "forms": forms.print_forms,
    "long": growth.print_long,
    "batches": growth.print_batches,
    "race": race.print_race,
    "ways": ways.print_ways,
    "exports": exports.print_exports,
}
_SECTIONS = _CORPUS_SECTIONS | _OTHER_SECTIONS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder that holds the program")
    parser.add_argument("sections", nargs="*", help=f"of: {' '.join(_SECTIONS)}")
    parser.add_argument("--speech", type=Path, help="the folder that holds the corpora")
    arguments = parser.parse_args()
    sections = arguments.sections or (_SECTIONS if arguments.speech else _OTHER_SECTIONS)
    if not set(sections) <= set(_SECTIONS):
        parser.error(f"the sections are: {' '.join(_SECTIONS)}")

    build = arguments.build.resolve()
    speech = arguments.speech.resolve() if arguments.speech else None
    print("A target stands in brackets, and ! marks one that is missed.")
    with tempfile.TemporaryDirectory(dir=build) as scratch:
        shop = Workshop(build / "lipsmith", speech, build / "bench", Path(scratch))
        for section in sections:
            _SECTIONS[section](shop)


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"bench: {error}\n{error.stderr or ''}")
    except (DeclError, OSError) as error:
        sys.exit(f"bench: {error}")
