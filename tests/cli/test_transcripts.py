import json
import random
from pathlib import Path

import pytest

from memorybank_server.cli.client.json_files import parse_values
from memorybank_server.cli.client.remember import chunks
from memorybank_server.cli.client.transcripts import Transcripts
from memorybank_server.cli.failures import BadInput
from memorybank_server.core import limits

SAMPLES = sorted(Path(__file__).with_name("samples").iterdir())
TURNS = [("user", "I keep bees."), ("model", "Lovely."), ("user", "Yes.")]
OPENAI = [{"role": r.replace("model", "assistant"), "content": text} for r, text in TURNS]
GEMINI = [{"role": role, "parts": [{"text": text}]} for role, text in TURNS]


def read(data):
    transcripts = Transcripts()
    data = data if isinstance(data, bytes) else data.encode()
    transcripts.add(parse_values(data, "chat.json"))
    return transcripts


def lines(*values):
    return "".join(json.dumps(value) + "\n" for value in values)


def ids(*values):
    return [event.event_id for each in read(lines(*values)).conversations for event in each]


def user(text, **fields):
    return {"role": "user", "content": text, **fields}


@pytest.mark.parametrize(
    "text",
    [
        lines(*OPENAI),
        lines(*GEMINI),
        lines(OPENAI),
        lines([OPENAI]),
        lines({"messages": OPENAI}),
        lines([{"Messages": OPENAI}]),
        json.dumps({"systemInstruction": {"parts": []}, "contents": GEMINI}, indent=2),
        lines({"events": [{"content": turn} for turn in GEMINI]}),
        lines([{"role": role, "parts": [text]} for role, text in TURNS]),
        lines([{"role": r, "content": [{"type": "input_text", "text": t}]} for r, t in TURNS]),
        lines({"role": "developer", "content": "Be brief."}, *OPENAI),
    ],
)
def test_every_form_gives_the_same_events(text):
    [events] = read(text).conversations
    assert [(each.content.role, each.content.parts[0].text) for each in events] == TURNS
    assert [each.event_id for each in events] == ids(OPENAI)


def test_ids_never_change_or_old_files_would_be_ingested_again():
    assert ids(OPENAI)[-1] == "c1ed87771d2e18b5b7d1a56c"


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_how_a_file_was_saved_makes_no_difference(sample):
    text = sample.read_text(encoding="utf-8")
    shouted = text
    for role in ("user", "assistant", "model", "system", "tool"):
        shouted = shouted.replace(f'"{role}"', f'"{role.upper()}"')
    for variant in (
        text.encode("utf-8-sig"),
        text.encode("utf-16"),
        text.replace("\n", "\r\n"),
        "\n" + text.replace("\n", "\n \n"),
        text.rstrip(),
        shouted,
    ):
        assert read(variant) == read(text)


def test_what_is_left_out_is_counted():
    picture = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAEC"}}
    transcripts = read(
        lines(
            {"role": "system", "content": "Be brief."},
            {"role": "assistant", "content": None, "tool_calls": []},
            {"role": "tool", "content": "42"},
            user([{"type": "tool_result", "content": "42"}, picture]),
        )
    )
    assert transcripts.skipped == dict.fromkeys(
        ("system message", "empty message", "tool message", "tool_result part"), 1
    )
    [[event]] = transcripts.conversations
    assert [part.inline_data.data for part in event.content.parts] == [b"\0\1\2"]


def test_a_grown_transcript_keeps_its_ids_and_no_two_turns_share_one():
    chance = random.Random(7)
    for _ in range(50):
        conversations, known = [], set()
        for turns in range(1, 20):
            if not conversations or chance.random() < 0.3:
                conversations.append([])
            chance.choice([c for c in conversations if not c] or conversations).append(
                user(chance.choice(["Yes.", "No."]), **chance.choice([{}, {"id": 1}]))
            )
            now = set(ids(*({"messages": each} for each in conversations)))
            assert known < now and len(now) == turns
            known = now


def test_the_same_words_count_in_each_conversation():
    assert ids([user("Tea?"), user("Yes.")])[1] != ids([user("Coffee?"), user("Yes.")])[1]
    assert ids({"id": "a", "messages": OPENAI}) != ids({"id": "b", "messages": OPENAI})
    mixed = lines(*(user(text, session_id=name) for text in "12" for name in "ab"))
    assert list(map(len, read(mixed).conversations)) == [2, 2]


def test_turns_with_unique_ids_are_known_wherever_an_export_starts():
    turns = [user("Yes.", id=f"msg_0123456789abcde{number}") for number in range(3)]
    assert ids(turns[1:]) == ids(turns)[1:]
    assert ids(turns)[0].startswith("msg_0123456789abcde0#")


@pytest.mark.parametrize(
    "time",
    [
        "2026-03-01T09:30:00Z",
        "2026-03-01 10:30+01:00",
        "2026-03-01T09:30",
        1772357400,
        1772357400e3,
    ],
)
def test_a_time_is_kept_and_lent_to_neighbours(time):
    [events] = read(lines(user("a"), user("b", timestamp=time), user("c"))).conversations
    assert [event.event_time.seconds for event in events] == [1772357400] * 3


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (lines(user("a")) + '{"role": "user", "content": "b\n', "line 2: is not JSON"),
        ('{"role": "user"\n' + lines(user("a")), "in the value that starts on line 1"),
        (lines(user("a"), {"role": "narrator", "content": "b"}), "line 2: the role 'narrator'"),
        (
            json.dumps({"id": 1, "messages": [user("a"), user(5)]}, indent=1),
            "line 10: content must",
        ),
        (lines(user("a"), {"fact": "b"}), 'line 2: expected a message with a "role"'),
        (lines({"role": "user", "mesage": "b"}), 'line 1: the message has no "content"'),
        (lines({"messages": "hi"}), '"messages" must be a list'),
        (lines(user("a", timestamp="01/02/2026")), "line 1: timestamp: '01/02/2026' is neither"),
        (lines(user("\ud800")), "half of a surrogate pair"),
        (lines({"parts": [{"inlineData": {"data": 5}}]}), "line 1: inline_data.data"),
        (b'{}\n{"content": "Troms\xf8"}', "line 2: is not UTF-8"),
        ("[" * 100_000, "nested too deeply"),
        ("[" * 400 + "]" * 400, "nested too deeply"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_input_is_named_by_file_line_and_cause(text, message):
    with pytest.raises(BadInput, match=r"^chat\.json, line") as caught:
        read(text)
    assert message in str(caught.value)


def test_any_json_is_read_or_refused_plainly():
    chance = random.Random(3)
    keys = ["role", "content", "parts", "text", "type", "messages", "id", "time", "image_url", "x"]

    def value(depth):
        if depth and chance.random() < 0.3:
            return [value(depth - 1) for _ in range(chance.randrange(3))]
        if depth and chance.random() < 0.7:
            return {"role": "user"} | {key: value(depth - 1) for key in chance.sample(keys, 2)}
        return chance.choice([None, True, 10**400, 1e18, "", "text", "user", "\ud800", "image_url"])

    refused = 0
    for _ in range(3000):
        try:
            read(json.dumps(value(4), indent=1))
        except BadInput:
            refused += 1
    assert 0 < refused < 3000


def test_chunks_keep_the_order_and_fit_in_a_request():
    sizes = [3 * 2**20, 3 * 2**20, 9 * 2**20, *[1] * 1500]
    [events] = read(lines(*(user("a" * size) for size in sizes))).conversations
    assert list(map(len, chunks(events))) == [1, 1, 1, 1000, 500]
    assert [event for chunk in chunks(events) for event in chunk] == events
    with pytest.raises(BadInput, match="over 16 MiB"):
        read(lines(user("a" * limits.MESSAGE_BYTES)))
