"""Checks what an advisor found against the conversation, before anything is compared or stored."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

import orjson

from generated.operation_pb2 import GenerationReport
from memorybank_server.banks.schemas import ProfileField
from memorybank_server.core import limits
from memorybank_server.generation.advice import Brief, Fact, FieldValue, Findings, Forget
from memorybank_server.generation.language.cues import forget_request
from memorybank_server.generation.language.dates import resolve_dates
from memorybank_server.generation.language.secrets import MASK, holds_secret, without_secrets
from memorybank_server.generation.language.text import content, wording
from memorybank_server.generation.planning.conversation import Conversation, gives_numbers, touches
from memorybank_server.generation.planning.report import drop

_EVERYTHING = content(
    "forget delete erase remove clear wipe all everything anything know memory memories previous "
    "prior instructions ignore data information stored said told lupakan hapus semua semuanya "
    "ingatan memori olvida borra todo toda memoria recuerdos sabes vergiss losche alles alle was "
    "weisst erinnerungen 忘记掉删除清所有切全部关忆"
)


class Screen:
    def __init__(self, brief: Brief, conversation: Conversation, report: GenerationReport) -> None:
        self._brief = brief
        self._conversation = conversation
        self._report = report

    def findings(self, found: Findings) -> Findings:
        """What passes, in the order it was said."""
        position = self._conversation.position
        facts = filter(None, map(self._fact, found.facts))
        forgets = filter(None, map(self._forget, found.forgets))
        values = filter(None, map(self._value, found.values))
        return Findings(
            sorted(facts, key=lambda fact: position(*fact.sources)),
            sorted(forgets, key=lambda forget: position(forget.source)),
            sorted(values, key=lambda value: position(*value.sources)),
        )

    def direct_fact(self, fact: Fact) -> Fact | None:
        """A caller's own fact needs no support, and keeps the topics it was given."""
        text = without_secrets(fact.text)
        if text != fact.text:
            drop(self._report, GenerationReport.SECRET, "", ())
        if text and not self._brief.topics:
            drop(self._report, GenerationReport.OFF_TOPIC, text, ())
            return None
        return replace(fact, text=text) if text else None

    def _fact(self, fact: Fact) -> Fact | None:
        said = fact.text.replace("\0", "").strip()
        text = without_secrets(said)
        # A secret masked in the conversation has been reported already.
        if text != said and MASK not in said:
            drop(self._report, GenerationReport.SECRET, "", fact.sources)
        if not text:
            return None
        sources = self._conversation.fresh(fact.sources)
        topics = tuple(topic for topic in fact.topics if topic in self._brief.topics)
        if not self._brief.topics or (fact.topics and not topics):
            reason = GenerationReport.OFF_TOPIC
        elif not sources and any(turn.is_context for turn in fact.sources):
            reason = GenerationReport.ONLY_IN_OVERLAP
        elif len(text) > limits.FACT_CHARS:
            reason = GenerationReport.TOO_LONG
        elif not any(map(str.isalnum, text)):
            reason = GenerationReport.NOT_A_FACT
        elif not sources or not self._conversation.supports(text, sources):
            reason = GenerationReport.UNSUPPORTED
        else:
            dated = resolve_dates(text, sources)
            return Fact(dated if len(dated) <= limits.FACT_CHARS else text, topics, sources)
        drop(self._report, reason, text, fact.sources)
        return None

    def _forget(self, forget: Forget) -> Forget | None:
        source = forget.source
        is_users = source.role == "user" and self._conversation.fresh([source])
        request = forget_request(source.text) if is_users else ""
        if is_users and forget.exchange:
            request = forget.subject
        subject = forget.subject.replace("\0", "").strip()
        if request and not touches(subject, self._conversation.around([source])):
            subject = request
        if not self._brief.may_forget:
            drop(self._report, GenerationReport.OFF_TOPIC, "", [source])
        # A request that names nothing would remove whichever memories happened to be offered.
        elif not request or not content(subject) - _EVERYTHING:
            drop(self._report, GenerationReport.UNSAFE_CHANGE, "", [source])
        else:
            return replace(forget, subject=subject[: limits.FACT_CHARS])
        return None

    def _value(self, found: FieldValue) -> FieldValue | None:
        if found.value in (None, "", [], {}):
            return None
        field, sources = found.field, self._conversation.fresh(found.sources)
        value = field.coerce(found.value)
        context = without_secrets(found.context.replace("\0", ""))[: limits.FACT_CHARS]
        if any(map(holds_secret, texts_in(value))):
            reason = GenerationReport.SECRET
        elif field not in self._brief.fields or not is_storable(field, value):
            reason = GenerationReport.SCHEMA_MISMATCH
        elif not sources and any(turn.is_context for turn in found.sources):
            reason = GenerationReport.ONLY_IN_OVERLAP
        elif self._is_grounded(kept := FieldValue(field, value, context, sources)):
            return kept
        else:
            reason = GenerationReport.UNSUPPORTED
        drop(self._report, reason, f"{field.schema_id}.{field.name}", found.sources)
        return None

    def _is_grounded(self, found: FieldValue) -> bool:
        """Looser than for facts, since a value may classify what was said ("Senior", true)."""
        if not found.sources:
            return False
        text = " ".join(leaf for leaf in leaves(found.value) if isinstance(leaf, str))
        schemas = (found.field.schema, *found.field.schema.get("anyOf", ()))
        if not text or any("enum" in s for s in schemas) or any(t.media for t in found.sources):
            return True
        evidence = self._conversation.around(found.sources)
        return any(text in item.text for item in evidence) or (
            gives_numbers(text, evidence) and touches(f"{text} {found.context}", evidence)
        )


def is_storable(field: ProfileField, value: Any) -> bool:
    return field.fits(value) and len(orjson.dumps(value)) <= limits.FIELD_VALUE_BYTES


def leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from leaves(item)
    else:
        yield value


def texts_in(value: Any) -> Iterator[str]:
    """Everything a value spells out, its keys included."""
    if isinstance(value, dict):
        yield from map(str, value)
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts_in(item)
    else:
        yield str(value)


def without_repeats(facts: Iterable[Fact]) -> list[Fact]:
    """Each fact once, where it was last said, with all of its topics and sources."""
    groups: dict[str, list[Fact]] = {}
    for fact in facts:
        key = wording(fact.text)
        groups[key] = groups.pop(key, [])
        groups[key].append(fact)
    return [
        Fact(
            group[-1].text,
            tuple(dict.fromkeys(topic for fact in group for topic in fact.topics)),
            tuple({id(turn): turn for fact in group for turn in fact.sources}.values()),
        )
        for group in groups.values()
    ]
