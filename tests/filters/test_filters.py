"""Filters, run by Postgres over a table shaped like `memories`."""

import json
import operator
import random
import re
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

import pytest

from generated.memory_pb2 import (
    MemoryConjunctionFilter,
    MemoryFilter,
    MemoryMetadataValue,
    MemoryTopicId,
)
from memorybank_server.core.clock import to_micros
from memorybank_server.core.errors import InvalidArgument
from memorybank_server.core.filtering import bool_field, compile_filter, parse_order_by
from memorybank_server.core.sql import Params
from memorybank_server.memories.filters import memory_condition, metadata_column, topics_column

DAY = [datetime(2026, 1, day, tzinfo=UTC) for day in range(1, 6)]
LIKES = MemoryTopicId(managed_memory_topic="USER_PREFERENCES")
ORDERS = MemoryTopicId(custom_memory_topic_label="past-orders")
AWKWARD = "it's \"50%\"\\ $1'); --\n😀"
COMPARE = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class Row(NamedTuple):
    id: str
    fact: str | None
    time: datetime
    scope: dict
    topics: list
    metadata: dict


ROWS = [
    Row("a", "I like tea", DAY[0], {"user_id": "123"}, [LIKES], {"k": "b", "n": 2.0}),
    Row("b", "Tea", DAY[1], {"user_id": "123", "app": "x"}, [LIKES, ORDERS], {"k": 10.0}),
    Row("c", AWKWARD, DAY[2], {"user_id": "12", "a b": ""}, [ORDERS], {"k": True, "n": -1e300}),
    Row("d", None, DAY[3], {"app": "x"}, [], {"k": DAY[0] + timedelta(seconds=0.5), "n": "Z"}),
    Row("e", "élan", DAY[4], {"user_id": "9"}, [], {}),
]


def typed(value):
    kind = {str: "string", float: "double", bool: "bool", datetime: "timestamp"}[type(value)]
    return MemoryMetadataValue(**{f"{kind}_value": value})


def group(*filters):
    return MemoryConjunctionFilter(filters=filters)


@pytest.fixture(scope="module")
async def select(connection):
    await connection.execute(
        """CREATE TEMPORARY TABLE m (
            id text, fact text, create_time timestamptz, update_time timestamptz, scope jsonb,
            topics text[], schema_id text, metadata jsonb)"""
    )
    for row in ROWS:
        await connection.execute(
            "INSERT INTO m VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
            *(row.id, row.fact, row.time, row.time + timedelta(days=1), row.scope),
            topics_column(row.topics),
            None if row.fact else "profile",
            metadata_column({key: typed(value) for key, value in row.metadata.items()}),
        )

    async def select(text="", groups=()):
        params = Params("z")
        query = f"SELECT id FROM m WHERE id < $1 AND {memory_condition(text, groups, params)}"
        return "".join(sorted(row[0] for row in await connection.fetch(query, *params.values)))

    return select


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (" ", "abcde"),
        ('fact="I like tea"', "a"),
        ("fact = 'Tea'", "b"),
        (f"fact={json.dumps(AWKWARD)}", "c"),
        ('fact:"%"', "c"),
        ("fact:*", "abce"),
        ('fact=~"(?i).*tea.*"', "ab"),
        (r'fact=~".*\btea" OR fact=~"\\w+"', "ab"),
        ("fact!=Tea", "ace"),
        ("NOT fact=Tea", "acde"),
        ("-fact=Tea", "acde"),
        ('create_time>="2026-01-04T01:00:00+01:00"', "de"),
        ("createTime<2026-01-02T00:00:00.000000000Z", "a"),
        ('update_time="2026-01-02"', "a"),
        (f"create_time={to_micros(DAY[1])}", "b"),
        ("topics.managed_memory_topic: USER_PREFERENCES", "ab"),
        ("topics.custom_memory_topic_label: past-orders", "bc"),
        ('topics.custom_memory_topic_label:"USER_PREFERENCES"', ""),
        ("NOT topics.managed_memory_topic:*", "cde"),
        ("memory_type=STRUCTURED_PROFILE", "d"),
        ("memory_type!=STRUCTURED_PROFILE", "abce"),
        (r'scope="{\"user_id\": \"123\"}"', "a"),
        ("""scope='{"app":"x","user_id":"123"}'""", "b"),
        ("scope.user_id=123", "ab"),
        ("scope.user_id:12", "c"),
        ("scope.user_id!=123", "ce"),
        ("NOT scope.user_id=123", "cde"),
        ("scope.userId=123", ""),
        ("scope:app", "bd"),
        ("scope:*", "abcde"),
        ('scope."a b":*', "c"),
        ("scope:app AND fact=Tea OR fact=élan", "b"),
        ("(scope:app AND fact=Tea) OR fact=élan", "be"),
        ("scope:app scope:user_id", "b"),
        ("fact=ORANGE OR fact=NOT-this", ""),
    ],
)
async def test_filter(select, text, expected):
    assert await select(text) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("tea", "position 4: ends too soon"),
        ('fact="tea', "position 6: unexpected"),
        ("fact==tea", "position 6"),
        ("fact=a and fact=b", "in capitals"),
        ("fact= AND fact=b", "position 7"),
        ("(fact=a", "ends too soon"),
        ("fact=a colour=red", "position 8: unknown field; the fields are create_time"),
        ("fact.x=a", "unknown field"),
        ("create_time:1", "only the operators"),
        ('create_time>"2026"', "takes a time"),
        ("create_time>NaN", "takes a time"),
        ("create_time>" + "9" * 5000, "takes a time"),
        ("create_time>999999999999999999", "takes a time"),
        ('create_time>"0001-01-01T00:00:00+14:00"', "takes a time"),
        ("topics.managed_memory_topic:PREFERENCES", "USER_PREFERENCES"),
        ("memory_type=FACT", "STRUCTURED_PROFILE"),
        ("scope=123", "JSON object"),
        ("""scope='{"user_id":1}'""", "JSON object"),
        (r"""scope='{"a":"\\u0000"}'""", "NUL"),
        ('fact="\0"', "NUL"),
        (r'fact="\u0000"', "NUL"),
        (r'fact="\ud800"', "surrogate"),
        ('fact=~"("', "regular expression is not valid"),
        ("fact=~a " * 9, "regular expressions"),
        ("fact=a " * 201, "comparisons"),
        ("-(" * 5000 + "fact=a" + ")" * 5000, "nested"),
        ("fact=" + "a" * 20_000, "the most is"),
    ],
    ids=lambda text: repr(text[:30]),
)
def test_bad_filter(text, message):
    with pytest.raises(InvalidArgument, match=f"^filter: .*{re.escape(message)}"):
        memory_condition(text, [], Params())


def test_errors_do_not_quote_values():
    for text in ("private", "fact=a private", 'fact=~"(private"', "create_time>private"):
        with pytest.raises(InvalidArgument) as error:
            memory_condition(text, [], Params())
        assert "private" not in str(error.value)


def random_filter(rng, depth):
    """A filter's text, and a function that says whether a row matches it."""
    if depth and rng.random() < 0.7:
        (a, first), (b, second), (c, third) = (random_filter(rng, depth - 1) for _ in range(3))
        return rng.choice(
            [
                (f"({rng.choice(['NOT ', '-'])}{a})", lambda r: not first(r)),
                (f"({a} {b})", lambda r: first(r) and second(r)),
                (f"({a} AND {b} OR {c})", lambda r: first(r) and (second(r) or third(r))),
                (f"({a} OR NOT {b} {c})", lambda r: (first(r) or not second(r)) and third(r)),
            ]
        )
    name, read, value = rng.choice(
        [
            ("fact", lambda r: r.fact, rng.choice(["Tea", "a", "z", AWKWARD])),
            ("scope.user_id", lambda r: r.scope.get("user_id"), rng.choice(["12", "123", "9"])),
            ("create_time", lambda r: r.time, rng.choice(DAY)),
        ]
    )
    sign = rng.choice(list(COMPARE))
    return (
        f"{name}{sign}{json.dumps(value, default=datetime.isoformat)}",
        lambda r: read(r) is not None and COMPARE[sign](read(r), value),
    )


async def test_random_filters_agree_with_python(select):
    rng = random.Random(1)
    for _ in range(300):
        text, holds = random_filter(rng, 3)
        assert await select(text) == "".join(row.id for row in ROWS if holds(row)), text


async def test_damaged_filters_are_refused_or_run(select):
    rng = random.Random(2)
    outcomes = set()
    for _ in range(1000):
        text = list(random_filter(rng, 1)[0])
        text[rng.randrange(len(text))] = rng.choice(["", "=~", "\\u", *"\"'\\():*.-$;\0 9é"])
        try:
            await select("".join(text))
            outcomes.add("ran")
        except InvalidArgument as error:
            outcomes.add(error.field)
    assert outcomes == {"ran", "filter"}


def metadata_holds(row, key, op, value, negate):
    stored = row.metadata.get(key)
    if type(stored) is not type(value):
        return negate
    if isinstance(value, datetime):
        stored, value = stored.replace(microsecond=0), value.replace(microsecond=0)
    return COMPARE["==><"[op]](stored, value) != negate


async def test_random_filter_groups_agree_with_python(select):
    rng = random.Random(3)
    values = ["b", "a", "10", "true", 2.0, 10.0, 1e-300, True, False, DAY[0], DAY[1]]
    values += [DAY[0] + timedelta(seconds=0.9), DAY[0].timestamp()]
    for _ in range(500):
        tests = [
            [
                (rng.choice("kkn"), rng.randrange(4), rng.choice(values), rng.random() < 0.3)
                for _ in range(rng.randint(1, 2))
            ]
            for _ in range(rng.randint(1, 2))
        ]
        groups = [
            group(*(MemoryFilter(key=k, op=op, value=typed(v), negate=n) for k, op, v, n in each))
            for each in tests
        ]
        assert await select("scope.user_id!=12 OR scope:app", groups) == "".join(
            row.id
            for row in ROWS
            if row.id != "c" and any(all(metadata_holds(row, *t) for t in each) for each in tests)
        ), tests


BAD_VALUES = [
    MemoryMetadataValue(),
    typed("\0"),
    typed(float("nan")),
    typed(float("inf")),
    MemoryMetadataValue(timestamp_value={"seconds": 2**62}),
]


@pytest.mark.parametrize("value", BAD_VALUES)
def test_bad_metadata_values_are_neither_stored_nor_compared(value):
    with pytest.raises(InvalidArgument, match=r"^metadata\.k:"):
        metadata_column({"k": value})
    with pytest.raises(InvalidArgument, match=r"^filter_groups\[0\]\.filters\[0\]\.value:"):
        memory_condition("", [group(MemoryFilter(key="k", value=value))], Params())


@pytest.mark.parametrize(
    "bad",
    [
        group(),
        group(MemoryFilter(value=typed("a"))),
        group(MemoryFilter(key="\0", value=typed("a"))),
        group(MemoryFilter(key="k", op=9, value=typed("a"))),
        group(*[MemoryFilter(key="k", value=typed("a"))] * 201),
    ],
)
def test_bad_filter_group(bad):
    with pytest.raises(InvalidArgument, match=r"^filter_groups"):
        memory_condition("", [bad], Params())


@pytest.mark.parametrize("topic", [MemoryTopicId(), MemoryTopicId(managed_memory_topic=99)])
def test_a_topic_must_name_something(topic):
    with pytest.raises(InvalidArgument, match=r"^topics"):
        topics_column([topic])


async def test_bool_field(connection):
    fields = {"done": bool_field("1 < 2")}
    for text, expected in [("done=true", True), ("done=False", False), ("done!=false", True)]:
        params = Params()
        query = f"SELECT {compile_filter(text, fields, params)}"
        assert await connection.fetchval(query, *params.values) is expected
    with pytest.raises(InvalidArgument, match="true or false"):
        compile_filter("done=1", fields, Params())


def test_order_by():
    def parse(text):
        return parse_order_by(text, ["create_time", "update_time"], "create_time desc")

    assert parse(" ") == ("create_time", True)
    assert parse("create_time") == parse("create_time asc") == ("create_time", False)
    assert parse(" updateTime  DESC ") == ("update_time", True)
    for text in ("fact", "create_time down", "create_time desc, update_time", "create_time;"):
        with pytest.raises(InvalidArgument, match=r"^order_by"):
            parse(text)
