"""`memorybank doctor`."""

import asyncio
import errno
import os
from collections.abc import AsyncIterator
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import grpc
import typer
from grpc_health.v1 import health_pb2, health_pb2_grpc

from generated.admin_pb2 import DESCRIPTOR as ADMIN
from memorybank_server.cli.database import command_database
from memorybank_server.cli.downloads import chat_models, needed_recipes
from memorybank_server.cli.failures import Failure
from memorybank_server.cli.flags import with_settings
from memorybank_server.cli.output import print_json, progress, say
from memorybank_server.core.errors import ApiError, PortTaken, StartupError
from memorybank_server.core.paths import cache_dir, default_data_dir, require_disk_space
from memorybank_server.core.phrases import counted
from memorybank_server.db.cluster import NEW_CLUSTER_BYTES, Cluster
from memorybank_server.db.migrate import MIGRATIONS, check_pgvector, check_postgres
from memorybank_server.db.pool import Database
from memorybank_server.memories.embedding import count_outdated_scopes
from memorybank_server.models.providers import ProviderChat, ProviderEmbedder
from memorybank_server.settings import BUILTIN, Settings, flag
from memorybank_server.siblings import try_port

_MODEL_SECONDS = 60
_PROBE_SECONDS = 2
_BUILTIN_MEMORY_BYTES = 6_000_000_000
_CONTAINER_MEMORY = Path("/sys/fs/cgroup/memory.max")


class Finding(NamedTuple):
    check: str
    result: Literal["ok", "warning", "failed"]
    message: str


@with_settings()
def doctor(
    settings: Settings, as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False
) -> None:
    """Check what `serve` would need with these same flags, and say how to fix what is wrong.

    It changes no data and downloads nothing. Each hosted model gets one tiny call.
    """
    with progress("Checking"):
        findings = [*asyncio.run(_check_storage_and_models(settings)), *_check_ports(settings)]
    if as_json:
        print_json([finding._asdict() for finding in findings])
    else:
        for check, result, message in findings:
            say(f"{result:8} {check:10} {message}")
    if failed := sum(finding.result == "failed" for finding in findings):
        raise Failure(f"{counted(failed, 'check')} failed.")


async def _check_storage_and_models(settings: Settings) -> list[Finding]:
    findings, recorded = [], None
    data_dir = (settings.data_dir or default_data_dir()).expanduser()
    try:
        if not settings.database_url and not Cluster(data_dir).folder.exists():
            _require_room(data_dir, NEW_CLUSTER_BYTES, "a new database", "--data-dir")
            findings.append(Finding("database", "ok", f"The first start creates it in {data_dir}."))
        else:
            async with command_database(settings, migrated=False) as db:
                where = "at --database-url" if settings.database_url else f"embedded in {data_dir}"
                async for finding in _check_database(db, where):
                    findings.append(finding)
                if await db.fetchval("SELECT to_regclass('deployment') IS NOT NULL"):
                    recorded = await db.fetchval("SELECT embedding_model FROM deployment")
                if recorded:
                    findings.append(await _check_vectors(db, recorded, settings.embedding_model))
    except (StartupError, ApiError, OSError) as error:
        findings.append(Finding("database", "failed", str(error)))

    embedding_model = settings.embedding_model or recorded or BUILTIN
    calls = [_try_model(name, ProviderChat) for name in chat_models(settings) if name != BUILTIN]
    if embedding_model != BUILTIN:
        calls.append(_try_model(embedding_model, ProviderEmbedder))
    findings += await asyncio.gather(*calls)
    findings += _check_downloads(settings, embedding_model)
    if BUILTIN in chat_models(settings):
        findings.append(_check_memory())
    return findings


async def _check_database(db: Database, where: str) -> AsyncIterator[Finding]:
    [(number, is_enabled, pgvector, is_superuser, may_create, has_tables)] = await db.fetch(
        """
        SELECT current_setting('server_version_num')::integer, installed_version IS NOT NULL,
            coalesce(installed_version, default_version), current_setting('is_superuser') = 'on',
            has_schema_privilege(current_schema(), 'CREATE'),
            to_regclass('memorybank_migrations') IS NOT NULL
        FROM (SELECT) one LEFT JOIN pg_available_extensions ON name = 'vector'
        """
    )
    major, minor = divmod(number, 10_000)
    check_postgres(major, await db.fetchval("SHOW server_encoding"))
    yield Finding("database", "ok", f"Postgres {major}.{minor}, {where}.")
    check_pgvector(pgvector)
    if is_enabled or is_superuser:
        yield Finding("pgvector", "ok", f"Version {pgvector}.")
    else:  # Some hosted services let an ordinary user enable it.
        advice = "If the first start cannot, run `CREATE EXTENSION vector;` as a superuser."
        yield Finding("pgvector", "warning", f"Version {pgvector} is yet to be enabled. {advice}")

    applied = await db.fetch("SELECT number FROM memorybank_migrations") if has_tables else []
    missing = counted(len(MIGRATIONS.keys() - {row["number"] for row in applied}), "migration")
    if any(row["number"] > max(MIGRATIONS) for row in applied):
        yield Finding("tables", "warning", "A newer release made them. Upgrade this one.")
    elif MIGRATIONS.keys() <= {row["number"] for row in applied}:
        yield Finding("tables", "ok", "Up to date.")
    elif may_create:
        yield Finding("tables", "ok", f"The next start applies {missing}.")
    else:
        advice = "Run `memorybank migrate` as the database's owner."
        yield Finding("tables", "failed", f"This user may not apply {missing}. {advice}")


async def _check_vectors(db: Database, recorded: str, wanted: str | None) -> Finding:
    state = f"Memories are embedded with {recorded}"
    if wanted and wanted != recorded and await db.fetchval("SELECT EXISTS (SELECT FROM memories)"):
        advice = f"Leave out --embedding-model, or run `memorybank reembed {wanted}`."
        return Finding("vectors", "failed", f"{state}, not {wanted}. {advice}")
    if left := await count_outdated_scopes(db):
        advice = f"A running server converts the rest, as does `memorybank reembed {recorded}`."
        return Finding("vectors", "warning", f"{state}, but for {counted(left, 'scope')}. {advice}")
    return Finding("vectors", "ok", f"{state}.")


async def _try_model(name: str, kind: type[ProviderChat | ProviderEmbedder]) -> Finding:
    check = "model" if kind is ProviderChat else "embedder"
    try:
        model = kind(name, _MODEL_SECONDS)
        try:
            if isinstance(model, ProviderChat):
                await model.ask("Reply with the JSON object {} and nothing else.", "Ready?", [])
            else:
                await model.embed(["Ready?"])
        finally:
            await model.close()
    except StartupError as error:
        return Finding(check, "failed", str(error))
    except ApiError as error:
        advice = "Check the model's name, and its provider's key and base URL variables."
        return Finding(check, "failed", f"{str(error).rstrip('.')}. {advice}")
    return Finding(check, "ok", f"{name} answers.")


def _check_downloads(settings: Settings, embedding_model: str) -> list[Finding]:
    findings, size = [], 0
    for recipe in needed_recipes(settings, embedding_model):
        if recipe.folder.is_dir():
            findings.append(Finding("download", "ok", f"{recipe.repository} is on disk."))
            continue
        size += recipe.disk_bytes
        try:
            _require_room(cache_dir(), size, recipe.repository, "MEMORYBANK_CACHE_DIR")
        except StartupError as error:
            findings.append(Finding("download", "failed", str(error)))
        else:
            advice = f"The first start downloads it, and needs {recipe.disk_bytes / 1e9:.1f} GB."
            message = f"{recipe.repository} is not in {cache_dir()} yet. {advice}"
            findings.append(Finding("download", "warning", message))
    return findings


def _require_room(folder: Path, size: int, purpose: str, setting: str) -> None:
    existing = next(
        path for path in (folder, *folder.absolute().parents) if os.access(path, os.F_OK)
    )
    if not existing.is_dir() or not os.access(existing, os.W_OK):
        raise StartupError(f"Cannot write in {existing}. Give {setting} a folder this user owns.")
    require_disk_space(folder, size, purpose)


def _check_memory() -> Finding:
    size = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    with suppress(OSError, ValueError):
        size = min(size, int(_CONTAINER_MEMORY.read_text()))
    message = f"{size / 1e9:.1f} GB; the built-in model needs {_BUILTIN_MEMORY_BYTES / 1e9:.0f}."
    if size < _BUILTIN_MEMORY_BYTES:
        return Finding("memory", "failed", f"{message} Add memory, or choose a hosted --model.")
    return Finding("memory", "ok", message)


def _check_ports(settings: Settings) -> list[Finding]:
    findings = []
    for check, setting, is_ours in (
        ("gRPC port", "grpc_port", _answers_grpc),
        ("HTTP port", "http_port", _answers_http),
    ):
        port = getattr(settings, setting)
        address = settings.address(port)
        try:
            try_port(settings, port)
        except OSError as error:
            is_taken = error.errno == errno.EADDRINUSE
            if is_taken and settings.tls_cert:
                advice = "That is as it should be if your server is running."
                findings.append(Finding(check, "warning", f"{address} is in use. {advice}"))
            elif is_taken and is_ours(settings):
                findings.append(Finding(check, "ok", f"A Memory Bank is running on {address}."))
            else:
                findings.append(Finding(check, "failed", str(PortTaken(address, flag(setting)))))
        else:
            findings.append(Finding(check, "ok", f"{address} is free."))
    return findings


def _answers_grpc(settings: Settings) -> bool:
    request = health_pb2.HealthCheckRequest(
        service=ADMIN.services_by_name["AdminService"].full_name
    )
    address, options = settings.address(settings.grpc_port), [("grpc.enable_http_proxy", 0)]
    with suppress(grpc.RpcError), grpc.insecure_channel(address, options) as channel:
        health_pb2_grpc.HealthStub(channel).Check(request, timeout=_PROBE_SECONDS)
        return True
    return False


def _answers_http(settings: Settings) -> bool:
    connection = HTTPConnection(settings.host, settings.http_port, timeout=_PROBE_SECONDS)
    with suppress(OSError, HTTPException), closing(connection):
        connection.request("GET", "/v1beta1/")
        return b'"memorybank"' in connection.getresponse().read(4096)  # the domain of our errors
    return False
