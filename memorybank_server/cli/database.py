"""The database as a command uses it, and `memorybank migrate`."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import TYPE_CHECKING

from memorybank_server.cli.flags import with_settings
from memorybank_server.settings import Settings

if TYPE_CHECKING:
    from memorybank_server.db.pool import Database

DATABASE_SETTINGS = ("database_url", "data_dir")


@asynccontextmanager
async def command_database(
    settings: Settings, *, migrated: bool = True
) -> AsyncIterator["Database"]:
    """The given database, else a running server's embedded one, else that one started for now."""
    from memorybank_server.core.logs import configure_logs
    from memorybank_server.core.paths import default_data_dir
    from memorybank_server.db.embedded import embedded_postgres, running_url
    from memorybank_server.db.migrate import migrate
    from memorybank_server.db.pool import open_database

    configure_logs(settings.log_level)  # or they would land in the command's output
    data_dir = settings.data_dir or default_data_dir()
    async with AsyncExitStack() as stack:
        url = (
            settings.database_url
            or running_url(data_dir)
            or await stack.enter_async_context(embedded_postgres(data_dir))
        )
        # A command runs few statements, and this way it works through any pooler.
        db = await stack.enter_async_context(open_database(url, prepared_statements=False))
        if migrated:
            await migrate(db)
        yield db


@with_settings(*DATABASE_SETTINGS)
def migrate(settings: Settings) -> None:
    """Bring the database's tables up to date. A server also does this when it starts."""
    import asyncio

    async def run() -> None:
        async with command_database(settings) as db:
            number = await db.fetchval("SELECT max(number) FROM memorybank_migrations")
        print(f"The database is up to date, at migration {number}.")

    asyncio.run(run())
