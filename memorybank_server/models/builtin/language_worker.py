"""The child process that holds the language model. It ends when its input closes."""

import os
import pickle
import sys
import threading
from pathlib import Path
from queue import SimpleQueue

from memorybank_server.models.builtin.decoder import Decoder, PromptTooLong
from memorybank_server.models.builtin.language import LENGTH_BYTES, framed
from memorybank_server.models.builtin.llama import Llama

CACHED_TOKENS = 5120
"""About 1 GB."""
NICENESS = 10


def serve(folder: Path) -> None:
    os.nice(NICENESS)
    requests: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=[requests], daemon=True).start()
    llama = Llama(folder, CACHED_TOKENS, os.cpu_count() or 1)
    decoder = Decoder(folder, llama)
    _send("ready")
    while True:
        method, arguments = pickle.loads(requests.get())
        llama.tokens_evaluated = decoder.tokens_written = 0
        try:
            result = getattr(decoder, method)(*arguments)
        except PromptTooLong:
            result = None
        _send((result, llama.tokens_evaluated, decoder.tokens_written))


def _listen(requests: SimpleQueue[bytes]) -> None:
    """Runs beside the model, so that the server's death is noticed even in mid-answer."""
    with open(sys.stdin.fileno(), "rb", closefd=False) as stream:
        while header := stream.read(LENGTH_BYTES):
            requests.put(stream.read(int.from_bytes(header)))
    os._exit(0)


def _send(message: object) -> None:
    sys.stdout.buffer.write(framed(message))
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    serve(Path(sys.argv[1]))
