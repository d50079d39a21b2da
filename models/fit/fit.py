"""Fits models/network.bin from nothing. `make fit` runs it; models/README.md gives the method."""

import argparse
import pickle
import sys
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator

import export
import labelling
import material
from batches import BATCH_FRAMES, batches
from bridge import COST_ROWS, Bridge
from examples import Example, Studio
from material import Labelled, Material
from network import Network
from training import Trainer


class Round(NamedTuple):
    steps: int
    passes: float  # over its examples
    top_pace: float
    heard_share: float  # of the transcribed speech, labelled anew; the first round has no network


ROUNDS = (
    Round(500, 2, 1, 0),
    Round(750, 1.5, 1, 0.3),
    Round(1500, 1.5, 1, 1),
    Round(3500, 2.5, 1, 1),
    Round(8500, 3, 0.7, 1),
)
FIRST_FLITE_SHARE = 9.0
VOICELESS_CHANCE = 0.06


def _say(text: str) -> None:
    print(f"{time.process_time() / 60:.1f} min: {text}", file=sys.stderr)


def _label(heard: Material, share: float, bridge: Bridge) -> dict[str, Labelled]:
    parts = dict(heard.labelled)
    if share == 0:
        return parts | {"flite": parts["flite"]._replace(share=FIRST_FLITE_SHARE)}
    for name, part in heard.transcribed.items():
        lines = part.lines[:: round(1 / share)]
        parts[name] = Labelled(labelling.label_speech(lines, part.kept_share, bridge), part.share)
    cries = [labelling.label_cry(samples, bridge) for samples in heard.cries]
    return parts | {"cries": Labelled(cries, material.CRIES_SHARE)}


def _record(
    parts: list[Labelled], frame_count: float, studio: Studio, random: Generator
) -> list[Example]:
    shares = np.array([part.share for part in parts])
    pool = []
    while frame_count > 0:
        utterances = parts[random.choice(len(parts), p=shares / shares.sum())].utterances
        if random.random() < VOICELESS_CHANCE:
            pool.append(studio.record_no_voice())
        else:
            pool.append(studio.record(lambda: utterances[random.integers(len(utterances))]))
        frame_count -= len(pool[-1].states)
    return pool


def _weights(network: Network, pool: list[Example]) -> bytes:
    counts = sum(np.bincount(example.states, minlength=COST_ROWS) for example in pool[:20000])
    log_priors = np.log(counts / np.sum(counts) + 0.001).astype(np.float32)
    return export.weights_of(network, log_priors)


def _material(args: argparse.Namespace, bridge: Bridge) -> Material:
    decoded = args.work / "material.pickle"
    if not decoded.exists():
        heard = material.gather(args.speech, args.sources, bridge, np.random.default_rng(1))
        decoded.write_bytes(pickle.dumps(heard))
    with decoded.open("rb") as file:
        loaded: Material = pickle.load(file)
    return loaded


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--speech", type=Path, required=True, help="the folder of the corpora")
    parser.add_argument("--sources", type=Path, required=True, help="that of the other recordings")
    parser.add_argument(
        "--work", type=Path, required=True, help="has bridge.so, and gets each round"
    )
    parser.add_argument("output", type=Path)
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(1)
    kind = torch.bfloat16 if "avx512_bf16" in Path("/proc/cpuinfo").read_text() else torch.float32
    bridge = Bridge(args.work / "bridge.so")
    heard = _material(args, bridge)
    network = Network()
    trainer = Trainer(network)
    for number, plan in enumerate(ROUNDS):
        weights, state = (args.work / f"round-{number}.{ending}" for ending in ("bin", "state"))
        if not weights.exists():
            random = np.random.default_rng(number)
            _say(f"round {number}: labelling")
            parts = _label(heard, plan.heard_share, bridge)
            _say("recording")
            music = heard.backdrops.music
            music = labelling.favour_hard_music(music, bridge) if number > 0 else music
            studio = Studio(bridge, heard.backdrops._replace(music=music), random)
            pool = _record(
                [*parts.values()], plan.steps * BATCH_FRAMES / plan.passes, studio, random
            )
            _say(f"fitting on {len(pool)} examples")
            trainer.train(batches(pool, kind, random), plan.steps, plan.top_pace)
            torch.save(network.state_dict(), state)
            weights.write_bytes(_weights(network, pool))
        network.load_state_dict(torch.load(state))
        bridge.load(weights.read_bytes())
    args.output.write_bytes(weights.read_bytes())
    _say("done")


if __name__ == "__main__":
    main()
