"""The command as a shell meets it: terminals, pipes, signals and what it imports."""

import asyncio
import json
import os
import signal
from contextlib import contextmanager

import pytest

from memorybank_server.cli.main import COMMANDS
from tests.support.cli import Cli
from tests.support.processes import free_ports


@contextmanager
def terminal(typed):
    keyboard, screen = os.openpty()
    os.write(keyboard, typed)
    yield screen
    os.close(keyboard)
    os.close(screen)


async def imported(cli, *arguments):
    _, log = await cli.process(*arguments, PYTHONPROFILEIMPORTTIME="1")
    return {line.rpartition("|")[2].strip() for line in log.splitlines()}


async def test_help_and_client_commands_import_little(cli):
    assert not await imported(cli, "--help") & {"grpc", "google.protobuf", "rich", "asyncio"}
    modules = await imported(cli, "streams", "list", "--json")
    assert "grpc" in modules
    assert not modules & {"numpy", "asyncpg", "rich", "starlette", "structlog", "jinja2"}


async def test_every_command_has_help(alone):
    listed = (await alone("--help")).stdout
    for name in COMMANDS:
        assert f"  {name} " in listed
        assert f" {name} [OPTIONS]" in (await alone(name, "--help")).stdout
    assert (await alone("--version")).stdout.startswith("memorybank 0.")
    assert "Did you mean 'search'" in (await alone("serch", code=2)).stderr


@pytest.mark.parametrize(("typed", "offered"), [("ing", "ingest"), ("banks get --js", "--json")])
async def test_the_shell_completes(alone, typed, offered):
    words = {"COMP_WORDS": f"memorybank {typed}", "COMP_CWORD": str(len(typed.split()))}
    out, _ = await alone.process(_MEMORYBANK_COMPLETE="complete_bash", **words)
    assert out.split() == [offered]


async def test_no_server_is_one_line_that_says_how_to_start_one(alone):
    out, errors = await alone.process("banks", "list", code=5)
    assert not out and errors.count("\n") == 1 and "`memorybank serve`" in errors


async def test_a_terminal_is_asked_before_erasing(cli, rig):
    await rig.create("I keep bees.")
    for typed, code, left in ((b"\n", 1, 1), (b"y\n", 0, 0)):
        with terminal(typed) as stdin:
            _, errors = await cli.process("erase", "--user", "ann", stdin=stdin, code=code)
        assert "1 memory" in errors and await rig.count("memories") == left


async def test_any_script_is_printed_in_any_locale(cli, rig):
    await rig.create("我养蜜蜂")
    out, _ = await cli.process("memories", "list", LC_ALL="C", PYTHONUTF8="0")
    assert "我养蜜蜂" in out


async def test_a_closed_pipe_is_quiet(cli, rig):
    await rig.create("I keep bees.")
    reader, writer = os.pipe()
    os.close(reader)
    for command in (("memories", "list"), ("export",)):
        assert await cli.process(*command, stdout=writer, code=141) == ("", "")
    os.close(writer)


async def test_watch_outlasts_a_restart_and_ends_quietly(start_rig):
    [port] = free_ports(1)
    watched, other = await start_rig(grpc_port=port), await start_rig()
    process = await Cli(watched.server.grpc_address).start("watch", "--json")
    try:
        async with asyncio.timeout(60):
            assert b"Watching" in await process.stderr.readline()
            await watched.stop()
            await other.create("I keep bees.")
            await start_rig(grpc_port=port)
            change = json.loads(await process.stdout.readline())["change"]
    finally:
        process.send_signal(signal.SIGINT)
        _, errors = await process.communicate()
    assert (change["action"], change["memory"]["fact"]) == ("CREATED", "I keep bees.")
    assert process.returncode == 130 and errors.endswith(b"Connected again.\n")
