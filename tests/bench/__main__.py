"""Measures the program. docs/development.md describes the sections and the corpora."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from . import accuracy, dubs, exports, faces, forms, growth, page, race, splitting, takes, updates
from . import ways
from .judge.decl import DeclError
from .workshop import Workshop

_HELD_OUT_SECTIONS = {
    "timing": accuracy.print_timing,
    "coverage": accuracy.print_coverage,
    "suspects": takes.print_suspects,
    "strays": takes.print_strays,
    "untranscribed": takes.print_untranscribed,
}
_OTHER_SECTIONS = {
    "forms": forms.print_forms,
    "long": growth.print_long,
    "batches": growth.print_batches,
    "race": race.print_race,
    "ways": ways.print_ways,
    "idle": updates.print_idle,
    "dubs": dubs.print_dubs,
    "split": splitting.print_split,
    "editor": page.print_editor,
    "exports": exports.print_exports,
    "rhubarb": faces.print_rhubarb,
}
_CORPUS_SECTIONS = {
    "foreign": updates.print_foreign,
    "closures": exports.print_closures,
    "steps": page.print_steps,
    "curves": faces.print_curves,
    "holds": faces.print_holds,
    "dialogs": faces.print_dialogs,
}
_SECTIONS = _HELD_OUT_SECTIONS | _CORPUS_SECTIONS | _OTHER_SECTIONS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder that holds the program")
    parser.add_argument("sections", nargs="*", help=f"of: {' '.join(_SECTIONS)}")
    parser.add_argument("--speech", type=Path, help="the folder that holds the corpora")
    parser.add_argument("--held-out", type=Path, help="the speakers that each fold left out")
    arguments = parser.parse_args()
    known = _SECTIONS if arguments.speech else _OTHER_SECTIONS
    known = _HELD_OUT_SECTIONS if arguments.held_out else known
    sections = arguments.sections or known
    if not set(sections) <= set(known):
        parser.error(f"with these options, the sections are: {' '.join(known)}")

    build = arguments.build.resolve()
    speech = arguments.speech.resolve() if arguments.speech else None
    held_out = arguments.held_out.read_text().split() if arguments.held_out else []
    folds = {names: build / f"fold-{number}/lipsmith" for number, names in enumerate(held_out, 1)}
    print("A target stands in brackets, and ! marks one that is missed.")
    with tempfile.TemporaryDirectory(dir=build) as scratch:
        shop = Workshop(build / "lipsmith", speech, build / "bench", Path(scratch), folds)
        for section in sections:
            _SECTIONS[section](shop)


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"bench: {error}\n{error.stderr or ''}")
    except (DeclError, OSError) as error:
        sys.exit(f"bench: {error}")
