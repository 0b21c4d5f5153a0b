import asyncio
import json
from pathlib import Path

from memorybank_server.models.base import ModelRefused
from tests.support.cli import Cli
from tests.support.client import eventually

SAMPLES = Path(__file__).with_name("samples")
ANN = ("--user", "ann")
FACTS = ["I keep bees in Tromsø.", "My sister is Zoë."]


def said(*texts):
    return "".join(json.dumps({"role": "user", "content": text}) + "\n" for text in texts)


async def test_ingest_shows_what_was_remembered_and_adds_nothing_twice(cli, rig):
    first = await cli("ingest", SAMPLES / "openai.jsonl", *ANN)
    assert "3 turns in 2 conversations, and skipped 1 system message" in first.stderr
    assert all(fact in first.stdout for fact in FACTS)
    assert await rig.facts() == FACTS

    again = await cli("ingest", *ANN, input=(SAMPLES / "openai.jsonl").read_bytes())
    assert again.stdout == "Nothing new to remember.\n"
    assert len(rig.advisor.windows) == 2


async def test_a_grown_transcript_adds_only_its_new_turns(cli, rig):
    await cli("ingest", *ANN, input=said("I keep bees."))
    result = await cli.json("ingest", *ANN, input=said("I keep bees.", "I like tea."))
    assert (result["turns"], result["eventsRead"]) == (2, 1)
    assert [each["memory"]["fact"] for each in result["generatedMemories"]] == ["I like tea."]
    assert [turn.text for turn in rig.advisor.windows[-1]] == ["I like tea."]


async def test_a_transcript_over_the_message_limit_arrives_whole(start_rig):
    api = await start_rig(role="api")
    turns = said(*(f"{number}" * 3 * 2**20 for number in range(6)))
    await Cli(api.server.grpc_address)("ingest", "--no-wait", *ANN, input=turns)
    assert await api.count("events") == 6


async def test_a_bad_file_sends_nothing_of_any_file(cli, rig, tmp_path):
    bad = tmp_path / "bad.jsonl"
    for text, message in ((said("I keep bees.") + "{", "line 2: is not JSON"), ("", "no turn")):
        bad.write_text(text)
        error = await cli.error(2, "ingest", SAMPLES / "gemini.json", bad, *ANN)
        assert str(bad) in error and message in error
    assert "No such file" in await cli.error(2, "ingest", tmp_path / "missing", *ANN)
    assert await rig.count("streams") == 0


async def test_pending_events_are_listed_and_flushed(cli, rig):
    await rig.ingest("I keep bees.", rule={"event_count": 10})
    await cli("ingest", "--no-flush", *ANN, input=said("I like tea."))
    [_, row] = (await cli("streams", "list")).stdout.splitlines()
    assert row.split()[:5] == ["user_id=ann", "default", "2", "10", "events"]
    assert "I like tea." in (await cli("streams", "flush", *ANN)).stdout
    assert await rig.facts() == ["I keep bees.", "I like tea."]


async def test_an_operation_is_waited_for_cancelled_and_its_window_retried(cli, rig):
    rig.advisor.extracting.close()
    [name] = (await cli.json("ingest", "--no-wait", *ANN, input=said("I keep bees.")))["operations"]
    number = name.rpartition("/")[2]
    assert number in (await cli("operations", "list", "--running", *ANN)).stdout
    assert await cli.json("operations", "list", "--user", "bob") == []
    assert "still running" in await cli.error(6, "operations", "wait", number, "--timeout", 0.05)
    assert "cancelled" in (await cli("operations", "cancel", name)).stdout
    await cli.error(1, "operations", "wait", number)

    rig.advisor.extracting.open()
    [window] = await cli.json("streams", "windows")
    assert "parked" in (await cli("streams", "windows", *ANN)).stdout
    assert "I keep bees." in (await cli("streams", "retry", window["windowId"])).stdout


async def test_a_failed_generation_fails_the_command_and_keeps_the_events(cli, rig):
    rig.advisor.error = ModelRefused("The model refused.")
    running = asyncio.create_task(cli.error(1, "ingest", *ANN, input=said("I keep bees.")))

    async def has_ended():
        await rig.skip(minutes=5)
        return running.done()

    await eventually(has_ended)
    assert "The model refused. Its events are kept" in running.result()


async def test_the_report_says_why_in_plain_words(cli):
    result = await cli.json("generate", "I keep bees.", "Forget my boat.", *ANN)
    shown = (await cli("operations", "get", *result["operations"])).stdout
    assert "The model scripted read 2 events" in shown
    assert "Created memory" in shown and "I keep bees." in shown
    assert "The user asked to forget something that is not stored." in shown
    assert "To see why" in (await cli("generate", "Forget my boat.", *ANN)).stdout
    assert "I like tea." in (await cli("generate", "--facts", "I like tea.", *ANN)).stdout
