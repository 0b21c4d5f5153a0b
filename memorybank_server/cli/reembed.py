"""`memorybank reembed`."""

import asyncio
import time
from contextlib import AsyncExitStack, suppress
from typing import Annotated

import typer

from memorybank_server.cli.database import DATABASE_SETTINGS, command_database
from memorybank_server.cli.flags import with_settings
from memorybank_server.cli.output import note, progress, say
from memorybank_server.core.errors import Retryable
from memorybank_server.core.logs import configure_logs
from memorybank_server.core.phrases import counted
from memorybank_server.db.pool import Database
from memorybank_server.memories.embedding import (
    change_embedding_model,
    count_outdated_scopes,
    reembed_some,
    settle_embedding_model,
)
from memorybank_server.models.catalog import Embedders
from memorybank_server.settings import Settings

PAUSES_SECONDS = (1, 2, 4, 8, 15, 30)
_COUNT_SECONDS = 1


@with_settings(*DATABASE_SETTINGS)
def reembed(
    settings: Settings, model: Annotated[str, typer.Argument(help="builtin, or provider:name.")]
) -> None:
    """Switch the database to another embedding model, and convert its memories.

    Search keeps working meanwhile, provided that every running server has the new model's key.
    It is safe to interrupt: a running server carries on, and so does this command if run again.
    """
    configure_logs(settings.log_level)
    asyncio.run(_switch(settings, model))


async def _switch(settings: Settings, model: str) -> None:
    async with AsyncExitStack() as stack:
        embedders = Embedders()
        stack.push_async_callback(embedders.close)
        await embedders.get(model).embed(["Ready?"])  # a model that fails must not be recorded
        db = await stack.enter_async_context(command_database(settings))
        before = await settle_embedding_model(db, None)
        await change_embedding_model(db, model)
        if before != model:
            note(f"Switched from {before} to {model}. Update --embedding-model, if you give it.")
        converted = await _convert(db, embedders)
    say(f"Converted {counted(converted, 'scope')}. Every memory is embedded with {model}.")


async def _convert(db: Database, embedders: Embedders) -> int:
    total = left = await count_outdated_scopes(db)
    counted_at = time.monotonic()
    with progress("Embedding", total) as advance:
        while await _convert_some(db, embedders):
            # Counting reads every scope that is left, so it is not done for each batch.
            if time.monotonic() - counted_at > _COUNT_SECONDS:
                before, left = left, await count_outdated_scopes(db)
                advance(before - left)
                counted_at = time.monotonic()
    return total


async def _convert_some(db: Database, embedders: Embedders) -> bool:
    """Sits out a rate limit or a short outage."""
    for pause in PAUSES_SECONDS:
        with suppress(Retryable):
            return await reembed_some(db, embedders)
        await asyncio.sleep(pause)
    return await reembed_some(db, embedders)
