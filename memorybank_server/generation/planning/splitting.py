"""Splits a conversation into pieces that a model can read, leaving nothing out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from memorybank_server.generation.advice import Turn
from memorybank_server.generation.language.text import sentences

MAX_MEDIA_PER_PIECE = 8


def split_turns(turns: Sequence[Turn], limit: int) -> list[list[Turn]]:
    """Pieces of at most `limit` characters, each opening with what came before as context."""
    if all(turn.is_context for turn in turns):
        return []
    if size(turns) <= limit and sum(len(turn.media) for turn in turns) <= MAX_MEDIA_PER_PIECE:
        return [list(turns)]
    spare = limit // 4
    pieces = [_as_context([turn for turn in turns if turn.is_context], spare)]
    room, media = limit - size(pieces[0]), 0
    parts = [part for turn in turns if not turn.is_context for part in _cut(turn, limit - spare)]
    for turn in parts:
        if len(turn.text) > room or (media and media + len(turn.media) > MAX_MEDIA_PER_PIECE):
            pieces.append(_as_context(pieces[-1][-1:], spare))
            room, media = limit - size(pieces[-1]), 0
        pieces[-1].append(turn)
        room -= len(turn.text)
        media += len(turn.media)
    return pieces


def size(turns: Sequence[Turn]) -> int:
    return sum(len(turn.text) for turn in turns)


def _as_context(turns: Sequence[Turn], room: int) -> list[Turn]:
    """The last `room` characters of the turns."""
    context: list[Turn] = []
    for turn in reversed(turns):
        if room <= 0:
            break
        context.append(replace(turn, text=turn.text[-room:], media=(), is_context=True))
        room -= len(turn.text)
    return context[::-1]


def _cut(turn: Turn, limit: int) -> Iterator[Turn]:
    if len(turn.text) <= limit:
        yield turn
        return
    start, media = 0, turn.media
    while start < len(turn.text):
        text = turn.text[start : start + limit]
        if start + limit < len(turn.text):
            *whole, _ = sentences(text)
            text = "".join(whole) or text[: text.rfind(" ") + 1] or text
        yield replace(turn, text=text, media=media)
        start, media = start + len(text), ()
