"""Work in progress and work done: streams, their windows, and operations."""

import json
import re
from typing import Any, NamedTuple

from google.longrunning.operations_pb2 import Operation
from google.protobuf.message_factory import GetMessageClass
from starlette.responses import Response

from generated import POOL
from memorybank_server.console.forms import parse_scope, quoted
from memorybank_server.console.visit import Visit, redirect

_PAGE = 25
_VIEWS = {
    "": ("Everything", ""),
    "generations": ("Generations", 'kind="GenerateMemories"'),
    "unfinished": ("Unfinished", "done=false"),
    "deletions": ("Deletions", 'kind="DeleteMemory"'),
}


class Work(NamedTuple):
    """An operation with its metadata unpacked."""

    operation: Operation
    kind: str
    metadata: Any
    memory_id: str

    @classmethod
    def of(cls, operation: Operation) -> "Work":
        descriptor = POOL.FindMessageTypeByName(operation.metadata.TypeName())
        metadata = GetMessageClass(descriptor).FromString(operation.metadata.value)
        memory = re.search(r"/memories/([^/]+)/operations/\d+$", operation.name)
        kind = descriptor.name.removesuffix("OperationMetadata")
        return cls(operation, kind, metadata, memory[1] if memory else "")


async def list_work(
    visit: Visit, scope: dict[str, str], view: str, size: int, token: str = ""
) -> tuple[list[Work], str]:
    in_scope = scope and f"scope={quoted(json.dumps(scope))}"
    tests = [test for test in (in_scope, _VIEWS.get(view, _VIEWS[""])[1]) if test]
    page = await visit.call(
        "ListOperations",
        name=visit.parent,
        filter=" AND ".join(tests),
        page_size=size,
        page_token=token,
    )
    return [Work.of(operation) for operation in page.operations], page.next_page_token


async def streams(visit: Visit) -> Response:
    await visit.open_bank()
    listing = {"parent": visit.parent, "scope": visit.scope, "page_size": _PAGE}
    page = await visit.call("ListStreams", **listing, page_token=visit.query["page"])
    windows = await visit.call("ListWindows", **listing, page_token=visit.query["windows"])
    return visit.render("streams.html", page=page, windows=windows)


async def flush(visit: Visit) -> Response:
    stream = visit.form.json("stream")  # JSON, since a form does not keep every character
    scope = parse_scope(visit.form["scope"])
    await visit.call("FlushStream", parent=visit.parent, scope=scope, stream_id=str(stream))
    return redirect(visit.here(done="flushed"))


async def retry(visit: Visit) -> Response:
    await visit.call("RetryWindow", parent=visit.parent, window_id=visit.form["window"])
    return redirect(visit.here(done="retried"))


async def operations(visit: Visit) -> Response:
    await visit.open_bank()
    query = visit.query
    works, token = await list_work(visit, visit.scope, query["view"], _PAGE, query["page"])
    return visit.render("operations.html", works=works, token=token, views=_VIEWS)


async def operation(visit: Visit) -> Response:
    await visit.open_bank()
    name = f"{visit.parent}/operations/{visit.request.path_params['operation']}"
    work = Work.of(await visit.call("GetOperation", name=name))
    windows = []
    is_settled = work.operation.done and not work.operation.HasField("error")
    if not is_settled and (scope := dict(work.metadata.generic_metadata.scope)):
        listed = await visit.call("ListWindows", parent=visit.parent, scope=scope, page_size=_PAGE)
        windows = [window for window in listed.windows if dict(window.scope) == scope]
    return visit.render("operation.html", work=work, windows=windows)
