import pytest

from memorybank_server.generation.advice import Media
from memorybank_server.models.base import ModelOverloaded, ModelRefused
from memorybank_server.models.chat import InputTooLong, MediaRefused, Reply
from tests.support.model_server import default_reply
from tests.support.planning import Memory, ScriptedChat, action, model, user

PICTURE = (Media("image/png", b"."),)


@pytest.mark.parametrize(
    ("said", "fact"),
    [
        (
            "any jobs for students that specialize in python?",
            "I am a student specializing in Python",
        ),
        ("we've got two kids", "I have 2 kids"),
        ("rent's 1,200 a month", "The user's rent is 1200 a month"),
        ("I ran a 10k yesterday", "I ran a 10k on 9 March 2024"),
        ("my exam is next friday", "My exam is on 15 March 2024"),
        ("我平时爱喝乌龙茶", "我喜欢喝乌龙茶"),
        ("Meine Schäferhündin heißt Bella", "Ich habe eine Schäferhündin namens Bella"),
        ("Я давно живу в Казани", "Я живу в Казани"),
        ("मुझे चाय बहुत पसंद है", "मुझे चाय पसंद है"),
    ],
)
async def test_a_faithful_paraphrase_is_kept(said, fact):
    assert (await Memory().hear(said, {"facts": [fact]})).facts == [fact]


@pytest.mark.parametrize(
    ("said", "fact"),
    [
        ("hi", "I have a parrot"),
        ("I have a dog", "I have a dog named Rex"),
        ("I have two dogs", "I have 3 dogs"),
        ("I ran a 10k", "I ran a 10k on 9 March 2024"),
        ("我喜欢喝乌龙茶", "I like oolong tea"),
        ("你好", "我养了一只鹦鹉"),
    ],
)
async def test_an_invention_is_dropped(said, fact):
    memory = await Memory().hear(said, {"facts": [fact]})
    assert (memory.facts, memory.reasons, memory.report.facts_found) == ([], ["UNSUPPORTED"], 1)


async def test_a_wrong_date_is_never_stored():
    memory = await Memory().hear("I ran a 10k yesterday", {"facts": ["I ran a 10k on 1 June 2025"]})
    assert "2025" not in str(memory.facts)


async def test_a_date_left_relative_is_resolved():
    assert (await Memory().hear("I ran a 10k yesterday")).facts == ["I ran a 10k on 9 March 2024"]


async def test_an_answer_draws_on_its_question_but_an_ok_adopts_nothing():
    reply = {"facts": [{"text": "I am vegetarian", "turns": [2]}]}
    asked = await Memory().hear([model("Are you vegetarian?", is_context=True), user("yes")], reply)
    told = await Memory().hear([model("You are vegetarian."), user("ok")], reply)
    assert (asked.facts, told.facts) == (["I am vegetarian"], [])


@pytest.mark.parametrize("cited", [[1], [2], []])
async def test_overlap_yields_nothing(cited):
    turns = [user("I keep bees", is_context=True), user("thanks")]
    memory = await Memory().hear(turns, {"facts": [{"text": "I keep bees", "turns": cited}]})
    assert memory.facts == []


async def test_a_miscounted_turn_does_not_lose_the_fact():
    turns = [user("I keep bees"), *(model("Go on.") for _ in range(5))]
    memory = await Memory().hear(turns, {"facts": [{"text": "I keep bees", "turns": [6]}]})
    assert memory.facts == ["I keep bees"]


async def test_a_picture_supports_a_fact():
    memory = await Memory().hear([user("look", media=PICTURE)], {"facts": ["I have a beagle"]})
    assert memory.facts == ["I have a beagle"]


async def test_a_refused_picture_leaves_the_text():
    memory = await Memory().hear([user("I collect stamps", media=PICTURE)], MediaRefused("no"))
    assert memory.facts == ["I collect stamps"]
    assert [part.kind for part in memory.report.skipped_parts] == ["inline_data"]


async def test_a_secret_reaches_no_model_memory_or_report():
    memory = await Memory().hear([user("My token is EXAMPLE-0000 and I prefer tabs", event_id="e")])
    assert memory.facts == ["I prefer tabs"]
    assert [(note.fact, note.event_ids) for note in memory.report.dropped] == [("", ["e"])]
    assert "EXAMPLE" not in f"{memory.chat.calls}{memory.plan}{memory.report}"


async def test_direct_facts_are_screened_for_secrets_only():
    memory = await Memory().tell(["My PIN is 4821", "Flights leave tomorrow"])
    assert (memory.facts, memory.reasons) == (["Flights leave tomorrow"], ["SECRET"])


async def test_an_overlong_fact_is_reported():
    assert (await Memory().hear("bees " * 500)).reasons == ["TOO_LONG"]


async def test_an_empty_reply_stores_nothing():
    memory = await Memory("I keep bees").hear("Thanks, bye", {"facts": []})
    assert (memory.plan.writes, memory.report.model_calls) == ([], 1)


@pytest.mark.parametrize("reply", ["{}", "Sorry!", {"facts": [{"turns": [1]}]}, {"facts": "bees"}])
async def test_a_malformed_reply_is_retried_once(reply):
    assert (await Memory().hear("I keep bees", reply)).facts == ["I keep bees"]
    with pytest.raises(ModelRefused):
        await Memory().hear("I keep bees", reply, reply)


async def test_an_outage_is_not_an_empty_result():
    with pytest.raises(ModelOverloaded):
        await Memory().hear("I keep bees", ModelOverloaded("quota"))


def long_conversation(first, last):
    return [user(first), *(model(f"Filler number {n}.") for n in range(398)), user(last)]


async def test_a_long_conversation_is_read_to_its_end():
    chat = ScriptedChat(context_chars=500)
    memory = await Memory().hear(long_conversation("I keep bees", "I sail"), chat=chat)
    assert memory.facts == ["I keep bees", "I sail"]
    assert len(chat.calls) > 10


@pytest.mark.parametrize(
    "failure", [InputTooLong("long"), Reply('{"facts": []}', is_truncated=True)]
)
async def test_too_much_for_the_model_is_split_again(failure):
    chat = ScriptedChat()
    chat.respond = lambda call: failure if len(call.text) > 5000 else default_reply(call)
    memory = await Memory().hear(long_conversation("I keep bees", "I sail"), chat=chat)
    assert memory.facts == ["I keep bees", "I sail"]
    chat.respond = lambda call: failure
    with pytest.raises(ModelRefused):
        await Memory().hear(long_conversation("I keep bees", "I sail"), chat=chat)


async def test_later_statements_win_across_batches():
    def respond(call):
        if call.kind == "extract":
            return default_reply(call)
        assert len(call.question["new"]) <= 48
        old = [key for key, text in call.question["memories"].items() if "desk" in text]
        new = [key for key, text in call.question["new"].items() if "desk" in text]
        return action("update", old[0], *new) if old and new else {"actions": []}

    said = [
        "My desk is on floor 2",
        *(f"I own stamp {n}" for n in range(150)),
        "My desk is on floor 5",
    ]
    for known in ([], ["My desk is on floor 1"]):
        chat = ScriptedChat()
        chat.respond = respond
        memory = await Memory(*known).hear([user(text) for text in said], chat=chat)
        assert memory.facts == sorted(said[1:])
