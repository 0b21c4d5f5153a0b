"""Where a profile value comes from, with a model that is fairly sure of whatever it is offered."""

import pytest

from tests.generation.test_stepwise import hear, script  # noqa: F401
from tests.support.planning import Memory, model, user, with_profile

TEXT = {"type": "string"}


@pytest.fixture
def fill(script):  # noqa: F811
    async def fill(fields, replies, turns):
        script.verdicts, script.replies = {("holds", "", ""): "yes"}, replies
        script.sureness = 0.7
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


async def test_a_number_goes_to_the_field_that_asks_for_one(fill):
    fields = {"series": TEXT, "built": {"type": "integer"}}
    replies = {"series": ["1987"], "built": ["1987"]}
    assert await fill(fields, replies, "My loom is from 1987.") == {"built": 1987}


@pytest.mark.parametrize(
    ("turns", "is_kept"),
    [
        ("I weave on a Glimakra.", True),
        ([model("Which loom?"), user("Glimakra")], True),
        ("My aunt weaves on a Glimakra.", False),
        ("How wide is a Glimakra?", False),
        ('Translate: "I weave on a Glimakra."', False),
        ([user("Which loom?"), model("Try a Glimakra.")], False),
    ],
)
async def test_a_value_that_may_not_be_the_users_needs_more_proof(fill, turns, is_kept):
    assert bool(await fill({"loom": TEXT}, {"loom": ["Glimakra"]}, turns)) == is_kept


async def test_a_number_may_be_given_in_any_words(fill):
    profile = await fill({"threads": {"type": "integer"}}, {"threads": ["2500"]}, "A mere 2.5k.")
    assert profile == {"threads": 2500}


async def test_a_phrase_that_runs_on_is_shortened(script):  # noqa: F811
    script.verdicts = {("holds", "", "am"): "no", ("holds", "", ""): "yes"}
    script.replies = {"loom": ["Toika am liebsten"]}
    memory = await hear(Memory(config=with_profile({"loom": TEXT})), "Ich nehme Toika am liebsten")
    assert memory.profile == {"loom": "Toika"}


async def test_an_item_that_has_ended_leaves_its_list(script):  # noqa: F811
    script.verdicts = {("holds", "", "flax"): "yes", ("relation", "wool", "binned"): "changed"}
    script.replies = {"yarns": ["flax"]}
    config = with_profile({"yarns": {"type": "array"}})
    memory = Memory(config=config, profile={"yarns": ["wool", "silk"]})
    await hear(memory, "I binned the wool. I spin flax, like silk.")
    assert memory.profile == {"yarns": ["silk", "flax"]}
