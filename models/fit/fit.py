"""Fits models/network.bin. `make fit` runs it; docs/accuracy.md describes the method."""

import argparse
import re
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator

import examples
import sounds
import speech
import training
from front_end import FrontEnd
from utterance import Style, Utterance

SYNTHESISED_LINES = 500
VOCALISATIONS = 600
VOICELESS_EXAMPLES = 500


def _real_speech(args: argparse.Namespace) -> list[Utterance]:
    """Each line as many times as it is to be treated."""
    corpora = (
        (speech.labelled(args.speech / "english", Style.ENGLISH), 60),
        (speech.labelled(args.speech / "german", Style.FOREIGN), 20),
        (speech.model_labelled(args.speech / "aliens", args.program), 10),
        (speech.model_labelled(args.speech / "dubs", args.program), 10),
    )
    return [
        utterance
        for lines, copies in corpora
        for name, utterance in lines.items()
        if not (args.hold_out and re.match(args.hold_out, name))
        for _ in range(copies)
    ]


def _examples(args: argparse.Namespace, random: Generator) -> examples.Example:
    front_end = FrontEnd(args.bridge, args.model / "en-us")
    dictionary = args.model / "cmudict-en-us.dict"
    utterances = _real_speech(args) + 3 * speech.synthesised(dictionary, SYNTHESISED_LINES, random)
    utterances += [sounds.vocalisation(random) for _ in range(VOCALISATIONS)]
    made = [examples.make(utterance, front_end, random) for utterance in utterances]
    made += [examples.without_voice(front_end, random) for _ in range(VOICELESS_EXAMPLES)]
    return examples.join([made[index] for index in random.permutation(len(made))])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--speech", type=Path, required=True, help="the folder of the corpora")
    parser.add_argument("--model", type=Path, required=True, help="PocketSphinx's en-us folder")
    parser.add_argument("--program", type=Path, required=True, help="labels the unlabelled corpora")
    parser.add_argument("--bridge", type=Path, required=True, help="bridge.c as a shared object")
    parser.add_argument("--hold-out", help="leave out the lines whose names start with this regex")
    parser.add_argument("--steps", type=int, default=20000)
    parser.add_argument("output", type=Path)
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    random = np.random.default_rng(1)
    training.fit(_examples(args, random), args.steps, random).save(args.output)


if __name__ == "__main__":
    main()
