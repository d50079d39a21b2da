"""Reads .lipsync files strictly: whatever passes here, Quake 4 plays as written."""

import re
from pathlib import Path
from typing import Iterator, NamedTuple

PHONEMES = frozenset(
    "x AA AE AH AO AW AY b CH d DH EH ER EY f g h IH IY j k l m n NG "
    "OW OY p r s SH t TH UH UW v w y z ZH".split()
)

_LETTER = r"A-Za-z0-9_\x8a\x8c-\x8f\x9a\x9c-\x9f\xa3\xa5\xaf\xb3\xb9\xbf-\xd6\xd8-\xf6\xf8-\xff"
_MARKER = rf"(?:[0-9][{_LETTER}]*|(?![0-9])[{_LETTER}][{_LETTER}.]*)"
_VISEME_TOKEN = re.compile(
    rf" *(?:<{_MARKER}>|\{{{_MARKER}\}}|([A-Z][A-Z]|[a-z])([0-9]{{1,2}})([a-z])(?![^ <{{]))"
)
_UTF8_LETTER = re.compile(r"[\xc3\xc5\xd0\xd1][\x80-\xbf]")
_DECL_TOKEN = re.compile(
    r'\s+|//[^\n]*|/\*.*?\*/|("[^"\n\0]*"|[{}]|[A-Za-z_][\w/\\:.]*)', re.S | re.A
)


class DeclError(Exception):
    pass


class Segment(NamedTuple):
    phoneme: str
    start_ms: float
    end_ms: float
    intensity: str = "a"


def segments(visemes: str) -> list[Segment]:
    """The timeline of one viseme string, one segment per phoneme token."""
    timeline: list[Segment] = []
    position, now, text = 0, 0, visemes.rstrip(" ")
    if _UTF8_LETTER.search(text):
        raise DeclError("a marker is written in UTF-8")
    while position < len(text):
        token = _VISEME_TOKEN.match(text, position)
        if not token or (token[1] and token[1] not in PHONEMES):
            raise DeclError(f"the game cannot play {text[position:position + 24].strip()!r}")
        if token[1]:
            timeline.append(Segment(token[1], now, now + 10 * int(token[2]), token[3]))
            now += 10 * int(token[2])
        position = token.end()
    return timeline


def _tokens(text: str) -> Iterator[tuple[str, int]]:
    position = 0
    while position < len(text):
        token = _DECL_TOKEN.match(text, position)
        if not token:
            raise DeclError(f"unreadable text at byte {position}: {text[position:position + 24]!r}")
        if token[1]:
            yield token[1], position
        position = token.end()


def _body_end(text: str, opening: int) -> int:
    """The game counts braces even inside quotes and comments."""
    depth = 0
    for brace in re.compile(r"[{}]").finditer(text, opening):
        depth += 1 if brace[0] == "{" else -1
        if depth == 0:
            return brace.start()
    return -1


def read(path: Path) -> dict[str, dict[str, str]]:
    """Maps lower-cased declaration name -> language -> viseme string."""
    text = path.read_bytes().decode("latin-1")
    tokens = _tokens(text)
    decls: dict[str, dict[str, str]] = {}

    def take(quoted: bool = False) -> tuple[str, int]:
        token, position = next(tokens, ("", -1))
        if not token or (quoted and token[0] != '"'):
            raise DeclError(f"expected a value, found {token or 'the end of the file'}")
        return token.strip('"'), position

    for keyword, _ in tokens:
        name, start = take()
        name = name.lower()
        if not name or (name in ("guide", "inlineguide") and text[start] != '"'):
            raise DeclError(f"empty or reserved name {name!r}")
        brace, opening = take()
        if keyword != "lipSync" or brace != "{":
            raise DeclError(f"expected 'lipSync NAME {{' at {keyword} {name}")
        if name in decls or "." in name:
            raise DeclError(f"{name}: duplicate name, or a dot that the game cuts the name at")
        decls[name] = {}
        while (key := take())[0] != "}":
            if key[0] == "visemes":
                language = take()[0]
                if language in decls[name]:
                    raise DeclError(f"{name}: two strings for {language}")
                decls[name][language] = take(quoted=True)[0]
            elif key[0] in ("description", "text", "hmm"):
                take(quoted=True)
            else:
                raise DeclError(f"{name}: unknown key {key[0]}")
        if key[1] != _body_end(text, opening):
            raise DeclError(f"{name}: unbalanced brace in a string or comment")
    return decls
