"""Random tunes on FluidSynth's instruments. One of them alone is the music most like a voice."""

import struct
import subprocess
import tempfile
from pathlib import Path

import numpy as np
from numpy.random import Generator

from sounds import log_uniform
from utterance import RATE_HZ, Signal

SOUND_FONT = "/usr/share/sounds/sf2/FluidR3_GM.sf2"
TUNE_S = 4
TICKS_PER_S = 200
# General MIDI's programs, from 0: not those that sing, and the bowed and blown ones most often.
_SINGING = (52, 53, 54, 85, 91)
_PROGRAMS = [program for program in range(120) if program not in _SINGING]
_PROGRAMS += 3 * [40, 40, 41, 42, 44, 48, 48, 49, 110, *range(56, 80)]
_NOTE_ON, _CONTROL, _PROGRAM = 0x90, 0xB0, 0xC0
_MODULATION, _REVERBERATION = 1, 91

Event = tuple[float, list[int]]


def _part(channel: int, start_s: float, random: Generator) -> list[Event]:
    vibrato = random.integers(110) if random.random() < 0.6 else 0
    events: list[Event] = [
        (start_s, [_PROGRAM | channel, random.choice(_PROGRAMS)]),
        (start_s, [_CONTROL | channel, _MODULATION, vibrato]),
        (start_s, [_CONTROL | channel, _REVERBERATION, random.integers(128)]),
    ]
    pitch, beat_s, now_s = random.integers(42, 82), log_uniform(random, 0.1, 0.7), start_s
    while now_s < start_s + TUNE_S:
        pitch = np.clip(pitch + random.integers(-5, 6), 30, 96)
        length_s = beat_s * random.choice([0.5, 1, 1, 1, 2, 3])
        end_s = min(now_s + length_s * random.choice([0.5, 0.9, 1, 1]), start_s + TUNE_S)
        events.append((now_s, [_NOTE_ON | channel, pitch, random.integers(60, 125)]))
        events.append((end_s, [_NOTE_ON | channel, pitch, 0]))
        now_s += length_s
    return events


def _midi(events: list[Event]) -> bytes:
    track, last_tick = bytearray(), 0
    for time_s, message in sorted(events, key=lambda event: event[0]):
        wait = round(time_s * TICKS_PER_S) - last_tick
        track += bytes([0x80 | wait >> 7, wait & 0x7F, *map(int, message)])
        last_tick += wait
    track += b"\x00\xff\x2f\x00"
    ticks_per_beat = TICKS_PER_S // 2  # at MIDI's default of 120 beats a minute
    head = struct.pack(">4sI3H4sI", b"MThd", 6, 0, 1, ticks_per_beat, b"MTrk", len(track))
    return head + track


def tunes(count: int, random: Generator) -> Signal:
    """One after another, of one to four parts each."""
    events = []
    for index in range(count):
        for channel in range(random.choice([1, 1, 1, 2, 3, 4])):
            events += _part(channel, index * TUNE_S, random)
    with tempfile.TemporaryDirectory() as folder:
        score, sound = Path(folder, "tunes.mid"), Path(folder, "tunes.raw")
        score.write_bytes(_midi(events))
        options = f"-ni -C0 -r {RATE_HZ} -T raw -O float -F".split()
        subprocess.run(
            ["fluidsynth", *options, sound, SOUND_FONT, score], check=True, capture_output=True
        )
        samples: Signal = np.fromfile(sound, np.float32).reshape(-1, 2).mean(axis=1)
    return samples
