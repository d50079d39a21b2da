"""Compares generated phoneme timing with boundaries that people placed."""

from .decl import Segment

_MOUTH_SHAPES = (
    "x",
    "p b m",
    "f v",
    "TH DH",
    "t d n l",
    "k g NG h",
    "s z",
    "CH j SH ZH",
    "r ER",
    "AA AE AY AW",
    "AH EH EY IH IY y",
    "AO OW OY",
    "UW UH w",
)
SHAPE = {phoneme: shape for shape, group in enumerate(_MOUTH_SHAPES) for phoneme in group.split()}
REST, LIPS_CLOSED = SHAPE["x"], SHAPE["m"]
_CLOSURE_REACH_MS = 30


def joined_up(timeline: list[Segment]) -> list[Segment]:
    """Drops empty segments and joins repeats, the format's spelling of anything over 990 ms."""
    joined: list[Segment] = []
    for segment in timeline:
        if segment.end_ms == segment.start_ms:
            continue
        if joined and joined[-1].phoneme == segment.phoneme:
            joined[-1] = joined[-1]._replace(end_ms=segment.end_ms)
        else:
            joined.append(segment)
    return joined


def _substitution_cost(a: str, b: str) -> float:
    if a == b:
        return 0
    if "x" in (a, b):
        return 9
    return 0.5 if SHAPE[a] == SHAPE[b] or (a[0] in "AEIOU" and b[0] in "AEIOU") else 1.5


def pair(truth: list[Segment], guess: list[Segment]) -> dict[int, int]:
    """Pairs segments by edit distance over their phonemes; times play no part."""
    cost = [[float(i + j) for j in range(len(guess) + 1)] for i in range(len(truth) + 1)]

    def diagonal(i: int, j: int) -> float:
        return cost[i - 1][j - 1] + _substitution_cost(truth[i - 1].phoneme, guess[j - 1].phoneme)

    for i in range(1, len(truth) + 1):
        for j in range(1, len(guess) + 1):
            cost[i][j] = min(cost[i - 1][j] + 1, cost[i][j - 1] + 1, diagonal(i, j))
    pairs, i, j = {}, len(truth), len(guess)
    while i and j:
        if cost[i][j] == diagonal(i, j):
            i, j = i - 1, j - 1
            pairs[i] = j
        elif cost[i][j] == cost[i - 1][j] + 1:
            i -= 1
        else:
            j -= 1
    return pairs


def _shape_per_ms(timeline: list[Segment], length_ms: int) -> list[int]:
    shapes = [REST] * length_ms
    for segment in timeline:
        start, end = round(segment.start_ms), min(round(segment.end_ms), length_ms)
        shapes[start:end] = [SHAPE[segment.phoneme]] * max(0, end - start)
    return shapes


def _closes_falsely(segment: Segment, wanted: list[int]) -> bool:
    first_ms = max(round(segment.start_ms) - _CLOSURE_REACH_MS, 0)
    nearby = wanted[first_ms : round(segment.end_ms) + _CLOSURE_REACH_MS]
    return SHAPE[segment.phoneme] == LIPS_CLOSED and LIPS_CLOSED not in nearby


def score(truths: dict[str, list[Segment]], guesses: dict[str, list[Segment]]) -> dict[str, float]:
    errors: list[float] = []
    boundaries = wrong_ms = speech_ms = closures = closures_hit = closures_false = 0
    for name, labelled in truths.items():
        truth, guess = joined_up(labelled), joined_up(guesses[name])
        pairs = pair(truth, guess)
        boundaries += len(truth) - 1
        errors += [
            abs(guess[j].start_ms - truth[i].start_ms)
            for i, j in pairs.items()
            if pairs.get(i - 1) == j - 1
        ]
        length_ms = round(truth[-1].end_ms)
        wanted, shown = _shape_per_ms(truth, length_ms), _shape_per_ms(guess, length_ms)
        wrong_ms += sum(a != b for a, b in zip(wanted, shown))
        speech_ms += sum(shape != REST for shape in wanted)
        for segment in truth:
            if SHAPE[segment.phoneme] == LIPS_CLOSED:
                closures += 1
                closures_hit += shown[int((segment.start_ms + segment.end_ms) / 2)] == LIPS_CLOSED
        closures_false += sum(_closes_falsely(segment, wanted) for segment in guess)
    paired = max(len(errors), 1)
    return {
        "lines_missing": sum(not guesses[name] for name in truths),
        "paired_pct": 100 * len(errors) / boundaries,
        "over_20ms_pct": 100 * sum(error > 20 for error in errors) / paired,
        "over_50ms_pct": 100 * sum(error > 50 for error in errors) / paired,
        "mean_error_ms": sum(errors) / paired,
        "wrong_shape_pct": 100 * wrong_ms / speech_ms,
        "closures_missed_pct": 100 * (closures - closures_hit) / max(closures, 1),
        "closures_false_pct": 100 * closures_false / max(closures, 1),
    }
