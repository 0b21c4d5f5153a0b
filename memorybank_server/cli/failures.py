"""How a command fails: one line on standard error, and an exit code."""

import os
import sys
from enum import IntEnum
from typing import NoReturn

from google.rpc import code_pb2

from memorybank_server.cli.output import note
from memorybank_server.core.errors import ApiError, StartupError


class ExitCode(IntEnum):
    FAILED = 1
    BAD_INPUT = 2
    NOT_FOUND = 3
    NOT_ALLOWED = 4
    UNAVAILABLE = 5
    TIMED_OUT = 6
    PIPE_CLOSED = 141


_EXIT_CODES: dict[int, ExitCode] = {
    code_pb2.INVALID_ARGUMENT: ExitCode.BAD_INPUT,
    code_pb2.OUT_OF_RANGE: ExitCode.BAD_INPUT,
    code_pb2.NOT_FOUND: ExitCode.NOT_FOUND,
    code_pb2.UNAUTHENTICATED: ExitCode.NOT_ALLOWED,
    code_pb2.PERMISSION_DENIED: ExitCode.NOT_ALLOWED,
    code_pb2.UNAVAILABLE: ExitCode.UNAVAILABLE,
    code_pb2.RESOURCE_EXHAUSTED: ExitCode.UNAVAILABLE,
    code_pb2.DEADLINE_EXCEEDED: ExitCode.TIMED_OUT,
}


class Failure(Exception):
    def __init__(self, message: str, exit_code: ExitCode = ExitCode.FAILED) -> None:
        super().__init__(message)
        self.exit_code = exit_code


class BadInput(Failure):
    def __init__(self, message: str) -> None:
        super().__init__(message, ExitCode.BAD_INPUT)


def status_failure(code: int, message: str) -> Failure:
    return Failure(message, _EXIT_CODES.get(code, ExitCode.FAILED))


def exit_for(error: Exception) -> NoReturn:
    """End the program for an error that the user can act on. Any other is raised again."""
    match error:
        case BrokenPipeError():
            # Python flushes standard output once more as it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(ExitCode.PIPE_CLOSED)
        case Failure():
            failure = error
        case ApiError():
            failure = status_failure(error.code, str(error))
        case StartupError():
            failure = Failure(" ".join(str(error).splitlines()))
        case OSError(strerror=str(cause)):
            failure = Failure(f"{error.filename}: {cause}" if error.filename else cause)
        case _:
            raise error
    note(f"error: {failure}")
    sys.exit(failure.exit_code)
