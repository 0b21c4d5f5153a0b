"""The built-in language model, as the server sees it: a child process that answers questions."""

import asyncio
import pickle
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from subprocess import PIPE, Popen
from typing import Any, Protocol

from memorybank_server.models.base import ModelUnavailable, Vectors
from memorybank_server.models.builtin.files import Recipe, model_folder
from memorybank_server.models.chat import InputTooLong

RECIPE = Recipe(
    name="smollm3-3b-int8",
    repository="HuggingFaceTB/SmolLM3-3B",
    revision="fcdab600285a1a9288ed2b08a38e2499bb9cca79",
    files=(
        "config.json",
        "tokenizer.json",
        "model-00001-of-00002.safetensors",
        "model-00002-of-00002.safetensors",
    ),
    converter=f"{__package__}.llama_conversion:convert",
    disk_bytes=10_100_000_000,
)


@dataclass(frozen=True)
class Question:
    prompt: str
    options: tuple[str, ...] = ()
    """The only answers allowed. With none, the model writes freely."""
    stop: str = "\n"
    """The character that ends the answer."""
    most_tokens: int = 64


@dataclass(frozen=True)
class Answer:
    text: str
    """Empty if the model did not finish."""
    ending: str = ""
    """The token that ended it, such as `",` before another item of a list."""


class Usage(Protocol):
    model_calls: int
    input_tokens: int
    output_tokens: int


class LanguageModel:
    """Callers take turns. The child starts on first use, and again after a crash."""

    def __init__(self, recipe: Recipe = RECIPE) -> None:
        self._recipe = recipe
        self._child: Popen[bytes] | None = None
        self._starting = asyncio.Lock()
        # One thread does all the talking, so a cancelled caller's reply never reaches the next.
        self._line = ThreadPoolExecutor(1, "language-model")

    async def ready(self) -> None:
        await self._running_child()

    async def states(self, prompts: Sequence[str], layers: Sequence[int], usage: Usage) -> Vectors:
        """What the model holds at the end of each prompt, after each of these numbers of layers."""
        states: Vectors = await self._call(usage, "states", prompts, layers)
        return states

    async def answers(self, questions: Sequence[Question], usage: Usage) -> list[Answer]:
        answers: list[Answer] = await self._call(usage, "answers", questions)
        return answers

    async def close(self) -> None:
        child, self._child = self._child, None
        if child:
            child.kill()
            await asyncio.wrap_future(self._line.submit(_release, child))

    async def _call(self, usage: Usage, method: str, *arguments: object) -> Any:
        result, read, written = await self._send(await self._running_child(), method, *arguments)
        usage.model_calls += 1
        usage.input_tokens += read
        usage.output_tokens += written
        if result is None:
            raise InputTooLong("A question was too long for the built-in model.")
        return result

    async def _running_child(self) -> Popen[bytes]:
        async with self._starting:
            if self._child and self._child.poll() is None:
                return self._child
            await self.close()
            folder = await model_folder(self._recipe)
            command = (sys.executable, "-P", "-m", f"{__package__}.language_worker", folder)
            # Not a new session: Linux would then give it an equal share, however nice it is.
            self._child = child = Popen(command, stdin=PIPE, stdout=PIPE, process_group=0)
            await self._send(child, "answers", [])
            return child

    async def _send(self, child: Popen[bytes], method: str, *arguments: object) -> Any:
        return await asyncio.wrap_future(self._line.submit(_exchange, child, (method, arguments)))


def _exchange(child: Popen[bytes], request: object) -> Any:
    assert child.stdin and child.stdout
    try:
        pickle.dump(request, child.stdin)
        child.stdin.flush()
        return pickle.load(child.stdout)
    except (EOFError, OSError, ValueError, pickle.UnpicklingError):
        child.kill()
        _release(child)
        raise ModelUnavailable(
            "The built-in model's process ended. It needs about 6 GB of memory."
        ) from None


def _release(child: Popen[bytes]) -> None:
    with suppress(BrokenPipeError), child:
        pass
    child.wait()
