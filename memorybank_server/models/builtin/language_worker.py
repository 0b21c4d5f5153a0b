"""The child process that holds the language model. It ends when its input closes."""

import os
import pickle
import sys
import threading
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from memorybank_server.models.builtin.decoder import Decoder, PromptTooLong
from memorybank_server.models.builtin.llama import Llama

CACHED_TOKENS = 8192
"""About 600 MB."""
NICENESS = 10


def serve(folder: Path) -> None:
    os.nice(NICENESS)
    requests: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=[requests], daemon=True).start()
    llama = Llama(folder, CACHED_TOKENS, os.cpu_count() or 1)
    decoder = Decoder(folder, llama)
    while True:
        method, arguments = requests.get()
        llama.tokens_evaluated = decoder.tokens_written = 0
        try:
            result = getattr(decoder, method)(*arguments)
        except PromptTooLong:
            result = None
        pickle.dump((result, llama.tokens_evaluated, decoder.tokens_written), sys.stdout.buffer)
        sys.stdout.buffer.flush()


def _listen(requests: SimpleQueue[Any]) -> None:
    """Runs beside the model, so that the server's death is noticed even in mid-answer."""
    try:
        with open(sys.stdin.fileno(), "rb", closefd=False) as stream:
            while True:
                requests.put(pickle.load(stream))
    finally:
        os._exit(0)


if __name__ == "__main__":
    serve(Path(sys.argv[1]))
