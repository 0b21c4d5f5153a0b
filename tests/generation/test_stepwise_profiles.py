"""Where a profile value comes from, with a model that believes whatever it is offered."""

import pytest

from memorybank_server.generation.stepwise import stances
from tests.generation.test_stepwise import hear, script  # noqa: F401
from tests.support.planning import Memory, model, user, with_profile

TEXT = {"type": "string"}


@pytest.fixture
def fill(script):  # noqa: F811
    async def fill(fields, replies, turns):
        script.verdicts, script.replies = {("holds", "", ""): "yes"}, replies
        memory = Memory(config=with_profile(fields))
        await hear(memory, turns)
        return memory.profile

    return fill


@pytest.mark.parametrize(
    ("said", "is_kept"),
    [
        ("I weave on a Glimakra.", True),
        ("If possible, can you service my Glimakra?", True),
        ("If I get a Glimakra, will it fit?", False),
        ("Wenn ich einen Glimakra kaufe, passt er?", False),
        ("Si compro un Glimakra, ¿cabrá?", False),
        ("Kalau beli Glimakra, muat tidak?", False),
    ],
)
async def test_a_value_in_a_what_if_is_not_the_users(fill, said, is_kept):
    assert bool(await fill({"loom": TEXT}, {"loom": ["Glimakra"]}, said)) == is_kept


@pytest.mark.parametrize(
    ("reply", "is_kept"),
    [
        ("Yes, order it.", True),
        ("I'll take it.", True),
        ("OK, I'll think it over.", False),
        ("Vale, lo pensaré.", False),
        ("好，我再想想。", False),
    ],
)
async def test_a_suggestion_counts_once_it_is_accepted(fill, reply, is_kept):
    turns = [user("Which loom?"), model("Try a Glimakra."), user(reply)]
    assert bool(await fill({"loom": TEXT}, {"loom": ["Glimakra"]}, turns)) == is_kept


@pytest.mark.parametrize(("asked", "is_kept"), [("Come at 4:20.", True), ("Come soon.", False)])
async def test_the_assistant_may_respell_the_users_figures(fill, asked, is_kept):
    turns = [user(asked), model("At 4:20 pm, with wool?"), user("With flax.")]
    assert bool(await fill({"hour": TEXT}, {"hour": ["4:20 pm"]}, turns)) == is_kept


async def test_a_number_goes_to_the_field_that_asks_for_one(fill):
    fields = {"series": TEXT, "built": {"type": "integer"}}
    replies = {"series": ["1987"], "built": ["1987"]}
    assert await fill(fields, replies, "My loom is from 1987.") == {"built": 1987}


@pytest.mark.parametrize(
    "said", ["I gave up weaving", "Dejé de tejer", "Ich habe aufgehört", "Saya berhenti", "我戒了"]
)
def test_what_has_ended_is_denied(said):
    assert stances.denies(said)
    assert not stances.denies("I took up weaving")
