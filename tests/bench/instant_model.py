"""An OpenAI-compatible model and embedder that answer at once, for every system alike."""

import asyncio
import base64
import re
import sys

import httptools
import orjson
import uvloop

from tests.bench import workload


def _embeddings(request):
    texts = request["input"] if isinstance(request["input"], list) else [request["input"]]
    vectors = map(workload.embed, texts)
    if request.get("encoding_format") == "base64":
        vectors = (base64.b64encode(vector.tobytes()).decode() for vector in vectors)
    data = [{"object": "embedding", "index": i, "embedding": v} for i, v in enumerate(vectors)]
    return {"object": "list", "model": "instant", "data": data}


def _facts(prompt):
    """A prompt may also quote earlier windows. The one asked about is marked."""
    if seeding := re.search(r"Seed (\d+) (\d+)", prompt):
        return workload.stored_facts(*map(int, seeding.groups()))
    numbers = [int(number) for number in re.findall(r"for project (\d+)\. Could", prompt)]
    return workload.window_facts(max(numbers)) if numbers else []


def _chat(request):
    prompt = request["messages"][-1]["content"]
    match request["model"]:
        case "mem0":
            reply = {"memory": [{"text": text} for text in _facts(prompt)]}
        case "hindsight":
            unknown = dict.fromkeys(("when", "where", "who", "why"), "N/A")
            details = {**unknown, "fact_type": "world", "entities": []}
            reply = {"facts": [{"what": text, **details} for text in _facts(prompt)]}
        case _ if '"turns"' in prompt:
            facts = enumerate(_facts(prompt))
            reply = {"facts": [{"text": text, "turns": [2 * i + 1]} for i, text in facts]}
        case _:
            reply = {"actions": []}
    message = {"role": "assistant", "content": orjson.dumps(reply).decode()}
    choice = {"index": 0, "finish_reason": "stop", "message": message}
    return {"id": "1", "object": "chat.completion", "created": 1, "model": "m", "choices": [choice]}


class _Connection(asyncio.Protocol):
    def connection_made(self, transport):
        self._transport = transport
        self._parser = httptools.HttpRequestParser(self)
        self._body = []

    def data_received(self, data):
        self._parser.feed_data(data)

    def on_body(self, chunk):
        self._body.append(chunk)

    def on_message_complete(self):
        request, self._body = orjson.loads(b"".join(self._body)), []
        reply = _chat(request) if "messages" in request else _embeddings(request)
        reply["usage"] = {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}
        body = orjson.dumps(reply, option=orjson.OPT_SERIALIZE_NUMPY)
        head = b"HTTP/1.1 200 OK\r\ncontent-type: application/json\r\ncontent-length: %d\r\n\r\n"
        self._transport.write(head % len(body) + body)


async def _serve(port):
    server = await asyncio.get_running_loop().create_server(_Connection, "127.0.0.1", port)
    await server.serve_forever()


if __name__ == "__main__":
    uvloop.run(_serve(int(sys.argv[1])))
