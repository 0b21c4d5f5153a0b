"""What the servicers work with."""

from dataclasses import dataclass

from memorybank_server.banks.directory import Banks
from memorybank_server.core.clock import Clock
from memorybank_server.db.pool import Database
from memorybank_server.db.signals import Signals
from memorybank_server.generation.worker import Worker
from memorybank_server.memories.edits import Editor
from memorybank_server.memories.reader import Reader
from memorybank_server.memories.watchers import Watchers
from memorybank_server.operations.waiters import Waiters
from memorybank_server.streams.registry import StreamRegistry


@dataclass(frozen=True)
class Backend:
    db: Database
    clock: Clock
    signals: Signals
    banks: Banks
    reader: Reader
    editor: Editor
    streams: StreamRegistry
    waiters: Waiters
    watchers: Watchers
    worker: Worker
