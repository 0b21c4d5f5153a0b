"""docs/limits.md, with every figure read from the code that enforces it."""

import re
from datetime import timedelta
from importlib.resources import files
from inspect import signature
from pkgutil import resolve_name

from memorybank_server.core import limits
from memorybank_server.core.paging import Page
from memorybank_server.core.phrases import counted

# {NAME} is in core/limits.py, {module:NAME} elsewhere, and {name} in _other_figures.
PAGE = """# Limits

<!-- Written by `make generate` from scripts/limits_page.py. -->

Input past a limit is refused with an error that names the field. Page sizes and `top_k` are lowered
instead, lists in a result are cut short, and load past a limit gets `RESOURCE_EXHAUSTED`. The
[built-in model](builtin-model.md#limits) has limits of its own.

| What | Limit |
|---|---|
| **Requests** | |
| A request | {MESSAGE_BYTES} |
| Items in one JSON list or object, over REST | {JSON_ITEMS} |
| Query parameters | {rest.requests:_MOST_PARAMETERS} |
| Events in a call | {EVENTS_PER_CALL} |
| Ready-made facts in a `GenerateMemories` call | {DIRECT_MEMORIES_PER_CALL} |
| A stream, event or request id | {ID_CHARS} |
| Pairs in a scope | {SCOPE_PAIRS} |
| A scope's value | {SCOPE_VALUE_CHARS} |
| A key in a scope, labels or metadata | {KEY_CHARS} |
| A name, a description, or a value in labels or metadata | {TEXT_CHARS} |
| Entries in labels or metadata | {MAP_ENTRIES} |
| An import's record | {IMPORT_RECORD_BYTES}, inside at most {IMPORT_LIST_DEPTH} lists |
| **Memories** | |
| A fact | {FACT_CHARS} |
| A memory's metadata | {METADATA_BYTES} |
| A profile field's value | {FIELD_VALUE_BYTES}, {banks.schemas:MAX_VALUE_DEPTH} levels deep |
| Topics of a memory, a request or a customization | {TOPICS} |
| Event ids in a revision | The last {generation.store.apply:_REVISION_EVENT_IDS} |
| Extracted facts in a revision | {generation.store.apply:_REVISION_EXTRACTS} |
| A TTL | {core.clock:_LONGEST_TTL_YEARS} years |
| **Reading** | |
| A search query | {QUERY_CHARS} |
| `top_k` | {memories.reader:_MOST_TOP_K}; {memories.reader:_DEFAULT_TOP_K} by default |
| A page | {page_size} items by default, and {PAGE_BYTES}, but always one item |
| `page_size` | {largest_page}; {streams.listing:_MOST} in lists of memories, streams and windows |
| `RetrieveMemories` with no query or page size | {memories.reader:_WHOLE_SCOPE} memories a page |
| A filter | {FILTER_CHARS}, {FILTER_DEPTH} levels deep |
| Comparisons in a filter, and again in its filter groups | {FILTER_COMPARISONS} |
| Regular expressions in a filter | {FILTER_PATTERNS}, each of {PATTERN_CHARS} |
| A regular expression, with its repeats written out | {core.patterns:_MOST_CHARACTERS} characters |
| A count in a regular expression | {core.patterns:_MOST_REPEATS} |
| Notes of each kind in a generation's report | The first {generation.planning.report:MAX_NOTES} |
| A generation's report | {generation.planning.report:_REPORT_BYTES} |
| Changes listed in a generation's response | {generation.store.apply:_RESPONSE_ENTRIES} |
| Their content, past which they are only named | {generation.store.apply:_RESPONSE_CONTENT_BYTES} |
| Problems listed by an import | The first {admin.importer:_PROBLEMS_SHOWN} |
| **Banks** | |
| A bank with its configuration | {BANK_BYTES} |
| Customization configs, and structured memory configs | {banks.config:MAX_CONFIGS} of each |
| Examples in a customization | {banks.config:MAX_EXAMPLES}, in {banks.config:MAX_EXAMPLE_BYTES} |
| Revisions shown for each candidate | {banks.config:MAX_REVISIONS_PER_CANDIDATE} |
| Schemas in a structured memory config | {banks.config:MAX_SCHEMAS} |
| Fields in a schema | {banks.schemas:MAX_FIELDS} |
| A field's name | {banks.schemas:MAX_FIELD_NAME} characters |
| A schema's size | {banks.dialect:MAX_NODES} parts and {banks.dialect:MAX_CHARS} |
| A schema's depth | {banks.dialect:MAX_DEPTH} levels |
| A schema's `pattern` | {banks.dialect:MAX_PATTERN} characters |
| A trigger's duration | {banks.triggers:_LONGEST_WAIT_DAYS} days |
| **Sessions** | |
| A session id | {session_id} of `A-Za-z0-9_-` |
| State, for each of a session, its user and its bank | {STATE_BYTES} |
| Content that one generation takes from a session | {SESSION_SOURCE_BYTES} |
| A session's `ttl`, if it has one | At least {SHORTEST_SESSION_LIFE} |
| **Load** | |
| A stream flushes by itself at | {PENDING_EVENTS} events or {PENDING_BYTES} |
| A stream whose rule is not met flushes | {backstop} after its last event |
| Overlap events that a stream keeps | {overlap} |
| Windows waiting in a scope | {WAITING_WINDOWS_PER_SCOPE} |
| Calls in progress in a process | {CALLS}, with {CALL_BYTES} of requests |
| Calls of each [long method](deployment.md#in-a-mesh) | As much again |
| Events in a process that wait for their commit | {QUEUED_INGEST_BYTES} |
| Calls in a process that wait for an operation | {WAITERS} |
| Watchers in a process | {WATCHERS} |
| A call, unless its method is long | {rpc.methods:DEFAULT_DEADLINE_SECONDS} |
| One `WaitOperation` | {rpc.operations_servicer:_LONGEST_WAIT_SECONDS} |
| A database statement | {db.pool:STATEMENT_SECONDS} |
| A hosted chat model's answer | {models.providers:CHAT_SECONDS} |
| A hosted embedding model's answer | {models.providers:EMBEDDING_SECONDS} |
| **Retention** | |
| Revisions, by default | {REVISION_LIFE} |
| A deleted, purged or expired memory can be restored for | {RESTORE_TIME} |
| Event ids, after their flush or an erasure | {event_id_life} |
| A stream's overlap events, after its last event | {OVERLAP_LIFE} |
| A stream's own trigger rule, after its last event | {RULE_LIFE} |
| Finished operations | {OPERATION_LIFE} |
| Request ids and idempotency keys | {REQUEST_KEY_LIFE} |
| Changes, for watchers | {CHANGE_LIFE} |
"""
_PLACEHOLDER = re.compile(r"\{([\w.:]+)\}")
_SIZES = (("MiB", 2**20), ("KiB", 2**10))
_SPANS = (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))


def _span(seconds: float) -> str:
    """In the largest unit of which it is at least three whole ones."""
    unit, size = next((u, s) for u, s in _SPANS if seconds % s == 0 and seconds >= 3 * s)
    return counted(int(seconds // size), unit)


def _size(size: int) -> str:
    return next(f"{size // each:,} {unit}" for unit, each in _SIZES if size % each == 0)


def _figure(name: str) -> str:
    value = resolve_name(f"memorybank_server.{name}") if ":" in name else getattr(limits, name)
    if isinstance(value, timedelta):
        return _span(value.total_seconds())
    if name.endswith("_SECONDS"):
        return _span(value)
    if name.endswith("_BYTES"):
        return _size(value)
    return counted(value, "character") if name.endswith("_CHARS") else f"{value:,}"


def _other_figures() -> dict[str, str]:
    """Those that stand in SQL, in a pattern or in a signature."""
    sql = files("memorybank_server.db").joinpath("migrations/009_streams.sql").read_text()
    [backstop] = re.findall(r"last_event_time \+ interval '(\d+) hours'", sql)
    [event_id_life] = re.findall(r"expire_time = at \+ interval '(\d+) hours'", sql)
    [overlap] = re.findall(r"newest WHERE bytes <= (\d+)", sql)
    session_id = resolve_name("memorybank_server.sessions.store:_SESSION_ID").pattern
    paging = signature(Page).parameters
    return {
        "backstop": _span(int(backstop) * 3600),
        "event_id_life": _span(int(event_id_life) * 3600),
        "overlap": _size(int(overlap)),
        "session_id": re.findall(r"\d+", session_id)[-1],
        "page_size": str(paging["default"].default),
        "largest_page": str(paging["most"].default),
    }


def limits_page() -> str:
    if missing := set(filter(str.isupper, vars(limits))) - set(_PLACEHOLDER.findall(PAGE)):
        raise SystemExit(f"scripts/limits_page.py needs a row for {', '.join(sorted(missing))}.")
    others = _other_figures()
    return _PLACEHOLDER.sub(lambda found: others.get(found[1]) or _figure(found[1]), PAGE)
