"""TLS for both ports. Each new connection gets the certificates that are on disk by then."""

import ssl
from pathlib import Path
from typing import NamedTuple

import grpc
import structlog

from memorybank_server.core.errors import StartupError

log = structlog.get_logger()


class _Loaded(NamedTuple):
    http: ssl.SSLContext
    grpc: grpc.ServerCertificateConfiguration


class Certificates:
    def __init__(self, cert: Path, key: Path, client_ca: Path | None) -> None:
        self._paths = [cert, key, client_ca] if client_ca else [cert, key]
        self._is_mutual = client_ca is not None
        try:
            self._files = self._read()
            self._loaded = self._load(self._files)
        except (OSError, ValueError) as error:
            raise StartupError(
                f"Cannot use the TLS files: {error}. --tls-cert, --tls-key and --tls-client-ca "
                "take PEM files, and the key must match the certificate and have no password."
            ) from error
        self._given_to_grpc = self._loaded

    def http_context(self) -> ssl.SSLContext:
        def choose(connection: ssl.SSLObject, name: str | None, context: object) -> None:
            connection.context = self._loaded.http

        context = self._loaded.http
        context.sni_callback = choose  # called for clients that name no host, too
        return context

    def grpc_credentials(self) -> grpc.ServerCredentials:
        def fetch() -> grpc.ServerCertificateConfiguration | None:
            before, self._given_to_grpc = self._given_to_grpc, self._loaded
            return None if before is self._given_to_grpc else self._given_to_grpc.grpc

        return grpc.dynamic_ssl_server_credentials(self._loaded.grpc, fetch, self._is_mutual)  # type: ignore[arg-type]

    async def reload(self) -> None:
        """Files that are missing or do not fit together, as in mid-rotation, change nothing."""
        try:
            files = self._read()
        except OSError:
            files = []
        if files != self._files:
            self._files = files
            try:
                self._loaded = self._load(files)
            except (OSError, ValueError):
                log.warning("the TLS files are unusable; keeping the earlier certificates")
            else:
                log.info("reloaded the TLS certificates")

    def _read(self) -> list[bytes]:
        return [path.read_bytes() for path in self._paths]

    def _load(self, files: list[bytes]) -> _Loaded:
        cert, key, *authorities = files
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self._paths[0], self._paths[1], password="")
        if authorities:
            context.verify_mode = ssl.CERT_REQUIRED
            context.load_verify_locations(cadata=authorities[0].decode("ascii", "ignore"))
            # A resumed session would let in a client whose authority has been dropped since.
            context.options |= ssl.OP_NO_TICKET
            context.num_tickets = 0
        return _Loaded(
            context, grpc.ssl_server_certificate_configuration([(key, cert)], *authorities)
        )
