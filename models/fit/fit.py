"""Fits models/network.bin. `make fit` runs it; models/README.md describes the method."""

import argparse
import re
import sys
from pathlib import Path

import numpy as np
import torch

import examples
import sounds
import speech
import training
from front_end import FrontEnd
from utterance import Style, Utterance

SYNTHESISED_LINES = 500
VOCALISATIONS = 1000
VOICELESS_EXAMPLES = 600
STEPS = 18000

# Each with the name of the line that it was made from; the synthetic ones have none.
Named = list[tuple[str, examples.Example]]


def _real_speech(folder: Path, program: Path) -> list[tuple[str, Utterance]]:
    """Each line as many times as it is to be treated."""
    corpora = (
        (speech.labelled(folder / "english", Style.ENGLISH), 80),
        (speech.labelled(folder / "german", Style.FOREIGN), 25),
        (speech.model_labelled(folder / "aliens", program), 12),
        (speech.model_labelled(folder / "dubs", program), 12),
        (speech.model_labelled(folder / "soldiers", program), 15),
    )
    return [line for lines, copies in corpora for line in copies * [*lines.items()]]


def _examples(args: argparse.Namespace) -> Named:
    random = np.random.default_rng(1)
    front_end = FrontEnd(args.build / "models/fit/bridge.so", args.model / "en-us")
    synthetic = 3 * speech.synthesised(args.model / "cmudict-en-us.dict", SYNTHESISED_LINES, random)
    synthetic += [sounds.vocalisation(random) for _ in range(VOCALISATIONS)]
    lines = _real_speech(args.speech, args.build / "lipsmith") + [("", made) for made in synthetic]
    named = [(name, examples.make(utterance, front_end, random)) for name, utterance in lines]
    named += [("", examples.without_voice(front_end, random)) for _ in range(VOICELESS_EXAMPLES)]
    return [named[index] for index in random.permutation(len(named))]


def _fit(chosen: list[examples.Example], output: Path) -> None:
    print(f"fitting {output} on {len(chosen)} examples", file=sys.stderr)
    output.parent.mkdir(parents=True, exist_ok=True)
    training.fit(examples.join(chosen), STEPS, np.random.default_rng(1)).save(output)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--speech", type=Path, required=True, help="the folder of the corpora")
    parser.add_argument("--model", type=Path, required=True, help="PocketSphinx's en-us folder")
    parser.add_argument("--build", type=Path, required=True, help="has the program, gets the folds")
    parser.add_argument("output", type=Path)
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    named = _examples(args)
    _fit([example for _, example in named], args.output)
    for number, held_out in enumerate(Path(__file__).with_name("folds.txt").read_text().split(), 1):
        others = [example for name, example in named if not re.match(held_out, name)]
        _fit(others, args.build / f"fold-{number}/models/network.bin")


if __name__ == "__main__":
    main()
