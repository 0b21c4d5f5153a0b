"""Scores for two public data sets, which are not part of this project.

`sgd-dev.json`, reshaped from Schema-Guided Dialogue (Rastogi et al., 2020; CC BY-SA 4.0):
    [{"id", "schema": JSON Schema, "turns": [{"role": "user" | "model", "text"}],
      "stated": [fields the user gave], "accepted": {field: [spellings of its final value]}}]

`locomo-dev.json`, reshaped from LoCoMo (Maharana et al., 2024; CC BY-NC 4.0):
    [{"id", "facts": [{"fact", "evidence": [turn ids]}],
      "questions": [{"question", "evidence": [turn ids]}]}]
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

SGD_FILE = "sgd-dev.json"
LOCOMO_FILE = "locomo-dev.json"


def wrong_fields(dialogue: Mapping[str, Any], profile: Mapping[str, Any]) -> set[str]:
    """The filled fields that hold no accepted spelling, ignoring case."""
    return {
        name
        for name, value in profile.items()
        if str(value).strip().casefold()
        not in [spelling.casefold() for spelling in dialogue["accepted"].get(name, [])]
    }


def count_fields(dialogue: Mapping[str, Any], profile: Mapping[str, Any]) -> Counter[str]:
    """Summed over dialogues, precision is right / filled and recall is recalled / stated."""
    right = profile.keys() - wrong_fields(dialogue, profile)
    return Counter(
        filled=len(profile),
        right=len(right),
        stated=len(dialogue["stated"]),
        recalled=len(right.intersection(dialogue["stated"])),
    )


def evidence_recall(wanted: Sequence[str], cited: Sequence[Sequence[str]]) -> float:
    """The share of a question's evidence turns that the retrieved facts cite."""
    return len(set(wanted) & set().union(*cited)) / len(set(wanted))
