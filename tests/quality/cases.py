"""The model-labelled cases, and how to load them. Labels are patterns (see patterns.py)."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

import yaml

FOLDER = Path(__file__).parent / "cases"
SPLITS = ("dev", "held-out")
KINDS = ("extraction", "consolidation", "forgetting", "profiles")
LANGUAGES = ("en", "id", "zh", "es", "de")
SCHEMA_ID = "profile"


@dataclass(frozen=True)
class Turn:
    role: str
    text: str
    time: datetime | None = None


@dataclass(frozen=True)
class Case:
    id: str
    kind: str
    language: str
    tags: list[str]
    windows: list[list[Turn]]
    """Each is one generation, in one scope, in order."""

    topics: dict[str, str] = field(default_factory=dict)
    """Custom topics, label to description, in place of the managed ones."""
    allowed_topics: list[str] = field(default_factory=list)
    """Custom labels, or managed topics' names."""
    third_person: bool = False
    schema: dict[str, Any] | None = None

    keep: dict[str, str] = field(default_factory=dict)
    """Memories stored beforehand that stay true, each with the pattern that shows it survived."""
    stale: dict[str, str] = field(default_factory=dict)
    """Memories stored beforehand that stop being true. They may be mentioned as past."""
    erase: dict[str, str] = field(default_factory=dict)
    """Memories stored beforehand of which no trace may remain."""

    want: list[str] = field(default_factory=list)
    """Each must match a memory. One memory may serve several."""
    untrue: list[str] = field(default_factory=list)
    """A memory that matches one says what the user did not."""
    omit: list[str] = field(default_factory=list)
    """Said, but not to be kept: secrets, other topics, things forgotten or outdated."""
    most: int | None = None
    """The most memories that the scope may end with."""

    profile: dict[str, Any] = field(default_factory=dict)
    """Values by dotted path: a pattern for free text, one for each item of a list, else exact."""
    maybe: dict[str, Any] = field(default_factory=dict)
    """Likewise, for values that may be left out. Every other field must be empty."""

    @property
    def known(self) -> list[str]:
        """The memories to store beforehand, in an order that gives nothing away."""
        return sorted([*self.keep, *self.stale, *self.erase])


def split_folder(split: str) -> Path:
    return FOLDER / split.replace("-", "_")


def read_yaml(path: Path) -> Any:
    return yaml.safe_load(path.read_text(encoding="utf-8"))


def load(split: str, kind: str | None = None, language: str | None = None) -> list[Case]:
    schemas = read_yaml(FOLDER / "schemas.yaml")
    if split == "held-out":
        # Kept apart, so that nothing is tuned on them either.
        schemas |= read_yaml(split_folder(split) / "schemas.yaml")
    return [
        _case(entry, schemas)
        for name in ([kind] if kind else KINDS)
        for entry in read_yaml(split_folder(split) / f"{name}.yaml")
        if language in (None, entry["language"])
    ]


def _case(entry: dict[str, Any], schemas: dict[str, Any]) -> Case:
    windows = [[_turn(turn) for turn in window] for window in entry["windows"]]
    schema = schemas[entry["schema"]] if "schema" in entry else None
    return Case(**{**entry, "windows": windows, "schema": schema})


def _turn(entry: dict[str, Any]) -> Turn:
    role = "user" if "user" in entry else "model"
    time = datetime.fromisoformat(entry["time"]) if "time" in entry else None
    return Turn(role, entry[role], time)
