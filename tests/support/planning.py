"""Runs the planner against a scope held in a dict, with a scripted chat model."""

from collections import deque
from datetime import UTC, datetime

import orjson
from google.protobuf.json_format import ParseDict

from generated.bank_pb2 import ReasoningEngineContextSpec
from generated.operation_pb2 import GenerationReport
from memorybank_server.banks.config import BankConfig
from memorybank_server.generation.advice import Background, Fact, Known, Match, Turn
from memorybank_server.generation.planning.brief import make_brief
from memorybank_server.generation.planning.planner import plan_from_facts, plan_from_turns
from memorybank_server.generation.prompted.advisor import PromptedAdvisor
from memorybank_server.models.chat import Reply
from tests.support.model_server import Call, bag_of_words, default_reply

SUNDAY = datetime(2024, 3, 10, 12, tzinfo=UTC)
SCOPE = {"user_id": "1"}


def user(text, **details):
    return Turn("user", text, **{"time": SUNDAY, **details})


def model(text, **details):
    return Turn("model", text, **{"time": SUNDAY, **details})


def bank(**fields):
    message = ReasoningEngineContextSpec.MemoryBankConfig()
    return BankConfig(ParseDict(fields, message), "config")


def with_profile(properties, **fields):
    schema = {"id": "p", "json_schema": {"type": "object", "properties": properties}}
    return bank(structured_memory_configs=[{"schema_configs": [schema]}], **fields)


class ScriptedChat:
    """Gives its replies in turn (None for the stand-in's default), then the default."""

    name = "scripted"

    def __init__(self, *replies, context_chars=24_000):
        self.replies = deque(replies)
        self.context_chars = context_chars
        self.respond = default_reply
        self.calls = []

    def can_read(self, attachment):
        return attachment.mime_type.startswith("image/")

    async def ask(self, instructions, text, attachments):
        question = orjson.loads(text)
        kind = "extract" if "turns" in question else "consolidate"
        call = Call(kind, "", {"attachments": attachments}, {}, instructions, text, question)
        self.calls.append(call)
        reply = self.replies.popleft() if self.replies else None
        if reply is None:
            reply = self.respond
        if callable(reply):
            reply = reply(call)
        if isinstance(reply, Exception):
            raise reply
        if isinstance(reply, dict):
            reply = orjson.dumps(reply).decode()
        return reply if isinstance(reply, Reply) else Reply(reply, 10, 1)


class Memory:
    """One scope. After a generation, `plan`, `report` and `chat` tell how it went."""

    def __init__(self, *facts, config=None, profile=None):
        self.brief = make_brief(config or bank(), SCOPE)
        self.stored = {str(number): fact for number, fact in enumerate(facts)}
        self.fields = {f: profile[f.name] for f in self.brief.fields if f.name in (profile or {})}
        self._next_id = len(facts)

    @property
    def facts(self):
        return sorted(self.stored.values())

    @property
    def profile(self):
        return {field.name: value for field, value in self.fields.items()}

    @property
    def reasons(self):
        return [GenerationReport.Reason.Name(note.reason) for note in self.report.dropped]

    async def background(self, texts, count):
        vectors = {key: bag_of_words(fact) for key, fact in self.stored.items()}
        similar = {}
        for text in texts:
            query = bag_of_words(text)
            matches = (
                Match(Known(k, self.stored[k]), float(query @ v)) for k, v in vectors.items()
            )
            similar[text] = sorted(matches, key=lambda match: -match.similarity)[:count]
        return Background(similar, dict(self.fields))

    async def hear(self, turns, *replies, chat=None, advisor=None, consolidate=True):
        turns = [user(turns)] if isinstance(turns, str) else turns
        await self._run(
            plan_from_turns, turns, chat or ScriptedChat(*replies), advisor, consolidate
        )
        return self

    async def tell(self, facts, *replies, advisor=None, consolidate=True):
        given = [Fact(text) for text in facts]
        await self._run(plan_from_facts, given, ScriptedChat(*replies), advisor, consolidate)
        return self

    async def _run(self, planner, source, chat, advisor, consolidate):
        self.chat, self.report = chat, GenerationReport()
        advisor = advisor or PromptedAdvisor(chat)
        self.plan = plan = await planner(
            advisor, self.brief, source, self, self.report, consolidate=consolidate
        )
        touched = [w.replaces for w in plan.writes if w.replaces] + [r.known for r in plan.removals]
        assert len({known.memory_id for known in touched}) == len(touched)
        assert all(self.stored[known.memory_id] == known.text for known in touched)
        changed = [change.field for change in (*plan.field_writes, *plan.field_removals)]
        assert len(set(changed)) == len(changed)
        for write in plan.writes:
            self._next_id += 1
            self.stored[write.replaces.memory_id if write.replaces else str(self._next_id)] = (
                write.text
            )
        for removal in plan.removals:
            del self.stored[removal.known.memory_id]
        self.fields |= {write.field: write.value for write in plan.field_writes}
        for removal in plan.field_removals:
            del self.fields[removal.field]


def action(verb, target, *by, text=None):
    """A consolidation reply with one action."""
    return {"actions": [{"do": verb, "id": target, "by": list(by), "text": text}]}
