"""The Chat Completions protocol, as OpenAI and the servers that imitate it speak it."""

import orjson
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from memorybank_server.generation.advice import Media
from memorybank_server.models.base import ModelOverloaded, ModelRefused, ModelUnavailable
from memorybank_server.models.chat import InputTooLong, Reply
from memorybank_server.models.providers import ProviderChat
from tests.support.model_server import KEY, Failure, ModelServer, Raw


@pytest.fixture
async def models(monkeypatch):
    async with ModelServer() as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server


async def ask(name="openai:any", media=()):
    chat = ProviderChat(name)
    try:
        return await chat.ask("Answer.", "hello", media)
    finally:
        await chat.close()


def completion(ending="stop", usage=None, **message):
    choice = {"message": message, "finish_reason": ending}
    return Raw(orjson.dumps({"choices": [choice], "usage": usage}))


async def test_only_self_hosted_models_are_given_a_temperature(models):
    await ask("openai:any")
    await ask("ollama:any")
    messages = [{"role": "system", "content": "Answer."}, {"role": "user", "content": "hello"}]
    plain = {"model": "any", "stream": False, "messages": messages}
    assert [call.body for call in models.chats] == [plain, plain | {"temperature": 0}]


async def test_each_kind_of_media_has_its_own_part(models):
    kinds = ("image/png", "application/pdf", "audio/mpeg")
    linked = Media("image/png", uri="https://example.com/a.png")
    await ask(media=[*(Media(kind, b"abc") for kind in kinds), linked])
    document = {"file_data": "data:application/pdf;base64,YWJj", "filename": "attachment.pdf"}
    assert models.chats[0].body["messages"][1]["content"] == [
        {"type": "text", "text": "hello"},
        {"type": "image_url", "image_url": {"url": "data:image/png;base64,YWJj"}},
        {"type": "file", "file": document},
        {"type": "input_audio", "input_audio": {"data": "YWJj", "format": "mp3"}},
        {"type": "image_url", "image_url": {"url": linked.uri}},
    ]


async def test_replies_are_read_in_each_form_that_servers_give(models):
    parts = [{"type": "thinking", "thinking": []}, {"type": "text", "text": "hi"}]
    counted = {"prompt_tokens": 3, "completion_tokens": 2}
    miscounted = {"prompt_tokens": -1, "completion_tokens": 2**60}
    for sent, read in [
        (completion(content="hi", refusal=None, usage=counted), Reply("hi", 3, 2)),
        (completion(None, content="hi", reasoning="hm", usage=miscounted), Reply("hi")),
        (completion(content=parts), Reply("hi")),
        (completion("length", content=None), Reply("", is_truncated=True)),
    ]:
        models.script(sent)
        assert await ask() == read


async def test_a_failure_is_blamed_on_the_input_only_if_it_may_be_the_inputs(models):
    for sent, error in [
        (completion(content=None, refusal="No."), ModelRefused),
        (completion("content_filter", content="{}"), ModelRefused),
        (completion("error", content="{}"), ModelUnavailable),
        (completion(content=5), ModelUnavailable),
        (completion(content=[{"type": "text", "text": 5}]), ModelUnavailable),
        (Raw(b'{"choices": []}'), ModelUnavailable),
        (Raw(b'{"error": {"code": 502}}'), ModelUnavailable),
        (Raw(b"[]"), ModelUnavailable),
        (Failure(400, code="invalid_api_key"), ModelUnavailable),
        (Failure(400, code="model_not_found"), ModelUnavailable),
        (Failure(400, code="billing_hard_limit_reached"), ModelOverloaded),
        (Failure(413, "Please reduce the length of the messages."), InputTooLong),
    ]:
        models.script(sent)
        with pytest.raises(error) as raised:
            await ask()
        assert raised.type is error


async def test_openais_headers_go_to_openai_alone(models, monkeypatch):
    monkeypatch.setenv("OPENAI_ORG_ID", "org")
    monkeypatch.setenv("OPENAI_PROJECT_ID", "project")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Api-Key: a:b\n\nAuthorization: Basic c")
    await ask("openai:any")
    await ask("vllm:any")
    expected = {
        "openai-organization": "org",
        "openai-project": "project",
        "api-key": "a:b",
        "authorization": "Basic c",
    }
    assert expected.items() <= models.chats[0].headers.items()
    assert expected.keys().isdisjoint(models.chats[1].headers)


async def test_a_redirect_takes_no_key_to_another_origin(models, monkeypatch):
    async def redirect(request):
        return web.Response(status=307, headers={"location": models.url + request.path})

    async with RawTestServer(redirect) as front:
        monkeypatch.setenv("OPENAI_BASE_URL", str(front.make_url("/v1")))
        assert (await ask()).text == "{}"
        monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"api-key: {KEY}")
        with pytest.raises(ModelUnavailable, match="307"):
            await ask()
    [call] = models.chats
    assert KEY not in str(call.headers)


async def test_the_proxy_variables_are_honoured(models, monkeypatch):
    async with ModelServer() as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        for exempt in ("", "127.0.0.1"):
            monkeypatch.setenv("no_proxy", exempt)
            await ask()
            assert (len(proxy.chats), len(models.chats)) == (1, int(bool(exempt)))
