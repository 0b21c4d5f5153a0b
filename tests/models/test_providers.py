"""The providers' real clients, against a loopback stand-in."""

import asyncio
import subprocess
import sys
import traceback

import numpy as np
import pytest

from memorybank_server.core.errors import StartupError
from memorybank_server.generation.advice import Media
from memorybank_server.generation.advisors import Advisors
from memorybank_server.models.base import ModelOverloaded, ModelRefused, ModelUnavailable
from memorybank_server.models.catalog import Embedders
from memorybank_server.models.chat import InputTooLong, MediaRefused
from memorybank_server.models.providers import ProviderChat, ProviderEmbedder
from tests.support.model_server import KEY, Failure, ModelServer, Raw, Truncated, bag_of_words
from tests.support.planning import Memory, action

TOO_LONG = {
    "openai": Failure(
        400, "This model's maximum context length is 8 tokens", "context_length_exceeded"
    ),
    "anthropic": Failure(400, "prompt is too long: 9 tokens > 8 maximum"),
    "google": Failure(
        400, "The input token count (9) exceeds the maximum number of tokens allowed (8)."
    ),
}


@pytest.fixture
async def models(monkeypatch):
    monkeypatch.delenv("GEMINI_API_KEY", raising=False)
    async with ModelServer() as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server


@pytest.fixture(params=list(TOO_LONG))
async def chat(models, request):
    made = ProviderChat(f"{request.param}:any")
    yield made
    await made.close()


@pytest.fixture(params=["openai", "gemini"])
async def embedder(models, request):
    made = ProviderEmbedder(f"{request.param}:any")
    yield made
    await made.close()


@pytest.mark.parametrize("provider", ["openai", "ollama", "vllm", "gemini", "anthropic"])
async def test_each_provider_generates(models, provider):
    advisors = Advisors(f"{provider}:any", {}, Embedders())
    models.script({"facts": ["I moved to Rome"]}, action("update", "m1", "f1"))
    memory = await Memory("I live in Oslo").hear("I moved to Rome", advisor=advisors.default)
    await advisors.close()
    assert memory.facts == ["I moved to Rome"]
    assert memory.report.model_calls == len(models.chats) == 2
    assert memory.report.input_tokens > memory.report.output_tokens > 0
    assert all("long-term memory" in call.instructions for call in models.chats)
    # One provider's key never goes to another.
    assert (KEY in str(models.chats[0].headers)) == (provider not in ("ollama", "vllm"))


async def test_failures_are_translated_once_and_quote_nothing(models, chat):
    private = "-".join(["private", "words"])
    expected = [
        (Failure(429, private), ModelOverloaded),
        *((Failure(status, private), ModelUnavailable) for status in (401, 404, 500, 503)),
        (Failure(400, private), ModelRefused),
        (TOO_LONG[chat.name.partition(":")[0]], InputTooLong),
        (Raw(private.encode()), ModelUnavailable),
    ]
    for failure, error in expected:
        models.script(failure)
        with pytest.raises(error) as raised:
            await chat.ask("Answer.", "hello", [])
        assert raised.type is error
        assert private not in "".join(traceback.format_exception(raised.value))
    assert len(models.chats) == len(expected)


@pytest.mark.parametrize(
    "message",
    [
        "This model's maximum context length is 8 tokens. However, you requested 9 tokens.",
        "the request exceeds the available context size, try increasing it",
    ],
)
async def test_a_self_hosted_models_context_error_is_understood(models, message):
    models.script(Failure(400, message))
    chat = ProviderChat("vllm:any")
    with pytest.raises(InputTooLong):
        await chat.ask("Answer.", "hello", [])
    await chat.close()


async def test_a_cut_or_empty_reply_is_passed_on(models, chat):
    models.script(Truncated(), "")
    assert (await chat.ask("Answer.", "hello", [])).is_truncated
    assert (await chat.ask("Answer.", "hello", [])).text == ""


async def test_a_slow_model_times_out(models):
    models.hold("chat", "embed", count=2)
    chat, embedder = ProviderChat("openai:any", 0.05), ProviderEmbedder("openai:any", 0.05)
    for model, call in (
        (chat, chat.ask("Answer.", "hello", [])),
        (embedder, embedder.embed(["a"])),
    ):
        with pytest.raises(ModelUnavailable):
            await call
        await model.close()


@pytest.mark.parametrize("provider", list(TOO_LONG))
async def test_a_closed_port_is_not_called_a_timeout(provider, monkeypatch):
    async with ModelServer() as stopped:
        for name, value in stopped.environment.items():
            monkeypatch.setenv(name, value)
    chat = ProviderChat(f"{provider}:any", 60)
    with pytest.raises(ModelUnavailable, match="could not be reached"):
        await chat.ask("Answer.", "hello", [])
    await chat.close()


async def test_media_is_passed_on_and_never_downloaded(models, chat):
    uri = models.url.replace("http:", "https:") + "/file"
    kinds = ("image/png", "application/pdf", "audio/wav", "video/mp4", "text/plain", "")
    offered = [Media(kind, **form) for kind in kinds for form in ({"data": b"abc"}, {"uri": uri})]
    readable = [media for media in offered if chat.can_read(media)]
    assert len(readable) == {"openai:any": 2, "anthropic:any": 4, "google:any": 8}[chat.name]
    await chat.ask("Answer.", "hello", readable)
    sent = str(models.chats[0].body)
    assert sent.count(uri) + sent.count("YWJj") == len(readable)
    assert not chat.can_read(Media("image/png", uri="file:///picture.png"))
    models.script(Failure(400))
    with pytest.raises(MediaRefused):
        await chat.ask("Answer.", "hello", readable)


async def test_embeddings_are_unit_rows_in_order(models, embedder):
    models.embed = lambda text: 3 * bag_of_words(text)
    texts = [f"word{n}" for n in range(70)]
    assert np.allclose(await embedder.embed(texts), [bag_of_words(text) for text in texts])


async def test_concurrent_embeddings_share_a_request_but_not_a_refusal(models, embedder):
    await embedder.ready()
    await asyncio.gather(*(embedder.embed([text]) for text in "abc"))
    assert [call.question for call in models.calls] == [["a", "b", "c"]]
    models.embed = lambda text: Failure(400) if text == "b" else bag_of_words(text)
    a, b = await asyncio.gather(*(embedder.embed([text]) for text in "ab"), return_exceptions=True)
    assert np.allclose(a, [bag_of_words("a")])
    assert isinstance(b, ModelRefused)


async def test_a_cancelled_caller_leaves_its_companions(models, embedder):
    await embedder.ready()
    barrier = models.hold("embed")
    first, second = (asyncio.create_task(embedder.embed([text])) for text in "ab")
    await barrier.reached()
    first.cancel()
    barrier.release()
    assert np.allclose(await second, [bag_of_words("b")])


@pytest.mark.parametrize(
    ("failure", "error"),
    [
        (Failure(429), ModelOverloaded),
        (Failure(500), ModelUnavailable),
        (Raw(b'{"data": []}'), ModelUnavailable),
    ],
)
async def test_one_failed_embedding_fails_the_call(models, embedder, failure, error):
    models.embed = lambda text: failure if text == "b" else bag_of_words(text)
    with pytest.raises(error):
        await embedder.embed(["a", "b", "c"])


@pytest.mark.parametrize(
    ("name", "unset", "advice"),
    [
        ("gpt", [], "provider:name"),
        ("nobody:any", [], "provider:name"),
        ("openai:any", ["OPENAI_API_KEY", "OPENAI_BASE_URL"], "OPENAI_API_KEY"),
        ("google:any", ["GOOGLE_API_KEY"], "GOOGLE_API_KEY"),
        ("anthropic:any", ["ANTHROPIC_API_KEY"], "ANTHROPIC_API_KEY"),
        ("vllm:any", ["VLLM_BASE_URL"], "VLLM_BASE_URL"),
    ],
)
async def test_a_model_that_cannot_work_stops_the_start(models, monkeypatch, name, unset, advice):
    for variable in unset:
        monkeypatch.delenv(variable)
    with pytest.raises(StartupError, match=advice):
        Advisors("ollama:any", {"alias": name}, Embedders())


async def test_a_compatible_endpoint_needs_no_key(models, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    chat = ProviderChat("openai:any")
    assert (await chat.ask("Answer.", "hello", [])).text == "{}"
    await chat.close()


async def test_a_bank_picks_among_the_operators_models(models):
    advisors = Advisors("openai:a", {"flash": "google:b", "x/y/pro": "openai:a"}, Embedders())
    assert advisors.for_bank("projects/p/models/flash").name == "google:b"
    assert advisors.for_bank("x/y/pro") is advisors.for_bank("anthropic:c") is advisors.default


def test_the_providers_libraries_stay_off_the_start():
    check = (
        "import sys, memorybank_server.generation.advisors;"
        "import memorybank_server.generation.planning.planner;"
        "print(sorted({'pydantic_ai', 'openai', 'aiohttp', 'jsonschema'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "[]"
