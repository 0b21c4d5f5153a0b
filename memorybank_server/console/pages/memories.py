"""Choosing a scope, and what it holds: facts and profiles."""

from collections import defaultdict
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from starlette.responses import Response

from generated.memory_pb2 import STRUCTURED_PROFILE, Memory
from memorybank_server.banks.config import ManagedTopic
from memorybank_server.console import wording
from memorybank_server.console.display import field
from memorybank_server.console.forms import parse_scope, quoted
from memorybank_server.console.pages.schemas import keys_text
from memorybank_server.console.visit import Config, Visit, redirect
from memorybank_server.core.errors import InvalidArgument, NotFound

_PAGE = 25
_PERIODS = {"1": "Past day", "7": "Past week", "30": "Past 30 days"}


class Profile(NamedTuple):
    schema_id: str
    fields: list[Memory]

    @property
    def merged(self) -> dict[str, Any]:
        return dict(map(field, self.fields))

    @property
    def create_time(self) -> Any:
        return min((m.create_time for m in self.fields), key=lambda t: t.ToNanoseconds())

    @property
    def update_time(self) -> Any:
        return max((m.update_time for m in self.fields), key=lambda t: t.ToNanoseconds())


async def read_profiles(visit: Visit, scope: dict[str, str]) -> list[Profile]:
    found = await visit.call(
        "RetrieveMemories", parent=visit.parent, scope=scope, memory_types=[STRUCTURED_PROFILE]
    )
    by_schema = defaultdict(list)
    for memory in sorted((entry.memory for entry in found.retrieved_memories), key=_field_name):
        by_schema[memory.structured_content.schema_id].append(memory)
    return [Profile(*entry) for entry in sorted(by_schema.items())]


async def scopes(visit: Visit) -> Response:
    await visit.open_bank()
    text = visit.query["q"].strip()
    pairs = {}
    if "=" in text:
        try:
            pairs = parse_scope(text)
        except InvalidArgument as error:
            visit.error = error
    page = await visit.call(
        "RetrieveScopes",
        parent=visit.parent,
        page_size=12,
        page_token=visit.query["page"],
        **({"contains": pairs} if pairs else {"query": text}),
    )
    recent = await visit.call(
        "ListMemories", parent=visit.parent, page_size=8, order_by="update_time desc"
    )
    return visit.render("scopes.html", page=page, pairs=pairs, recent=recent.memories)


async def in_scope(visit: Visit) -> Response:
    config = await visit.open_config()
    if not (scope := visit.scope):
        return redirect(visit.url())
    if visit.query["tab"] == "structured":
        profiles = await read_profiles(visit, scope)
        return visit.render("structured.html", scope=scope, profiles=profiles, config=config)

    topics = _topics(config)
    if text := visit.query["q"].strip():
        retrieval = {"similarity_search_params": {"search_query": text, "top_k": _PAGE}}
    else:
        paging = {"page_size": _PAGE, "page_token": visit.query["page"]}
        retrieval = {"simple_retrieval_params": paging}
    try:
        page = await visit.call(
            "RetrieveMemories", parent=visit.parent, scope=scope, filter=_filter(visit), **retrieval
        )
    except InvalidArgument as error:
        visit.error, page = error, None
    return visit.render("facts.html", scope=scope, page=page, topics=topics, periods=_PERIODS)


async def add(visit: Visit) -> Response:
    memory = {"fact": visit.form["fact"].strip(), "scope": visit.scope}
    await visit.call("CreateMemory", parent=visit.parent, memory=memory)
    return redirect(visit.url("memories", scope=visit.scope, done="added"))


async def erase(visit: Visit) -> Response:
    if visit.form["confirmation"].strip().lower() != "erase":
        raise InvalidArgument("confirmation", 'type "erase" to erase the scope')
    await visit.call("EraseScope", parent=visit.parent, scope=visit.scope, exact=True)
    return redirect(visit.url(done="erased"))


async def profile(visit: Visit) -> Response:
    config = await visit.open_config()
    scope = visit.scope
    for found in await read_profiles(visit, scope):
        if found.schema_id == visit.request.path_params["schema"]:
            schema_url = link_to_schema(visit, config, found.schema_id, scope)
            return visit.render("profile.html", scope=scope, profile=found, schema_url=schema_url)
    raise NotFound("This scope has no values under that schema.")


def link_to_schema(visit: Visit, config: Config, schema_id: str, scope: dict[str, str]) -> str:
    """Two schemas can share an id, if they are for different scope keys."""
    groups = [
        group
        for group in config.structured_memory_configs
        if scope.keys() >= set(group.scope_keys)
        and any(schema.id == schema_id for schema in group.schema_configs)
    ]
    if not groups:
        return visit.url("schemas")
    closest = max(groups, key=lambda group: len(group.scope_keys))
    return visit.url("schema", id=schema_id, keys=keys_text(closest))


def _field_name(memory: Memory) -> str:
    return field(memory)[0]


def _topics(config: Config) -> dict[str, str]:
    topics = {
        f"managed:{name}": wording.TOPICS[number][0]
        for name, number in ManagedTopic.items()
        if number
    }
    for customization in config.customization_configs:
        labels = (topic.custom_memory_topic.label for topic in customization.memory_topics)
        topics |= {f"custom:{label}": label for label in labels if label}
    return topics


def _filter(visit: Visit) -> str:
    tests = [f"({visit.query['filter']})"] if visit.query["filter"].strip() else []
    kind, _, topic = visit.query["topic"].partition(":")
    if topic:
        name = "managed_memory_topic" if kind == "managed" else "custom_memory_topic_label"
        tests.append(f"topics.{name}:{quoted(topic)}")
    if visit.query["days"] in _PERIODS:
        # A page token holds only for one filter, so later pages keep the first one's moment.
        if not (visit.query["page"] and visit.query["since"]):
            since = datetime.now(UTC) - timedelta(days=int(visit.query["days"]))
            visit.query["since"] = since.isoformat(timespec="seconds")
        tests.append(f"update_time>{quoted(visit.query['since'])}")
    return " AND ".join(tests)
