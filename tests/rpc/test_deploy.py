"""What can be checked of deploy/ without a container engine or a cluster."""

import json
import os
import re
import subprocess
from dataclasses import fields
from pathlib import Path

import grpc
import pytest
import yaml

from generated import POOL
from memorybank_server.access.caller import Role
from memorybank_server.core.errors import ResourceExhausted
from memorybank_server.db.pool import DatabaseUnavailable
from memorybank_server.rpc.health import LIVENESS
from memorybank_server.rpc.methods import SERVICES
from memorybank_server.settings import Settings, flag
from tests.support.client import Client, fails
from tests.support.paths import ROOT
from tests.support.transports import methods_of

DEPLOY = ROOT / "deploy"
SERVICE_CONFIG = (DEPLOY / "grpc-service-config.json").read_text()
MANIFESTS = [
    document
    for name in yaml.safe_load((DEPLOY / "kubernetes/kustomization.yaml").read_text())["resources"]
    for document in yaml.safe_load_all((DEPLOY / "kubernetes" / name).read_text())
]


async def test_the_service_config_repeats_only_reads_and_harmless_writes(rig):
    repeatable, others = json.loads(SERVICE_CONFIG)["methodConfig"]
    names = {
        POOL.FindMethodByName(f"{entry['service']}.{entry['method']}").name
        for entry in repeatable["name"]
    }
    reads = {name for name, method in methods_of(rig).items() if method.role == Role.VIEWER}
    assert names == reads | {"CancelOperation", "FlushStream"}
    assert {entry["service"] for entry in others["name"]} == set(SERVICES)


async def test_a_channel_with_the_service_config_retries_what_is_safe(rig, monkeypatch):
    banks, failures = rig.server.backend.banks, []
    open_kept = banks.open_kept

    async def flaky(*arguments):
        if failures:
            raise failures.pop()
        return await open_kept(*arguments)

    monkeypatch.setattr(banks, "open_kept", flaky)
    options = [("grpc.service_config", SERVICE_CONFIG)]
    async with grpc.aio.insecure_channel(rig.server.grpc_address, options) as channel:
        client = Client(channel)
        failures.append(DatabaseUnavailable())
        assert (await client.facts(), failures) == ([], [])
        failures.append(DatabaseUnavailable())
        with fails("UNAVAILABLE"):
            await client.ingest("I keep bees")
        failures.append(ResourceExhausted("Too busy."))
        await client.wait(await client.ingest("My cat is Tom"))
    assert (await rig.facts(), failures) == (["My cat is Tom"], [])


def test_every_variable_flag_port_and_copied_file_exists():
    settings = [field.name for field in fields(Settings)]
    text = "".join(path.read_text() for path in DEPLOY.rglob("*") if path.is_file())
    variables = {name.lower() for name in re.findall(r"MEMORYBANK_(\w+)", text)}
    assert variables <= {*settings, "cache_dir"}
    admitted = (DEPLOY / "Dockerfile.dockerignore").read_text().split()
    for sources in re.findall(r"^COPY (?!--)(.+) \S+$", (DEPLOY / "Dockerfile").read_text(), re.M):
        for source in sources.split():
            assert (DEPLOY.parent / source).exists() and f"!{source}" in admitted
    for manifest in MANIFESTS:
        if manifest["kind"] == "Deployment":
            [container] = manifest["spec"]["template"]["spec"]["containers"]
            assert {arg.split("=")[0] for arg in container["args"][1:]} <= set(map(flag, settings))
            assert container["livenessProbe"]["grpc"] == {
                "port": Settings.grpc_port,
                "service": LIVENESS,
            }
            assert container["readinessProbe"]["grpc"] == {"port": Settings.grpc_port}


@pytest.mark.full
@pytest.mark.parametrize("manifest", MANIFESTS, ids=lambda manifest: manifest["kind"])
def test_the_manifests_fit_the_kubernetes_schemas(manifest):
    from kubernetes_validate import utils

    version = utils.latest_version()
    assert version.startswith(utils.validate(manifest, version, strict=True))


@pytest.mark.full
def test_compose_accepts_the_file_and_insists_on_a_password():
    def config(**variables):
        command = ["docker-compose", "-f", DEPLOY / "compose.yaml", "config", "--format", "json"]
        environment = {"PATH": os.environ["PATH"], **variables}
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    assert "choose a password" in config().stderr
    server = json.loads(config(POSTGRES_PASSWORD="x").stdout)["services"]["memorybank"]
    assert Path(server["build"]["context"], server["build"]["dockerfile"]).is_file()
    assert {port["host_ip"] for port in server["ports"]} == {"127.0.0.1"}
