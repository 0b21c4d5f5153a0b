"""Runs a converted BERT model off the event loop, sharing it fairly between callers."""

import asyncio
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from memorybank_server.core.tasks import Tasks
from memorybank_server.models.base import ModelUnavailable, Vectors
from memorybank_server.models.builtin.files import Recipe, model_folder

if TYPE_CHECKING:
    from onnxruntime import InferenceSession
    from tokenizers import CompiledTokenizer

CHECKPOINT_FILES = ("config.json", "tokenizer.json", "model.safetensors")
# Half the cores are left to the event loop and the database.
THREADS = max(1, min(8, (os.cpu_count() or 1) // 2))
BATCH_ROWS = 16


class Row(NamedTuple):
    ids: list[int]
    type_ids: list[int]


class Loaded(NamedTuple):
    tokenizer: "CompiledTokenizer"
    session: "InferenceSession"


_Batch = list[tuple[Row, asyncio.Future[Vectors]]]


class Bert:
    """Rows that wait for a thread together, and have one length, run as a batch with no padding."""

    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self._loading: asyncio.Task[Loaded] | None = None
        self._threads = ThreadPoolExecutor(THREADS, thread_name_prefix=recipe.name)
        self._idle_threads = asyncio.Semaphore(THREADS)
        self._open_batches: dict[int, _Batch] = {}
        self._tasks = Tasks()

    async def loaded(self) -> Loaded:
        self._loading = self._loading or asyncio.create_task(self._load())
        return await asyncio.shield(self._loading)

    async def run(self, rows: Sequence[Row]) -> Vectors:
        """The model's output for each row."""
        session = (await self.loaded()).session
        results = np.empty((len(rows), session.get_outputs()[0].shape[1]), np.float32)
        waiting = enumerate(rows)

        async def feed() -> None:
            for index, row in waiting:
                results[index] = await self._submit(session, row)

        # Queueing only enough to keep the threads busy lets other callers in between our rows.
        await asyncio.gather(*(feed() for _ in range(min(len(rows), THREADS + 1))))
        return results

    async def close(self) -> None:
        await self._tasks.close()
        self._threads.shutdown(wait=False, cancel_futures=True)
        if self._loading:
            self._loading.cancel()
            await asyncio.gather(self._loading, return_exceptions=True)

    def _submit(self, session: "InferenceSession", row: Row) -> asyncio.Future[Vectors]:
        length = len(row.ids)
        batch = self._open_batches.get(length)
        if batch is None or len(batch) == BATCH_ROWS:
            batch = self._open_batches[length] = []
            self._tasks.start(self._run_batch(session, length, batch))
        batch.append((row, asyncio.get_running_loop().create_future()))
        return batch[-1][1]

    async def _run_batch(self, session: "InferenceSession", length: int, batch: _Batch) -> None:
        try:
            async with self._idle_threads:
                if self._open_batches.get(length) is batch:
                    del self._open_batches[length]
                outputs = await asyncio.get_running_loop().run_in_executor(
                    self._threads, _infer, session, [row for row, _ in batch]
                )
            for (_, result), output in zip(batch, outputs, strict=True):
                if not result.done():
                    result.set_result(output)
        finally:
            for _, result in batch:
                if not result.done():
                    result.set_exception(ModelUnavailable(f"{self._recipe.repository} failed."))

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


def _infer(session: "InferenceSession", rows: Sequence[Row]) -> Vectors:
    words, types = zip(*rows, strict=True)
    inputs = {"word": words, "token_type": types, "position": [range(len(ids)) for ids in words]}
    outputs = session.run(None, {name: np.array(ids, np.int64) for name, ids in inputs.items()})
    result: Vectors = outputs[0]
    return result
