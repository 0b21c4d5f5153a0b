"""A stand-in model that keeps every event's token, and often fails, hangs or talks rubbish."""

import asyncio
import re
from collections import Counter

from tests.support.model_server import Failure, Raw, Truncated

TOKEN = re.compile(r"\bu\d+s\d+e\d+\b")
"""Names one event: its user, its stream and its place."""

_TOKENS_PER_FACT = 5
_FAULT_RATE = 0.06
_FAULTS = {
    "model failures": (Failure(503), Failure(500), Failure(429)),
    "model hangs": (Failure(504),),
    "rubbish replies": ("Lovely weather.", {"weather": "fine"}, Truncated(), Raw(b"<html>")),
}


class FlakyModel:
    def __init__(self, random, hang_seconds):
        self.is_flaky = True
        self.is_down = False
        self.faults = Counter()
        self.traps = {}
        """By model name: what to do, once, while that replica's next extraction is in flight."""
        self._random = random
        self._hang_seconds = hang_seconds

    async def __call__(self, call):
        if call.kind == "extract" and (trap := self.traps.pop(call.body["model"], None)):
            trap()
        elif self.is_down:
            self.faults["model failures"] += 1
            return Failure(503)
        elif self.is_flaky and self._random.random() < _FAULT_RATE:
            fault = self._random.choice(list(_FAULTS))
            self.faults[fault] += 1
            if fault == "model hangs":
                await asyncio.sleep(self._hang_seconds)
            return self._random.choice(_FAULTS[fault])
        return _facts(call.question["turns"]) if call.kind == "extract" else {"actions": []}


def _facts(turns):
    turns = [turn for turn in turns if not turn.get("context")]
    groups = [turns[at : at + _TOKENS_PER_FACT] for at in range(0, len(turns), _TOKENS_PER_FACT)]
    return {
        "facts": [
            {
                "text": "I own " + " ".join(TOKEN.search(turn["text"])[0] for turn in group),
                "turns": [turn["id"] for turn in group],
            }
            for group in groups
        ]
    }
