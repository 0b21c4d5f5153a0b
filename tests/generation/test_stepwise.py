"""The built-in advisor's logic, with each probe's verdicts and the model's answers scripted."""

import random
import re
from dataclasses import replace

import numpy as np
import pytest

from memorybank_server.generation.advice import Example, Topic
from memorybank_server.generation.stepwise import questions, wording
from memorybank_server.generation.stepwise.advisor import StepwiseAdvisor
from memorybank_server.generation.stepwise.probes import WEIGHTS, Asker, Probe
from memorybank_server.generation.stepwise.training import chats, examples, regression
from memorybank_server.models.builtin.language import Answer
from tests.support.model_server import bag_of_words
from tests.support.planning import Memory, model, user, with_profile

ADVISOR = StepwiseAdvisor(embedder=None)
UNLESS_TOLD = {
    "grammar": "clause",
    "cut": "yes",
    "kind": "self",
    "relation": "apart",
    "given": "yes",
}
ASKED_ABOUT = {
    "cut": r'.*Part: "(.*?)"\nLabel:$',
    "forgets": r".*Covered\? No\n\n(.*)\nNote: (.*)\nCovered\?$",
    "fits": r".*Topic: (.*)\nNote: (.*)\nCovered\?$",
    "given": r".*Field: (.*)\nKnown\?$",
    "holds": r".*Field: (.*)\n\w+: (.*)\nRight\?$",
}


class Script:
    """`verdicts` go by a probe and parts of what it is asked; `replies`, by a prompt's end."""

    def __init__(self):
        self.verdicts = {}
        self.replies = {}
        self.sureness = 1.0

    async def judge(self, probe, queries):
        labels = [self._label(probe.name, query) for query in queries]
        return [
            {each: self.sureness * (each == label) for each in probe.labels} for label in labels
        ]

    async def answers(self, asked):
        endings = [question.prompt.rsplit("\n\n", 1)[-1] for question in asked]
        return [self._answer(end, q.options) for end, q in zip(endings, asked, strict=True)]

    async def embed(self, texts):
        return np.array([bag_of_words(text) for text in texts])

    def _label(self, probe, query):
        texts = query.texts or re.match(ASKED_ABOUT[probe], query.prompts[-1], re.DOTALL).groups()
        for (name, *parts), label in self.verdicts.items():
            if name == probe and all(part in text for part, text in zip(parts, texts, strict=True)):
                return label
        return UNLESS_TOLD.get(probe, "no")

    def _answer(self, ending, options):
        texts = [text for cue, given in self.replies.items() if cue in ending for text in given]
        return Answer(next((t for t in texts if not options or t in options), ""), '",')


@pytest.fixture
def script(monkeypatch):
    script = Script()
    for method in ("judge", "answers", "embed"):
        monkeypatch.setattr(Asker, method, getattr(script, method))
    return script


def hear(memory, turns):
    return memory.hear(turns, advisor=ADVISOR)


@pytest.mark.parametrize(
    ("said", "facts"),
    [
        ("Oh, I knit, and I own a loom!", ["I knit.", "I own a loom."]),
        ("I knit and own a loom", ["I knit.", "I own a loom."]),
        ("I hope to retire and own a loom.", ["I hope to retire and own a loom."]),
        ("My aunt knits and owns a loom.", ["My aunt knits and owns a loom."]),
        ("我妈妈织毛衣，有织布机。", ["我妈妈织毛衣，有织布机。"]),
        ("I typed «hats. Scarves»", ["I typed «hats. Scarves»."]),
        ("我织毛衣，有织布机。", ["我有织布机。", "我织毛衣。"]),
        ("I use wool and Lopi for my own hats.", ["I use wool and Lopi for my own hats."]),
        ("Big news: I knit. My uncle Dan rows.", ["I knit.", "My uncle Dan rows."]),
        ("When it rains, I knit.", ["When it rains, I knit."]),
        ("I have an aunt. She knits.", ["I have an aunt. She knits."]),
        ("Please remember that Dr. Lo is my vet.", ["Dr. Lo is my vet."]),
        ("请记住我织毛衣", ["我织毛衣。"]),
    ],
)
async def test_facts_are_the_users_own_clauses(script, said, facts):
    script.verdicts = {("grammar", "own"): "verb", ("grammar", "有织"): "verb"}
    script.verdicts |= {("cut", "Lopi"): "no", ("cut", "I knit."): "no", ("kind", "typed"): "self"}
    assert (await hear(Memory(), said)).facts == facts


async def test_only_outcomes_are_taken_from_the_assistant_and_nothing_from_context(script):
    script.verdicts = {("kind", "booked"): "event", ("kind", "Thanks"): "none"}
    turns = [user("I knit.", is_context=True), model("You knit. I booked a loom."), user("Thanks")]
    memory = await hear(Memory(), turns)
    assert memory.facts == ["Assistant: I booked a loom."]
    assert memory.reasons == ["NOT_A_FACT"]


@pytest.mark.parametrize(
    ("reply", "written", "fact"),
    [
        ("Yes, wool.", "I knit wool.", "I knit wool."),
        ("Yes, wool.", "I knit pink alpaca wool.", "Do you knit? Yes, wool."),
        ("Nope.", "I knit.", "Do you knit? Nope."),
    ],
)
async def test_a_short_answer_is_completed_only_faithfully(script, reply, written, fact):
    script.verdicts = {("kind", reply): "answer"}
    script.replies = {"says:": [written]}
    assert (await hear(Memory(), [model("Do you knit?"), user(reply)])).facts == [fact]


@pytest.mark.parametrize(
    ("written", "facts"), [("I have a loom.", ["I have a loom."]), ("I fire a kiln.", [])]
)
async def test_a_request_gives_only_what_its_words_reveal(script, written, facts):
    script.verdicts = {("kind", "Which oil"): "hint"}
    script.replies = {"says:": [written]}
    assert (await hear(Memory(), "Which oil suits my loom?")).facts == facts


async def test_third_person_never_loses_a_detail(script):
    script.replies = {"I knit": ["The user knits."], "I own": ["The user owns looms."]}
    memory = Memory()
    memory.brief = replace(memory.brief, third_person=True)
    await hear(memory, "I knit. I own 3 looms.")
    assert memory.facts == ["The user knits.", 'The user said: "I own 3 looms."']


async def test_a_custom_topic_keeps_what_fits_it_and_nothing_else(script):
    script.verdicts = {("kind", "yarn"): "remark", ("fits", "wares", "yarn"): "yes"}
    memory, topic = Memory(), Topic("wares", "Opinions of our goods", is_managed=False)
    memory.brief = replace(memory.brief, topics=(topic,))
    await hear(memory, "I row. The yarn frays.")
    assert [(w.text, w.facts[0].topics) for w in memory.plan.writes] == [
        ("The yarn frays.", (topic,))
    ]
    assert memory.reasons == ["OFF_TOPIC"]


async def test_examples_teach_what_to_keep_and_what_to_leave(script):
    script.verdicts = {("kind", "yarn"): "none"}
    keep = Example((user("The red yarn frays badly."),), ("Red yarn frays badly.",))
    leave = Example((user("I parked in bay four today."),), ())
    memory = Memory()
    memory.brief = replace(memory.brief, examples=(keep, leave))
    await hear(memory, "I parked in bay nine today. The blue yarn frays badly.")
    assert memory.facts == ["The blue yarn frays badly."]


async def test_a_change_replaces_one_clause_of_one_memory(script):
    script.verdicts = {
        ("relation", "I live", "Zadar"): "changed",
        ("relation", "I work", "Zadar"): "changed",
    }
    memory = await hear(
        Memory("I live in Split and I knit.", "I work in Pula."), "I live in Zadar."
    )
    assert memory.facts == ["I live in Zadar. I knit.", "I work in Pula."]


async def test_a_fact_that_leaves_its_object_unsaid_replaces_nothing(script):
    script.verdicts = {("relation", "dislike", ""): "changed"}
    memory = await hear(Memory("I dislike figs."), "I adore them. I got a loom and I love it.")
    assert "I adore them." in memory.facts
    assert "I got a loom and I love it." in memory.facts


async def test_of_two_memories_that_seem_changed_the_unqualified_one_is(script):
    script.verdicts = {("relation", "", "now"): "changed"}
    memory = await hear(Memory("My dream rent is 300.", "My rent is 500."), "My rent is 550 now.")
    assert memory.facts == ["My dream rent is 300.", "My rent is 550 now."]


async def test_a_repeat_in_other_words_loses_none_of_the_old_ones(script):
    script.verdicts = {("relation", "", ""): "same"}
    memory = await hear(Memory("I take zinc for colds."), "I take zinc every winter.")
    assert memory.facts == ["I take zinc for colds. I take zinc every winter."]


async def test_an_addition_replaces_nothing(script):
    script.verdicts = {("relation", "", ""): "changed"}
    assert (await hear(Memory("I knit."), "I also row.")).facts == ["I also row.", "I knit."]


async def test_the_last_statement_of_a_window_wins(script):
    script.verdicts = {("relation", "live", "live"): "changed"}
    memory = await hear(Memory(), [user("I live in Split."), user("I live in Zadar.")])
    assert (memory.facts, memory.reasons) == (["I live in Zadar."], ["SUPERSEDED"])


@pytest.mark.parametrize(
    ("relation", "new", "facts"),
    [
        ("same", "I have a loom.", ["I own a Toika loom."]),
        ("more", "I own a Toika loom from 1990.", ["I own a Toika loom from 1990."]),
        ("more", "I own a loom from 1990.", ["I own a Toika loom.", "I own a loom from 1990."]),
    ],
)
async def test_a_repeat_keeps_every_name_and_number(script, relation, new, facts):
    script.verdicts = {("relation", "", ""): relation}
    assert (await Memory("I own a Toika loom.").tell([new], advisor=ADVISOR)).facts == facts


async def test_forgetting_takes_what_is_named_from_memories_window_and_profile(script):
    script.verdicts = {("kind", "Forget"): "forget", ("forgets", "loom", "loom"): "yes"}
    config = with_profile({"tools": {"type": "array"}, "town": {"type": "string"}})
    profile = {"tools": ["loom", "kiln"], "town": "Split"}
    memory = Memory("I row and I own a loom.", "My loom is old.", config=config, profile=profile)
    await hear(memory, [user("I oil my loom. I swim."), user("Forget my loom.")])
    assert memory.facts == ["I row.", "I swim."]
    assert memory.profile == {"tools": ["kiln"], "town": "Split"}


@pytest.mark.parametrize(("kind", "facts"), [("forget", []), ("wipe", ["I own a loom."])])
async def test_a_request_needs_no_set_wording_but_does_need_a_subject(script, kind, facts):
    script.verdicts = {("kind", ""): kind, ("forgets", "", ""): "yes"}
    assert (await hear(Memory("I own a loom."), "My loom stays between us.")).facts == facts


async def test_forget_that_reaches_what_the_assistant_recalled(script):
    script.verdicts = {("kind", "Forget"): "unsay", ("forgets", "loom", "loom"): "yes"}
    turns = [model("As you own a loom, shall I order wool?"), user("Forget that.")]
    assert (await hear(Memory("I own a loom.", "I row."), turns)).facts == ["I row."]


async def test_forget_that_means_what_was_said_last(script):
    script.verdicts = {("kind", "Forget"): "unsay", ("forgets", "loom", "loom"): "yes"}
    turns = [user("I swim."), user("I own a loom."), model("Nice."), user("Forget that.")]
    assert (await hear(Memory(), turns)).facts == ["I swim."]


async def test_profile_values_keep_their_types_and_lists_grow(script):
    text = {"type": "string"}
    config = with_profile(
        {
            "crafts": {"type": "string", "description": "Comma-separated list of crafts"},
            "looms": {"type": ["integer", "null"]},
            "level": {"enum": ["self_taught", "trained"]},
            "sells": {"type": "boolean"},
            "home": {"type": "object", "properties": {"town": text, "street": text}},
            "goats": {"type": "array", "items": {"type": "object", "properties": {"name": text}}},
            "doubted": text,
        }
    )
    script.replies = {
        "crafts": ["Weaving", "dyeing"],
        "home town": ["Zadar"],
        "goats name": ["Bo"],
        "doubted": ["looms"],
    }
    refused = [("doubted", ""), ("level", "trained"), ("sells", "yes")]
    script.verdicts = {("holds", *pair): "no" for pair in refused} | {("holds", "", ""): "yes"}
    held = {"crafts": "knitting, dyeing", "home": {"street": "Riva"}, "goats": [{"name": "Vi"}]}
    memory = Memory(config=config, profile=held)
    await hear(memory, "I do weaving and dyeing on three looms in Zadar, with my goat Bo.")
    assert memory.profile == {
        "crafts": "knitting, dyeing, weaving",
        "looms": 3,
        "level": "self_taught",
        "sells": False,
        "home": {"street": "Riva", "town": "Zadar"},
        "goats": [{"name": "Vi"}, {"name": "Bo"}],
    }


def test_pieces_are_short_and_lose_no_word():
    rng = random.Random(0)
    parts = ["I", "and ", " ", ", ", ". ", '"', "Dr. ", "猫", "。", "\n", "(", "x" * 170, "what "]
    for _ in range(500):
        text = "".join(rng.choices(parts, k=rng.randint(0, 30)))
        found = [text[start:end] for start, end in wording.pieces(text)]
        assert all(0 < len(piece) <= 300 for piece in found)
        assert text.startswith("".join(found))
        assert not any(map(str.isalnum, text[len("".join(found)) :]))


def test_every_probe_has_examples_of_each_label_and_weights_to_match():
    sets = {
        questions.GRAMMAR: examples.grammar(),
        questions.CUT: examples.cuts(),
        questions.GIVEN: chats.slots_given(),
        questions.KIND: examples.kinds(),
        questions.RELATION: examples.relations(),
        questions.FORGETS: examples.forgets(),
        questions.FITS: examples.topics(),
    }
    for probe, labelled in sets.items():
        assert {example.label for example in labelled} == set(probe.labels)
    for probe in filter(lambda value: isinstance(value, Probe), vars(questions).values()):
        assert np.load(WEIGHTS / f"{probe.name}.npy").shape[1] == len(probe.labels)


def test_regression_learns_a_linear_rule():
    features = np.random.default_rng(0).normal(5, 3, size=(200, 8)).astype(np.float32)
    labels = features[:, :3].argmax(axis=1)
    odds = regression.cross_validated([features], [1.0], labels, 0.005, np.arange(200))
    assert np.mean(odds.argmax(axis=1) == labels) > 0.9


async def test_only_the_first_thing_said_is_joined_to_the_question(script):
    script.verdicts = {("kind", "Scarves"): "answer", ("kind", "Wool"): "answer"}
    script.replies = {"says:": ["I knit scarves.", "I knit wool."]}
    turns = [model("What do you knit?"), user("Scarves. Wool is cheap here.")]
    assert (await hear(Memory(), turns)).facts == ["I knit scarves."]


async def test_a_change_keeps_the_other_details_of_a_self_description(script):
    script.verdicts = {("relation", "40", "41"): "changed"}
    memory = await hear(Memory("I'm a 40-year-old judge from Split."), "I turned 41.")
    assert memory.facts == ["I'm a judge from Split. I turned 41."]


async def test_forgetting_keeps_the_other_details_of_a_self_description(script):
    script.verdicts = {("kind", "Forget"): "forget", ("forgets", "Agro", "Agro"): "yes"}
    memory = await hear(Memory("I work as a clerk at Agro."), "Forget Agro.")
    assert memory.facts == ["I work as a clerk."]


async def test_a_vaguer_repeat_joins_its_memory_once(script):
    script.verdicts = {("relation", "collie", "dog"): "less", ("relation", "dog", "dog"): "same"}
    memory = Memory("I have a collie.")
    for _ in range(2):
        await hear(memory, "I have a dog.")
        assert memory.facts == ["I have a collie. I have a dog."]


async def test_a_request_can_point_at_what_the_user_recalls(script):
    script.verdicts = {
        ("kind", "told"): "none",
        ("kind", "Scrub"): "unsay",
        ("forgets", "loom", "loom"): "yes",
    }
    turns = [user("I swim."), user("I told you about my loom. Scrub it from your notes.")]
    assert (await hear(Memory("I own a loom."), turns)).facts == ["I swim."]


async def test_a_request_to_forget_does_not_swallow_the_next_clause(script):
    script.verdicts = {("kind", "Forget"): "forget"}
    memory = await hear(Memory(), "Forget my loom, and remember that I row.")
    assert memory.facts == ["I row."]
