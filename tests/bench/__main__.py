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
    "timing": accuracy.print_timing,
    "treated": accuracy.print_treated,
    "coverage": accuracy.print_coverage,
    "suspects": takes.print_suspects,
    "strays": takes.print_strays,
    "scenes": takes.print_scenes,
    "untranscribed": takes.print_untranscribed,
    "foreign": updates.print_foreign,
    "closures": exports.print_closures,
    "steps": page.print_steps,
    "curves": faces.print_curves,
    "holds": faces.print_holds,
    "dialogs": faces.print_dialogs,
}
_SECTIONS = _CORPUS_SECTIONS | _OTHER_SECTIONS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder that holds the program")
    parser.add_argument("sections", nargs="*", help=f"of: {' '.join(_SECTIONS)}")
    parser.add_argument("--speech", type=Path, help="the folder that holds the corpora")
    parser.add_argument("--earlier", type=Path, help="an earlier program to race against")
    arguments = parser.parse_args()
    known = _SECTIONS if arguments.speech else _OTHER_SECTIONS
    sections = arguments.sections or ([] if arguments.earlier else known)
    if not set(sections) <= set(known):
        parser.error(f"with these options, the sections are: {' '.join(known)}")

    build = arguments.build.resolve()
    speech = arguments.speech.resolve() if arguments.speech else None
    print("A target stands in brackets, and ! marks one that is missed.")
    with tempfile.TemporaryDirectory(dir=build) as scratch:
        shop = Workshop(build / "lipsmith", speech, build / "bench", Path(scratch))
        for section in sections:
            _SECTIONS[section](shop)
        if arguments.earlier:
            race.print_earlier(shop, arguments.earlier.resolve())


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"bench: {error}\n{error.stderr or ''}")
    except (DeclError, OSError) as error:
        sys.exit(f"bench: {error}")
