import trustme

from memorybank_server.access.caller import Role
from memorybank_server.access.keys import create_key
from tests.support.cli import Cli


async def test_a_key_is_sent_and_asked_for(cli, rig):
    key = await create_key(rig.db, "test", Role.VIEWER)
    await rig.server.dispatcher.gate.refresh()
    assert "MEMORYBANK_API_KEY" in await cli.error(4, "banks", "list")
    assert len(await cli.json("banks", "list", MEMORYBANK_API_KEY=key.secret + "\n")) == 1
    await cli.error(4, "banks", "create", "--api-key", key.secret)
    assert key.secret not in (await cli("scopes", "--help", MEMORYBANK_API_KEY=key.secret)).output


async def test_mutual_tls_works_and_each_mistake_names_a_flag(start_rig, tmp_path):
    authority = trustme.CA()
    issued = authority.issue_cert("127.0.0.1")
    ca, cert, key = (tmp_path / name for name in ("ca", "cert", "key"))
    authority.cert_pem.write_to_path(ca)
    issued.cert_chain_pems[0].write_to_path(cert)
    issued.private_key_pem.write_to_path(key)
    rig = await start_rig(tls_cert=cert, tls_key=key, tls_client_ca=ca)
    cli = Cli(rig.server.grpc_address)
    identity = ("--client-cert", cert, "--client-key", key)
    assert len(await cli.json("banks", "list", "--ca-cert", ca, *identity)) == 1
    assert "--tls" in await cli.error(5, "banks", "list")
    assert "--client-cert" in await cli.error(5, "banks", "list", "--ca-cert", ca)
    assert "--ca-cert" in await cli.error(2, "banks", "list", "--ca-cert", __file__)
    _, errors = await cli.process("banks", "list", *identity, code=5)
    assert "--ca-cert" in errors and errors.count("\n") == 1
