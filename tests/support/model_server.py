"""A loopback stand-in for hosted models, in the OpenAI, Gemini and Anthropic wire formats.

    async with ModelServer() as models:   # or `with`, which serves from a thread of its own
        env = models.environment          # then --model openai:any --embedding-model openai:any
        models.script({"facts": ["I keep bees"]}, Failure(429))   # the next chat replies
        models.respond = lambda call: ...                         # and those after them
        barrier = models.hold()           # await barrier.reached(), then barrier.release()

Unscripted, each user sentence is a fact, "Forget X" forgets the memories that share a word with X,
and "My NAME is VALUE" also fills the profile field NAME. Embeddings are hashed bags of words.
`python -m tests.support.model_server` serves in the foreground and prints its URL.
"""

import asyncio
import base64
import inspect
import re
import socket
import threading
import zlib
from collections import deque
from dataclasses import dataclass
from typing import Any

import numpy as np
import orjson
from aiohttp import web

DIMENSIONS = 256
KEY = "stand-in-key"


@dataclass
class Call:
    """One request. `kind` is "extract", "consolidate", "embed", or "chat" for any other prompt."""

    kind: str
    wire: str
    body: dict
    headers: dict
    instructions: str = ""
    text: str = ""
    question: Any = None
    """The user message as parsed JSON, or the texts to embed."""


@dataclass
class Failure:
    status: int = 503
    message: str = "the stand-in failed"
    code: str = ""


@dataclass
class Truncated:
    text: str = '{"facts": [{"text": "I'


@dataclass
class Raw:
    """A whole HTTP body, sent with status 200."""

    body: bytes


class Barrier:
    """Holds calls until released. It may be used from any thread or event loop."""

    def __init__(self, kinds, count):
        self.kinds, self.left = kinds, count
        self.arrived, self.released = threading.Event(), threading.Event()

    async def reached(self, seconds=20):
        async with asyncio.timeout(seconds):
            await _until(self.arrived)

    def release(self):
        self.released.set()


class ModelServer:
    def __init__(self, *, record=True, port=0):
        self.calls: list[Call] = []
        self.respond = default_reply
        """Turns a Call into a dict, text, Truncated, Raw or Failure. It may be async."""
        self.failure: Failure | None = None
        """While set, every chat call fails this way."""
        self.embedding_failure: Failure | None = None
        self.embed = bag_of_words
        """Gives a vector, or a Failure, from one text."""
        self.delay = 0.0
        self._record = record
        self._script = deque()
        self._barriers = []
        self._socket = socket.create_server(("127.0.0.1", port), backlog=1024)
        self.url = f"http://127.0.0.1:{self._socket.getsockname()[1]}"

    @property
    def environment(self):
        return {
            **{f"{name}_BASE_URL": f"{self.url}/v1" for name in ("OPENAI", "OLLAMA", "VLLM")},
            **{f"{name}_BASE_URL": self.url for name in ("ANTHROPIC", "GOOGLE_GEMINI")},
            **{f"{name}_API_KEY": KEY for name in ("OPENAI", "ANTHROPIC", "GOOGLE")},
        }

    @property
    def chats(self):
        return [call for call in self.calls if call.kind != "embed"]

    def script(self, *replies):
        """Queue replies, or functions like `respond`, for the next chat calls."""
        self._script.extend(replies)

    def hold(self, *kinds, count=1):
        """Hold the next `count` calls of these kinds; by default, of any chat kind."""
        self._barriers.append(Barrier(kinds or ("extract", "consolidate", "chat"), count))
        return self._barriers[-1]

    async def __aenter__(self):
        self._runner = web.ServerRunner(
            web.Server(self._handle, request_factory=_large_request, access_log=None),
            shutdown_timeout=0.1,
        )
        await self._runner.setup()
        await web.SockSite(self._runner, self._socket, backlog=1024).start()
        return self

    async def __aexit__(self, *_):
        for barrier in self._barriers:
            barrier.release()
        await self._runner.cleanup()

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        return asyncio.run_coroutine_threadsafe(self.__aenter__(), self._loop).result()

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self.__aexit__(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _handle(self, request):
        call = _read_call(request.path, orjson.loads(await request.read()), dict(request.headers))
        if call is None:
            return web.Response(status=404)
        if self._record:
            self.calls.append(call)
        for barrier in list(self._barriers):
            if barrier.left > 0 and call.kind in barrier.kinds:
                barrier.left -= 1
                barrier.arrived.set()
                await _until(barrier.released)
                break
        if call.kind == "embed":
            rows = [self.embedding_failure or self.embed(text) for text in call.question]
            broken = next((row for row in rows if isinstance(row, Failure | Raw)), None)
            return _response(broken or _embeddings(call, rows))
        if self.delay:
            await asyncio.sleep(self.delay)
        reply = self.failure or (self._script.popleft() if self._script else self.respond)
        if callable(reply):
            reply = reply(call)
        if inspect.isawaitable(reply):
            reply = await reply
        return _response(reply if isinstance(reply, Failure | Raw) else _completion(call, reply))


def bag_of_words(text):
    vector = np.zeros(DIMENSIONS, np.float32)
    for word in _words(text) or {""}:
        vector[zlib.crc32(word.encode()) % DIMENSIONS] += 1
    return vector / np.linalg.norm(vector)


def default_reply(call):
    if call.kind == "extract":
        return _default_findings(call)
    if call.kind != "consolidate":
        return "{}"
    held = call.question["memories"] | {key: key for key in call.question.get("profile", {})}
    return {
        "actions": [
            {"do": "delete", "id": target, "by": [key]}
            for key, item in call.question["new"].items()
            if isinstance(item, dict)
            for target, text in held.items()
            if any(len(word) > 3 for word in _words(item["forget"]) & _words(text))
        ]
    }


def _default_findings(call):
    fields = {
        name: key for key, name in re.findall(r"^- ([\w-]+\.(\w+)): \{", call.instructions, re.M)
    }
    found = {"facts": [], "forget": [], "profile": []}
    for turn in call.question["turns"]:
        if turn["role"] != "user" or turn.get("context"):
            continue
        cited = {"turns": [turn["id"]]}
        for sentence in filter(None, re.split(r"(?<=[.!?])\s+|(?<=[。！？])|\n", turn["text"])):
            if request := re.match(r"(?i)(?:please )?forget (.+?)\.?$", sentence):
                found["forget"].append({"subject": request[1], **cited})
                continue
            if '"facts"' in call.instructions:
                found["facts"].append({"text": sentence, **cited})
            stated = re.match(r"(?i)my ([\w ]+?) is (.+?)\.?$", sentence)
            if stated and (key := fields.get(stated[1].replace(" ", "_"))):
                entry = {"field": key, "value": _typed(stated[2]), "why": sentence}
                found["profile"].append(entry | cited)
    return found


def _typed(text):
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError:
        return text


def _words(text):
    return set(re.findall(r"[\u3400-\u9fff]|[^\W_\u3400-\u9fff]+", text.lower()))


async def _until(event):
    while not event.is_set():
        await asyncio.sleep(0.005)


def _large_request(message, payload, protocol, writer, task):
    loop = asyncio.get_running_loop()
    return web.BaseRequest(message, payload, protocol, writer, task, loop, client_max_size=2**27)


def _text(content):
    return content if isinstance(content, str) else "".join(p.get("text", "") for p in content)


def _read_call(path, body, headers):
    headers = {name.lower(): value for name, value in headers.items()}
    if path.endswith("/embeddings"):
        texts = [body["input"]] if isinstance(body["input"], str) else body["input"]
        return Call("embed", "openai", body, headers, question=texts)
    if path.endswith(":batchEmbedContents"):
        texts = [_text(item["content"]["parts"]) for item in body["requests"]]
        return Call("embed", "google", body, headers, question=texts)
    if path.endswith("/chat/completions"):
        wire, text = "openai", _text(body["messages"][-1]["content"])
        instructions = "".join(_text(message["content"]) for message in body["messages"][:-1])
    elif path.endswith("/messages"):
        wire, text = "anthropic", _text(body["messages"][-1]["content"])
        instructions = _text(body.get("system", ""))
    elif path.endswith(":generateContent"):
        wire, text = "google", _text(body["contents"][-1]["parts"])
        instructions = _text(body.get("systemInstruction", {}).get("parts", ""))
    else:
        return None
    question = _typed(text)
    keys = question if isinstance(question, dict) else {}
    kind = "extract" if "turns" in keys else "consolidate" if "new" in keys else "chat"
    return Call(kind, wire, body, headers, instructions, text, question)


def _embeddings(call, rows):
    rows = [np.asarray(row, "<f4") for row in rows]
    if call.wire == "google":
        return {"embeddings": [{"values": row.tolist()} for row in rows]}
    packed = call.body.get("encoding_format") == "base64"
    values = [base64.b64encode(row.tobytes()).decode() if packed else row.tolist() for row in rows]
    return {
        "object": "list",
        "model": call.body["model"],
        "data": [{"object": "embedding", "index": i, "embedding": v} for i, v in enumerate(values)],
        "usage": {"prompt_tokens": len(rows), "total_tokens": len(rows)},
    }


def _completion(call, reply):
    cut = isinstance(reply, Truncated)
    text = reply.text if cut else reply if isinstance(reply, str) else orjson.dumps(reply).decode()
    read, written = (len(call.instructions) + len(call.text)) // 4 + 1, len(text) // 4 + 1
    if call.wire == "google":
        content = {"role": "model", "parts": [{"text": text}]}
        return {
            "candidates": [{"content": content, "finishReason": "MAX_TOKENS" if cut else "STOP"}],
            "usageMetadata": {"promptTokenCount": read, "candidatesTokenCount": written},
        }
    common = {"id": "stand-in", "model": call.body["model"]}
    if call.wire == "anthropic":
        return common | {
            "type": "message",
            "role": "assistant",
            "content": [{"type": "text", "text": text}],
            "stop_reason": "max_tokens" if cut else "end_turn",
            "usage": {"input_tokens": read, "output_tokens": written},
        }
    message = {"role": "assistant", "content": text}
    return common | {
        "object": "chat.completion",
        "created": 1,
        "choices": [{"index": 0, "message": message, "finish_reason": "length" if cut else "stop"}],
        "usage": {
            "prompt_tokens": read,
            "completion_tokens": written,
            "total_tokens": read + written,
        },
    }


def _response(reply):
    status = 200
    if isinstance(reply, Failure):
        error = {"message": reply.message, "type": "invalid_request_error", "code": reply.code}
        error["status"] = "INVALID_ARGUMENT" if reply.status == 400 else "UNKNOWN"
        status, reply = reply.status, {"type": "error", "error": error}
    body = reply.body if isinstance(reply, Raw) else orjson.dumps(reply)
    return web.Response(status=status, body=body, content_type="application/json")


async def _serve():
    async with ModelServer(record=False) as server:
        print(server.url, flush=True)
        await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(_serve())
