"""Divides a text's pieces into sentences, which the encoder reads better than paragraphs."""

from collections.abc import Sequence

import regex

# A shorter text is read whole: a translation often divides one sentence of its source.
PARAGRAPH_PIECES = 64
# A shorter sentence is read with its neighbour.
LEAST_PIECES = 8
TERMINAL = regex.compile(r"[.!?。؟।][\"”“»’)」]*$")
CLOSER = regex.compile(r"[\"”“»’)」]+$")
OPENING = regex.compile(r"▁[\"“„«¿¡(]*(?:\p{Lu}|\p{Lo}|$)|[“「]?\p{Han}|[\p{Hiragana}\p{Katakana}]")
# As in "Dr. Lee", "U.S. Army" and "3. Oktober".
ABBREVIATION = regex.compile(r"(?:^|▁)(?:\p{Lu}\p{Ll}?|\p{Nd}\p{Nd}?|Mrs|Prof)\.$")


def _ends_before(pieces: Sequence[str], at: int) -> bool:
    second, last = pieces[at - 2], pieces[at - 1]
    closed = TERMINAL.search(last) or (CLOSER.match(last) and TERMINAL.search(second))
    abbreviated = ABBREVIATION.search(second + last)
    return bool(closed and OPENING.match(pieces[at] + pieces[at + 1]) and not abbreviated)


def split_sentences(pieces: Sequence[str]) -> list[tuple[int, int]]:
    if len(pieces) < PARAGRAPH_PIECES:
        return [(0, len(pieces))]
    cuts = [0]
    for at in range(LEAST_PIECES, len(pieces) - LEAST_PIECES + 1):
        if at - cuts[-1] >= LEAST_PIECES and _ends_before(pieces, at):
            cuts.append(at)
    return list(zip(cuts, [*cuts[1:], len(pieces)], strict=True))
