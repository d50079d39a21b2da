"""Where the recordings lie in the folder that models/README.md describes, and what they say."""

import gzip
import re
import subprocess
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bridge import Bridge
from utterance import RATE_HZ, Signal, rms

# Speakers that the fit leaves out, so that it can be tuned and measured on them. Asterisk's Italian
# speaker and the actor Christian are left out too.
HELD_OUT_GERMAN = "de_09"
HELD_OUT_READERS = ("1088", "7367")
HELD_OUT_LEARNERS = re.compile(r"SPEAKER\d\d\d7")

_ASTERISK_VOICES = {
    "en": "en_US_f_Allison", "es": "es_MX_f_Allison", "fr": "fr_CA_f_June",
    "ru": "ru_RU_f_IvrvoiceRU",
}  # fmt: skip
_STAMP_LANGUAGES = ("fr", "es", "ru", "ca", "ro", "bg", "el")
_ROOMS = (
    "Basement DomesticLivingRoom EmptyApartmentBedroom PurnodesRailroadTunnel SpokaneWomansClub "
    "SaintLawrenceChurchMolenbeekWersbeekBelgium"
).split()
_AMBIENCES = ("Rain", "Sea waves", "Clock tick", "Helicopter", "Chainsaw", "Fire crackling")
_CREATURES = "human|dwarf|elf|orc|goblin|ogre|troll|zombie|mermaid|mermen|lich|naga|yeti"
_WEAPONS = "axe|bow|club|crossbow|dragonstick|explosion|fist|flame|lightning|mace|sword|thunder"


class Line(NamedTuple):
    samples: Signal
    text: str
    language: str


class Backdrops(NamedTuple):
    """Sounds that leave the mouth at rest."""

    music: list[Signal]
    ambiences: list[Signal]
    effects: list[Signal]
    rooms: list[Signal]  # responses without their direct sound


def _decode_g722(paths: list[Path]) -> list[Signal]:
    """All at once, since the codec has no header and gives two samples for each byte."""
    streams = [path.read_bytes() for path in paths]
    command = "ffmpeg -v error -f g722 -i - -f f32le -".split()
    samples = np.frombuffer(subprocess.check_output(command, input=b"".join(streams)), np.float32)
    return np.split(samples, np.cumsum([2 * len(stream) for stream in streams])[:-1])


class Sources:
    def __init__(self, folder: Path, bridge: Bridge) -> None:
        self._folder, self._decode = folder, bridge.decode
        self._share = folder / "debian/usr/share"

    def readers(self) -> Iterator[Line]:
        for table in sorted(self._folder.glob("Voice-Age/LibriSpeech/train-clean-5/*/*/*.txt")):
            for name, text in re.findall(r"(\S+) (.*)", table.read_text()):
                path = table.with_name(f"{name}.flac")
                if path.exists() and name.split("-")[0] not in HELD_OUT_READERS:
                    yield Line(self._decode(path), text.lower(), "english")

    def learners(self) -> Iterator[Line]:
        root = self._folder / "speechocean762"
        texts = dict(re.findall(r"(\d+)\s+(.*)", (root / "train/text").read_text()))
        for name, path in re.findall(r"(\d+)\s+(.*)", (root / "train/wav.scp").read_text()):
            if not HELD_OUT_LEARNERS.search(path):
                yield Line(self._decode(root / path), texts[name].lower(), "english")

    def spellers(self) -> Iterator[Line]:
        root = self._folder / "an4"
        texts = re.findall(r"<s> (.*) </s>", (root / "etc/an4_train.transcription").read_text())
        for name, text in zip((root / "etc/an4_train.fileids").read_text().split(), texts):
            letters = re.sub(r"\bA\b", "ay", text).lower()
            yield Line(self._decode(root / f"wav/{name}.wav"), letters, "english")

    def fish(self, language: str) -> Iterator[Line]:
        root = self._share / "games/fillets-ng"
        for table in sorted(root.glob(f"script/*/dialogs_{language}.lua")):
            for name, text in re.findall(
                r'dialogId\("(.*?)".*\s+dialogStr\("(.*)"', table.read_text()
            ):
                path = root / "sound" / table.parent.name / language / f"{name}.ogg"
                if path.exists() and path.stat().st_size > 5000:
                    yield Line(self._decode(path), text, language)

    def prompts(self, language: str) -> Iterator[Line]:
        table = self._share / f"doc/asterisk-core-sounds-{language}/core-sounds-{language}.txt.gz"
        voice = self._share / "asterisk/sounds" / _ASTERISK_VOICES[language]
        entries = re.findall(r"(?m)^(\S+): (.*)", gzip.decompress(table.read_bytes()).decode())
        texts = {voice / f"{name}.g722": text for name, text in entries}
        paths = [path for path in texts if path.exists()]
        for path, samples in zip(paths, _decode_g722(paths)):
            yield Line(samples, texts[path], language)

    def stamps(self) -> Iterator[Line]:
        for table in sorted(self._share.glob("tuxpaint/stamps/**/*.txt")):
            for language, text in re.findall(r"(?m)^(\w+)\.utf8=(.*)", table.read_text()):
                path = table.with_name(f"{table.stem}_desc_{language}.ogg")
                if language in _STAMP_LANGUAGES and path.exists():
                    yield Line(self._decode(path), text, language)

    def german_reader(self) -> Iterator[Line]:
        root = self._folder / "dataset-voice-kerstin/verified"
        for name, text in re.findall(r"(.*?)\|(.*)", (root / "metadata.csv").read_text())[:800]:
            if (root / f"{name}.flac").exists():
                yield Line(self._decode(root / f"{name}.flac"), text, "german")

    def russian_reader(self) -> Iterator[Line]:
        root = self._share / "festival/voices/russian/msu_ru_nsh_clunits"
        entries = re.findall(r'(ru_\d+) "(.*)"', (root / "etc/txt.done.data").read_text())
        for name, text in entries[:300]:
            yield Line(self._decode(root / f"wav/{name}.wav"), text.replace("+", ""), "russian")

    def _matching(self, folder: Path, pattern: str) -> list[Signal]:
        paths = sorted(folder.rglob("*.*"))
        return [self._decode(path) for path in paths if re.search(pattern, path.as_posix())]

    def cries(self) -> list[Signal]:
        games = self._share / "games"
        with tempfile.TemporaryDirectory() as players:
            zipfile.ZipFile(games / "openarena/baseoa/pak2-players.pk3").extractall(players)
            found = self._matching(Path(players), r"(?i)/(pain|death|falling|jump)[^/]*\.wav$")
        found += self._matching(games / "wesnoth", rf"/({_CREATURES})[^/]*-(die|hit|laugh)")
        found += self._matching(games / "hedgewars", r"voices/.*/(Laugh|Ooff.|Ow.|PoisonMoan)\.ogg")
        acted = r"sdap_(alex|karen).*/(damage|death|grunting|shouting)"
        return found + 2 * self._matching(self._folder / "tortoise-tts", acted)

    def backdrops(self) -> Backdrops:
        games = self._share / "games"
        music = self._matching(games / "fillets-ng/music", r"rybky.*\.ogg$")
        music += self._matching(games / "wesnoth", r"core/music/(?!silence|nunc_dimittis)")
        music += self._matching(games / "hedgewars", r"Data/Music/")
        music += _decode_g722(sorted(self._share.glob("asterisk/moh/*.g722")))
        ambiences = self._matching(self._folder / "ESC-10", rf"({'|'.join(_AMBIENCES)})/.*\.ogg$")
        rooms = [self._decode(self._folder / f"Reverb.js/Library/{name}.wav") for name in _ROOMS]
        return Backdrops(
            music,
            [sound for sound in ambiences if rms(sound) > 1e-4],
            self._matching(games / "wesnoth", rf"core/sounds/({_WEAPONS})"),
            [
                np.pad(room[int(np.abs(room).argmax()) + 40 :], (40, 0))[: 3 * RATE_HZ]
                for room in rooms
            ],
        )
