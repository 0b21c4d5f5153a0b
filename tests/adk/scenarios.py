"""Checks that run where ADK is installed: `python scenarios.py NAME`. See test_adk.py."""

import asyncio
import os
import sys
from unittest import TestCase, mock

from google.adk.agents import Agent
from google.adk.events import Event, EventActions
from google.adk.memory import VertexAiMemoryBankService
from google.adk.memory.memory_entry import MemoryEntry
from google.adk.models import BaseLlm, LlmResponse
from google.adk.runners import Runner
from google.adk.sessions import VertexAiSessionService
from google.adk.sessions.base_session_service import GetSessionConfig
from google.adk.tools import preload_memory
from google.adk.tools.vertex_ai_load_profiles_tool import VertexAiLoadProfilesTool
from google.genai import errors, types

from memorybank_server.adk import MemoryBankMemoryService, MemoryBankSessionService
from memorybank_server.adk.services import UnsupportedAdk

URI = os.environ["MEMORYBANK_ADK_URI"]
ANN = {"app_name": "shop", "user_id": "ann"}
raises = TestCase().assertRaises


def stay_on_loopback(event, arguments):
    if event in ("socket.getaddrinfo", "socket.connect"):
        host = arguments[0] if event == "socket.getaddrinfo" else arguments[1][0]
        if host not in ("127.0.0.1", b"127.0.0.1"):
            print(f"Tried to reach {host}", file=sys.stderr, flush=True)
            os._exit(1)


def said(text, role="user"):
    return types.Content(role=role, parts=[types.Part(text=text)])


async def recalled(memory, query, **who):
    found = await memory.search_memory(**(ANN | who), query=query)
    return [entry.content.parts[0].text for entry in found.memories]


async def until_recalled(memory, fact):
    async with asyncio.timeout(30):
        while fact not in await recalled(memory, fact):
            await asyncio.sleep(0.05)


async def saving():
    memory, sessions = MemoryBankMemoryService(URI), MemoryBankSessionService(URI)
    session = await sessions.create_session(**ANN)
    for text in ("I keep bees.", "I own goats."):
        await sessions.append_event(session, Event(author="user", content=said(text)))
        await memory.add_session_to_memory(session)
        await memory.add_session_to_memory(await sessions.get_session(**ANN, session_id=session.id))
    await until_recalled(memory, "I own goats.")
    assert await recalled(memory, "bees") == ["I keep bees.", "I own goats."]
    assert await recalled(memory, "bees", user_id="bob") == []

    await memory.add_memory(**ANN, memories=[MemoryEntry(content=said("I grow figs."))])
    await memory.add_memory(
        **ANN,
        memories=[MemoryEntry(content=said("I grow plums."))],
        custom_metadata={"enable_consolidation": True},
    )
    await until_recalled(memory, "I grow plums.")
    # Nothing follows, so this is lost unless the call waits for the server to have it.
    await memory.add_events_to_memory(**ANN, events=[Event(author="user", content=said("I sail."))])


async def state():
    sessions = MemoryBankSessionService(URI)
    first = {"n": 1, "half": 0.5, "deep": {"list": [1, None, "é"]}, "temp:a": 1, "user:lang": "nb"}
    session = await sessions.create_session(**ANN, session_id="My_chat-1", state=first)
    call = types.Part.from_function_call(name="add", args={"a": 2})
    picture = types.Part.from_bytes(data=b"\xff\xfe\x00", mime_type="image/png")
    events = [
        Event(
            author="guide",
            invocation_id="run",
            timestamp=1_800_000_000 + turn,
            content=types.Content(role="model", parts=[call, picture]),
            actions=EventActions(state_delta={"n": turn, "half": None, "app:open": True}),
        )
        for turn in range(105)  # more than a page
    ]
    for event in events:
        await sessions.append_event(session, event)

    loaded = await sessions.get_session(**ANN, session_id="My_chat-1")
    shared = {"user:lang": "nb", "app:open": True}
    assert loaded.state == {"n": 104, "half": None, "deep": first["deep"]} | shared, loaded.state
    assert type(loaded.state["n"]) is int
    assert type(loaded.events[0].get_function_calls()[0].args["a"]) is int
    assert loaded.events == events, (loaded.events[0], events[0])
    recent = GetSessionConfig(after_timestamp=events[-2].timestamp)
    loaded = await sessions.get_session(**ANN, session_id=session.id, config=recent)
    assert loaded.events == events[-2:]

    second = await sessions.create_session(**ANN)
    assert second.state == shared
    other = await sessions.create_session(app_name="shop", user_id='b"ob')
    assert other.state == {"app:open": True}
    await sessions.delete_session(**ANN, session_id=session.id)
    assert await sessions.get_session(**ANN, session_id=session.id) is None
    assert [found.id for found in (await sessions.list_sessions(**ANN)).sessions] == [second.id]


class ScriptedLlm(BaseLlm):
    """Loads the profiles, then replies with them and its instructions."""

    model: str = "scripted"

    async def generate_content_async(self, llm_request, stream=False):
        parts = [part for content in llm_request.contents for part in content.parts]
        if loaded := [part.function_response for part in parts if part.function_response]:
            texts = [part.text for part in parts if part.text]
            shown = f"{loaded[0].response} {llm_request.config.system_instruction} {texts}"
            yield LlmResponse(content=said(shown, "model"))
        else:
            call = types.Part.from_function_call(name="load_profiles", args={})
            yield LlmResponse(content=types.Content(role="model", parts=[call]))


async def runner():
    memory, sessions = MemoryBankMemoryService(URI), MemoryBankSessionService(URI)

    async def save(callback_context):
        await callback_context.add_session_to_memory()

    agent = Agent(
        name="guide",
        model=ScriptedLlm(),
        tools=[preload_memory, VertexAiLoadProfilesTool(memory)],
        after_agent_callback=save,
        output_key="last_reply",
    )
    running = Runner(app_name="shop", agent=agent, memory_service=memory, session_service=sessions)

    async def reply_in_a_new_session(text):
        session = await sessions.create_session(**ANN)
        async for _ in running.run_async(
            user_id="ann", session_id=session.id, new_message=said(text)
        ):
            pass
        return (await sessions.get_session(**ANN, session_id=session.id)).state["last_reply"]

    assert "{'profiles': []}" in await reply_in_a_new_session("I keep bees.\nhives = 3")
    await until_recalled(memory, "I keep bees.")
    reply = await reply_in_a_new_session("What about my bees?")
    assert "{'profiles': [{'hives': 3}]}" in reply, reply
    assert "I keep bees." in reply, reply


async def mistakes():
    """The server requires a key, and the environment is set up for Vertex AI."""
    key = os.environ.pop("MEMORYBANK_API_KEY")
    events = [Event(author="user", content=said("I keep bees."))]
    for uri, api_key, code in ((URI, None, 401), (URI, "wrong", 401), (f"{URI}99", key, 404)):
        with raises(errors.ClientError) as caught:
            await MemoryBankMemoryService(uri, api_key=api_key).add_events_to_memory(
                **ANN, events=events
            )
        assert caught.exception.code == code
    assert await MemoryBankSessionService(URI, api_key=key).create_session(**ANN)
    assert MemoryBankMemoryService(URI)._get_api_client()._api_client.api_key == "none"

    for uri, base_url in {
        "memorybank://localhost/1": "http://localhost:8080/",
        "memorybank://[::1]:81/1/": "http://[::1]:81/",
        "memorybank+https://bank.example/below/12": "https://bank.example:443/below/",
    }.items():
        client = MemoryBankSessionService(uri)._get_api_client()
        assert client._api_client._http_options.base_url == base_url

    for ours, adks in (
        (MemoryBankMemoryService, VertexAiMemoryBankService),
        (MemoryBankSessionService, VertexAiSessionService),
    ):
        for uri in ("", "1", "agentengine://1", "memorybank://1", "memorybank://k@h/1", URI[:-2]):
            with raises(ValueError):
                ours(uri)
        # A release that builds its client without asking us.
        with mock.patch.object(adks, "_get_api_client", adks._build_api_client):  # noqa: SIM117
            with raises(UnsupportedAdk):
                ours(URI)
        # One that does so only for some calls.
        with raises(AttributeError):
            adks._build_api_client(ours(URI))
        del adks._build_api_client
        with raises(UnsupportedAdk):
            ours(URI)

    ours = {name.split(".")[1] for name in sys.modules if name.startswith("memorybank_server.")}
    assert ours == {"adk"}


if __name__ == "__main__":
    sys.addaudithook(stay_on_loopback)
    asyncio.run(globals()[sys.argv[1]]())
