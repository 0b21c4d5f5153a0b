"""The built-in language model, as the server sees it: a child process that answers questions."""

import asyncio
import pickle
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from subprocess import PIPE
from typing import Any, Protocol

from memorybank_server.models.base import ModelUnavailable, Vectors
from memorybank_server.models.builtin.files import Recipe, model_folder
from memorybank_server.models.chat import InputTooLong

RECIPE = Recipe(
    name="smollm2-1.7b-int8",
    repository="HuggingFaceTB/SmolLM2-1.7B-Instruct",
    revision="31b70e2e869a7173562077fd711b654946d38674",
    files=("config.json", "tokenizer.json", "model.safetensors"),
    converter=f"{__package__}.llama_conversion:convert",
    disk_bytes=5_500_000_000,
)
LENGTH_BYTES = 8

Prompt = tuple[str, ...]
"""A system message, then the user's and the assistant's in turn. The last one is left open."""


@dataclass(frozen=True)
class Question:
    prompt: Prompt
    options: tuple[str, ...] = ()
    """The only answers allowed. With none, the model writes freely."""
    stop: str = "\n"
    """The character that ends the answer."""
    most_tokens: int = 64


@dataclass(frozen=True)
class Answer:
    text: str
    """Empty if the model did not finish."""
    log_probability: float
    """Of the answer and its end, among all that the model could have written."""


class Usage(Protocol):
    model_calls: int
    input_tokens: int
    output_tokens: int


class LanguageModel:
    """Callers take turns. The child starts on first use, and again after a crash."""

    def __init__(self, recipe: Recipe = RECIPE) -> None:
        self._recipe = recipe
        self._child: asyncio.subprocess.Process | None = None
        self._turn = asyncio.Lock()

    async def ready(self) -> None:
        if self._child is None or self._child.returncode is not None:
            async with self._turn:
                await self._running_child()

    async def states(
        self, prompts: Sequence[Prompt], layers: Sequence[int], usage: Usage
    ) -> Vectors:
        """What the model holds at the end of each prompt, after each of these numbers of layers."""
        states: Vectors = await self._call(usage, "states", prompts, layers)
        return states

    async def answers(self, questions: Sequence[Question], usage: Usage) -> list[Answer]:
        return await self._call(usage, "answers", questions) if questions else []

    async def close(self) -> None:
        child, self._child = self._child, None
        if child:
            with suppress(ProcessLookupError):
                child.kill()
            await child.communicate(b"")

    async def _call(self, usage: Usage, method: str, *arguments: object) -> Any:
        async with self._turn:
            child = await self._running_child()
            assert child.stdin
            child.stdin.write(framed((method, arguments)))
            result, read, written = await self._reply(child)
        usage.model_calls += 1
        usage.input_tokens += read
        usage.output_tokens += written
        if result is None:
            raise InputTooLong("A question was too long for the built-in model.")
        return result

    async def _running_child(self) -> asyncio.subprocess.Process:
        if self._child and self._child.returncode is None:
            return self._child
        await self.close()
        folder = await model_folder(self._recipe)
        command = (sys.executable, "-P", "-m", f"{__package__}.language_worker", folder)
        self._child = child = await asyncio.create_subprocess_exec(
            *command, stdin=PIPE, stdout=PIPE, start_new_session=True
        )
        await self._reply(child)
        return child

    async def _reply(self, child: asyncio.subprocess.Process) -> Any:
        assert child.stdout
        try:
            length = int.from_bytes(await child.stdout.readexactly(LENGTH_BYTES))
            return pickle.loads(await child.stdout.readexactly(length))
        except asyncio.IncompleteReadError:
            await self.close()
            raise ModelUnavailable(
                "The built-in model's process ended. It needs about 3 GB of memory."
            ) from None
        except asyncio.CancelledError:
            # The reply still to come would be taken for the next caller's.
            await self.close()
            raise


def framed(message: object) -> bytes:
    data = pickle.dumps(message)
    return len(data).to_bytes(LENGTH_BYTES) + data
