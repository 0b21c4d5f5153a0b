"""A loopback stand-in for the Hugging Face hub, and a tiny random BERT to put on it."""

import hashlib
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest

REVISION = "a" * 40
WORDS = ["[UNK]", "[CLS]", "[SEP]", *(f"w{number}" for number in range(200))]
WIDTH, HEADS, LAYERS = 128, 4, 2


class Hub(ThreadingHTTPServer):
    def __init__(self, files):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files = files
        self.downloads = []
        """The name and first byte of each file asked for."""
        self.refusals = 0
        """How many of the next requests to refuse."""
        self.damage = set()
        """Files to garble once."""
        self.stall_after = None
        """Send only this many bytes of a file, then hang."""
        self.closing = threading.Event()


class _Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self._start()

    def do_GET(self):
        hub = self.server
        name, start, body = self._start()
        hub.downloads.append((name, start))
        if name in hub.damage:
            hub.damage.remove(name)
            body = body[::-1]
        limit = hub.stall_after
        self.wfile.write(body[:limit])
        if limit is not None and limit < len(body):
            hub.closing.wait()

    def _start(self):
        hub = self.server
        name = self.path.rpartition("/")[2]
        if hub.refusals or f"/resolve/{REVISION}/" not in self.path:
            hub.refusals = max(0, hub.refusals - 1)
            self.send_error(403)
            return name, 0, b""
        whole = hub.files[name]
        start = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").split("-")[0])
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(whole) - start))
        self.send_header("ETag", f'"{hashlib.sha256(whole).hexdigest()}"')
        self.send_header("X-Repo-Commit", REVISION)
        self.end_headers()
        return name, start, whole[start:]

    def log_message(self, *_):
        pass


@contextmanager
def serving(files, cache):
    """Points downloads at a hub holding `files`, and at an empty cache."""
    with Hub(files) as hub, pytest.MonkeyPatch.context() as patch:
        patch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{hub.server_port}")
        patch.setenv("HF_HOME", str(cache / "hub"))
        patch.setenv("MEMORYBANK_CACHE_DIR", str(cache))
        patch.delenv("HF_HUB_OFFLINE", raising=False)
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield hub
        finally:
            hub.closing.set()
            hub.shutdown()


def random_bert():
    """Weights by their names in a bare BERT, with a pooler and a classifier."""
    shapes = {
        "embeddings.LayerNorm": (WIDTH,),
        "embeddings.word_embeddings": (len(WORDS), WIDTH),
        "embeddings.position_embeddings": (512, WIDTH),
        "embeddings.token_type_embeddings": (2, WIDTH),
        "pooler.dense": (WIDTH, WIDTH),
        "classifier": (1, WIDTH),
    }
    for layer in range(LAYERS):
        for name, shape in {
            "attention.self.query": (WIDTH, WIDTH),
            "attention.self.key": (WIDTH, WIDTH),
            "attention.self.value": (WIDTH, WIDTH),
            "attention.output.dense": (WIDTH, WIDTH),
            "attention.output.LayerNorm": (WIDTH,),
            "intermediate.dense": (2 * WIDTH, WIDTH),
            "output.dense": (WIDTH, 2 * WIDTH),
            "output.LayerNorm": (WIDTH,),
        }.items():
            shapes[f"encoder.layer.{layer}.{name}"] = shape
    random = np.random.default_rng(0)
    weights = {}
    for name, shape in shapes.items():
        weights[f"{name}.weight"] = random.normal(len(shape) == 1, 0.1, shape).astype("<f4")
        weights[f"{name}.bias"] = random.normal(0, 0.1, shape[0]).astype("<f4")
    return weights


def checkpoint(weights):
    """The files of a repository that holds these weights."""
    header, offset = {}, 0
    for name, array in weights.items():
        span = [offset, offset := offset + array.nbytes]
        header[name] = {"dtype": "F32", "shape": array.shape, "data_offsets": span}
    head = json.dumps(header).encode()
    tensors = b"".join(array.tobytes() for array in weights.values())
    config = {
        "hidden_size": WIDTH,
        "num_attention_heads": HEADS,
        "num_hidden_layers": LAYERS,
        "layer_norm_eps": 1e-12,
    }
    vocabulary = {word: index for index, word in enumerate(WORDS)}
    tokenizer = {
        "version": "1.0",
        "added_tokens": [],
        "pre_tokenizer": {"type": "WhitespaceSplit"},
        "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 1], "sep": ["[SEP]", 2]},
        "model": {"type": "WordLevel", "vocab": vocabulary, "unk_token": "[UNK]"},
    }
    return {
        "config.json": json.dumps(config).encode(),
        "tokenizer.json": json.dumps(tokenizer).encode(),
        "model.safetensors": len(head).to_bytes(8, "little") + head + tensors,
    }
