import ssl

import grpc
import httpx
import pytest
import trustme

from memorybank_server.core.errors import StartupError
from tests.support.client import eventually


@pytest.fixture
def files(tmp_path):
    return {name: tmp_path / f"{name}.pem" for name in ("tls_cert", "tls_key", "tls_client_ca")}


def install(authority, files):
    issued = authority.issue_cert("127.0.0.1")
    issued.cert_chain_pems[0].write_to_path(files["tls_cert"])
    issued.private_key_pem.write_to_path(files["tls_key"])
    authority.cert_pem.write_to_path(files["tls_client_ca"])


async def reaches(rig, trusted, signer=None):
    """Whether a new connection works, over gRPC and over HTTP."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    trusted.configure_trust(context)
    identity = []
    if signer:
        issued = signer.issue_cert("client")
        issued.configure_cert(context)
        identity = [issued.private_key_pem.bytes(), issued.cert_chain_pems[0].bytes()]
    credentials = grpc.ssl_channel_credentials(trusted.cert_pem.bytes(), *identity)
    try:
        async with grpc.aio.secure_channel(rig.server.grpc_address, credentials) as channel:
            over_grpc = bool(await channel.unary_unary("/grpc.health.v1.Health/Check")(b""))
    except grpc.aio.AioRpcError:
        over_grpc = False
    try:
        async with httpx.AsyncClient(verify=context, trust_env=False) as http:
            over_http = (await http.get(f"{rig.server.http_url}/readyz")).is_success
    except (httpx.TransportError, ssl.SSLError):
        over_http = False
    return over_grpc, over_http


async def test_both_ports_speak_only_tls(start_rig, files):
    authority = trustme.CA()
    install(authority, files)
    rig = await start_rig(tls_cert=files["tls_cert"], tls_key=files["tls_key"])
    assert await reaches(rig, authority) == (True, True)
    with pytest.raises(grpc.aio.AioRpcError):
        await rig.facts()
    async with httpx.AsyncClient(trust_env=False, verify=False) as http:
        with pytest.raises(httpx.TransportError):
            await http.get(rig.server.http_url.replace("https", "http") + "/readyz")


async def test_mutual_tls_follows_a_rotation_and_outlasts_a_broken_one(start_rig, files, capsys):
    old, new = trustme.CA(), trustme.CA()
    install(old, files)
    rig = await start_rig(**files)
    assert await reaches(rig, old, old) == (True, True)
    assert await reaches(rig, old) == await reaches(rig, old, new) == (False, False)

    async def noticed():
        return "unusable" in "".join(capsys.readouterr())

    new.issue_cert("127.0.0.1").private_key_pem.write_to_path(files["tls_key"])
    await eventually(noticed)
    assert await reaches(rig, old, old) == (True, True)

    async def rotated():
        return await reaches(rig, new, new) == (True, True)

    install(new, files)
    await eventually(rotated)
    assert await reaches(rig, new, old) == await reaches(rig, new) == (False, False)


async def test_unusable_files_stop_the_start(start_rig, files):
    with pytest.raises(StartupError, match="No such file"):
        await start_rig(**files)
    install(trustme.CA(), files)
    files["tls_client_ca"].write_text("")
    with pytest.raises(StartupError, match="PEM"):
        await start_rig(**files)
    with pytest.raises(StartupError, match="--tls-key"):
        await start_rig(tls_cert=files["tls_cert"])
