"""The server's settings. Each is a flag of `memorybank serve` and a MEMORYBANK_ variable."""

from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Literal

from memorybank_server.core.errors import StartupError

BUILTIN = "builtin"


@dataclass(frozen=True)
class Settings:
    host: Annotated[str, "The address to listen on."] = "127.0.0.1"
    grpc_port: Annotated[int, "The gRPC port; 0 picks a free one."] = 50051
    http_port: Annotated[int, "The port for REST, the console, health and metrics."] = 8080
    allowed_hosts: Annotated[
        str, "Names that HTTP requests may use besides localhost and IP addresses: a,b or *."
    ] = ""
    role: Annotated[
        Literal["all", "api", "worker"], "Whether to answer calls, generate memories, or both."
    ] = "all"
    workers: Annotated[int, "Processes that share the ports. One loads the built-in model."] = 1
    is_sibling: Annotated[bool, ""] = False  # no help hides the flag: only --workers sets it

    auth: Annotated[
        Literal["auto", "keys", "sidecar", "none"],
        "auto requires API keys once one has been created; keys always does; sidecar leaves "
        "authentication to a proxy; none is for loopback or mutual TLS.",
    ] = "auto"
    tls_cert: Annotated[Path | None, "A PEM certificate chain, for TLS on both ports."] = None
    tls_key: Annotated[Path | None, "The certificate's PEM private key."] = None
    tls_client_ca: Annotated[
        Path | None, "Require client certificates signed by these PEM authorities."
    ] = None
    max_connection_age: Annotated[
        float | None,
        "Seconds until a gRPC client is asked to reconnect, so that new replicas get traffic: "
        "300, or never on loopback. 0 means never.",
    ] = None

    database_url: Annotated[
        str | None, "Postgres 15+ with pgvector 0.7+. Without it, the embedded one runs."
    ] = None
    data_dir: Annotated[Path | None, "The embedded database's folder."] = None
    pool_size: Annotated[int, "The most connections to the database."] = 10
    transaction_pooler: Annotated[
        bool, "Use no prepared statements and no LISTEN, for PgBouncer in transaction mode."
    ] = False

    model: Annotated[str, "The chat model: builtin, or provider:name."] = BUILTIN
    model_aliases: Annotated[
        str, "Models that a bank may ask for by name, as name=provider:model,..."
    ] = ""
    embedding_model: Annotated[
        str | None, "builtin, or provider:name. A database keeps the one it first ran with."
    ] = None
    rerank: Annotated[bool, "Reorder search results with an English cross-encoder."] = False
    generations: Annotated[
        int | None, "Generations run at once: 2 with the built-in model, otherwise 16."
    ] = None
    search_cache_mb: Annotated[int, "Memory for the search indexes of recent scopes."] = 512

    lease_seconds: Annotated[float, "How long a silent worker keeps its work."] = 15
    poll_seconds: Annotated[float, "How often to look for work that no hint announced."] = 0.5
    drain_seconds: Annotated[
        float | None,
        "How long to keep serving after SIGTERM, while routing catches up: 5, or 0 on loopback.",
    ] = None
    log_level: Annotated[
        Literal["debug", "info", "warning", "error"], "The least that is logged."
    ] = "info"

    def __post_init__(self) -> None:
        for name in ("grpc_port", "http_port"):
            if not 0 <= getattr(self, name) <= 65535:
                raise StartupError(f"{flag(name)} must be from 0 to 65535.")
        for name in (
            "workers",
            "pool_size",
            "generations",
            "search_cache_mb",
            "lease_seconds",
            "poll_seconds",
        ):
            if (value := getattr(self, name)) is not None and not value > 0:
                raise StartupError(f"{flag(name)} must be above 0.")
        if bool(self.tls_cert) != bool(self.tls_key) or (self.tls_client_ca and not self.tls_cert):
            raise StartupError("TLS needs both --tls-cert and --tls-key.")
        if not 0 <= (self.max_connection_age or 0) <= 1_000_000:
            raise StartupError("--max-connection-age must be from 0 to 1000000.")

    @property
    def is_loopback(self) -> bool:
        try:
            return ip_address(self.host).is_loopback
        except ValueError:
            return self.host == "localhost"

    @property
    def drain_delay(self) -> float:
        if self.drain_seconds is None:
            return 0 if self.is_loopback else 5
        return self.drain_seconds

    def address(self, port: int) -> str:
        return f"[{self.host}]:{port}" if ":" in self.host else f"{self.host}:{port}"

    @property
    def aliases(self) -> dict[str, str]:
        entries = [entry.partition("=") for entry in self.model_aliases.split(",") if entry.strip()]
        table = {name.strip(): model.strip() for name, _, model in entries}
        if not all(table) or not all(table.values()):
            raise StartupError("--model-aliases must look like name=provider:model,other=builtin.")
        return table

    @property
    def generation_slots(self) -> int:
        return self.generations or (2 if self.model == BUILTIN else 16)


def variable(setting: str) -> str:
    return f"MEMORYBANK_{setting.upper()}"


def flag(setting: str) -> str:
    return "--" + setting.replace("_", "-")
