"""The advisor for capable chat models."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from generated.operation_pb2 import GenerationReport
from memorybank_server.generation.advice import Background, Brief, Findings, Media, Plan, Turn
from memorybank_server.generation.planning.report import skip
from memorybank_server.generation.prompted import consolidation, extraction
from memorybank_server.generation.prompted.replies import MalformedReply
from memorybank_server.models.base import ModelRefused
from memorybank_server.models.chat import Chat, InputTooLong, MediaRefused

ATTEMPTS = 2
"""The second carries a note on what was wrong with the first reply."""

T = TypeVar("T")


class PromptedAdvisor:
    def __init__(self, chat: Chat) -> None:
        self._chat = chat
        self.name = chat.name
        self.context_chars = chat.context_chars

    def can_read(self, media: Media) -> bool:
        return self._chat.can_read(media)

    async def ready(self) -> None:
        await self._chat.ready()

    async def close(self) -> None:
        await self._chat.close()

    async def extract(
        self, brief: Brief, turns: Sequence[Turn], report: GenerationReport
    ) -> Findings:
        async def ask(media: Sequence[Media]) -> Findings:
            return await self._ask(
                extraction.instructions(brief),
                extraction.question(turns, with_media=bool(media)),
                lambda reply: extraction.read_findings(reply, brief, turns),
                report,
                media,
            )

        try:
            return await ask([item for turn in turns for item in turn.media])
        except MediaRefused:
            findings = await ask([])
        for turn in turns:
            for item in turn.media:
                kind = "file_data" if item.uri else "inline_data"
                skip(report, turn.event_id, kind, "the model refused it")
        return findings

    async def consolidate(
        self, brief: Brief, findings: Findings, background: Background, report: GenerationReport
    ) -> Plan:
        comparison = consolidation.Comparison(findings, background)
        if not comparison.is_needed():
            return Plan()
        return await self._ask(
            consolidation.instructions(brief), comparison.question(), comparison.read_plan, report
        )

    async def _ask(
        self,
        instructions: str,
        question: dict[str, Any],
        read: Callable[[str], T],
        report: GenerationReport,
        media: Sequence[Media] = (),
    ) -> T:
        text, note = extraction.to_json(question), ""
        for _ in range(ATTEMPTS):
            report.model_calls += 1
            reply = await self._chat.ask(instructions + note, text, media)
            report.input_tokens += reply.input_tokens
            report.output_tokens += reply.output_tokens
            if reply.is_truncated:
                raise InputTooLong(f"the reply of {self.name} was cut short")
            try:
                return read(reply.text)
            except MalformedReply as error:
                problem = str(error)
                note = f"\nYour last reply could not be used: {problem}."
        raise ModelRefused(f"{self.name} gave no usable reply: {problem}")
