"""The built-in advisor with the real models."""

import pytest

from memorybank_server.generation.advice import Background, Known, Match
from memorybank_server.generation.stepwise.advisor import StepwiseAdvisor
from memorybank_server.models.builtin.embedder import BuiltinEmbedder
from tests.support.planning import Memory, model, user, with_profile

pytestmark = pytest.mark.full

DEVELOPER = {
    "name": {"type": "string", "description": "Name of the user."},
    "technical_stack": {
        "type": "string",
        "description": "Comma-separated list tools or languages used by the user.",
    },
    "primary_goal": {"type": "string", "description": "The main objective the user is pursuing."},
    "expertise_level": {
        "type": "string",
        "description": "Current skill level (e.g., Junior, Senior).",
    },
    "job_status": {
        "type": "string",
        "enum": ["unemployed", "part_time", "full_time", "student"],
        "description": "The job status of the individual",
    },
}


class EmbeddedMemory(Memory):
    """Finds similar memories by meaning, as the server does."""

    def __init__(self, embedder):
        super().__init__()
        self._embedder = embedder

    async def background(self, texts, count):
        known = [Known(key, text) for key, text in self.stored.items()]
        stored = await self._embedder.embed([each.text for each in known])
        cosines = (await self._embedder.embed(texts) @ stored.T).tolist()
        similar = {
            text: sorted(map(Match, known, row), key=lambda match: -match.similarity)[:count]
            for text, row in zip(texts, cosines, strict=True)
        }
        return Background(similar, {})


@pytest.fixture(scope="module")
async def embedder():
    embedder = BuiltinEmbedder()
    yield embedder
    await embedder.close()


@pytest.fixture(scope="module")
async def advisor(embedder):
    advisor = StepwiseAdvisor(embedder)
    yield advisor
    await advisor.close()


@pytest.mark.parametrize("typed", [str, str.lower])
async def test_the_profile_guides_example(advisor, typed):
    memory = Memory(config=with_profile(DEVELOPER))
    await memory.hear(
        typed("Can you help me build an ADK agent that organizes my daily tasks?"), advisor=advisor
    )
    assert memory.profile == {"technical_stack": typed("ADK")}
    await memory.hear(
        typed("Do you have any career recommendations for students that specialize in Python?"),
        advisor=advisor,
    )
    assert memory.profile == {"technical_stack": typed("ADK, Python"), "job_status": "student"}
    assert memory.report.model_calls and memory.report.input_tokens


async def test_facts_are_kept_changed_and_forgotten(advisor, embedder):
    memory = EmbeddedMemory(embedder)
    turns = [
        user("Hi! I live in Oslo and I keep bees. What should I plant for them?"),
        model("Try borage. What do you do for a living?"),
        user("Locksmith."),
    ]
    await memory.hear(turns, advisor=advisor)
    assert memory.facts == ["I am a locksmith.", "I keep bees.", "I live in Oslo."]
    await memory.hear("I moved to Rome.", advisor=advisor)
    await memory.hear("Please forget what my job is.", advisor=advisor)
    assert memory.facts == ["I keep bees.", "I moved to Rome."]
