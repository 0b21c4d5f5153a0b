"""Runs a converted BERT model off the event loop, sharing it fairly between callers."""

import asyncio
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from memorybank_server.models.base import ModelUnavailable, Vectors
from memorybank_server.models.builtin.files import Recipe, model_folder

if TYPE_CHECKING:
    from onnxruntime import InferenceSession
    from tokenizers import CompiledTokenizer

CHECKPOINT_FILES = ("config.json", "tokenizer.json", "model.safetensors")
# Half the cores are left to the event loop and the database.
THREADS = max(1, min(8, (os.cpu_count() or 1) // 2))


class Row(NamedTuple):
    ids: list[int]
    type_ids: list[int]


class Loaded(NamedTuple):
    tokenizer: "CompiledTokenizer"
    session: "InferenceSession"


class Bert:
    """Each row runs alone: 8-bit kernels round differently in a batch, and gain little from one."""

    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self._loading: asyncio.Task[Loaded] | None = None
        self._threads = ThreadPoolExecutor(THREADS, thread_name_prefix=recipe.name)

    async def loaded(self) -> Loaded:
        self._loading = self._loading or asyncio.create_task(self._load())
        return await asyncio.shield(self._loading)

    async def run(self, rows: Sequence[Row]) -> Vectors:
        """The model's output for each row."""
        session = (await self.loaded()).session
        loop = asyncio.get_running_loop()
        results = np.empty((len(rows), session.get_outputs()[0].shape[1]), np.float32)
        waiting = enumerate(rows)

        async def feed() -> None:
            for index, row in waiting:
                results[index] = await loop.run_in_executor(self._threads, _infer, session, row)

        # Queueing only enough to keep the threads busy lets other callers in between our rows.
        await asyncio.gather(*(feed() for _ in range(min(len(rows), THREADS + 1))))
        return results

    async def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        if self._loading:
            self._loading.cancel()
            await asyncio.gather(self._loading, return_exceptions=True)

    async def _load(self) -> Loaded:
        try:
            return await asyncio.to_thread(_open, await model_folder(self._recipe))
        except Exception as error:
            self._loading = None
            raise ModelUnavailable(
                f"{self._recipe.repository} could not be loaded ({error}). "
                f"Delete {self._recipe.folder} to have it downloaded again."
            ) from error


def _open(folder: Path) -> Loaded:
    import onnxruntime
    from tokenizers import Tokenizer

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(
        folder / "model.onnx", options, providers=["CPUExecutionProvider"]
    )
    return Loaded(Tokenizer.from_file(str(folder / "tokenizer.json")).compile(), session)


def _infer(session: "InferenceSession", row: Row) -> Vectors:
    inputs = {"word": row.ids, "token_type": row.type_ids, "position": range(len(row.ids))}
    outputs = session.run(None, {name: np.array([ids], np.int64) for name, ids in inputs.items()})
    result: Vectors = outputs[0][0]
    return result
