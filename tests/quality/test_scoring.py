from dataclasses import replace

import pytest

from tests.quality.cases import Case, Turn
from tests.quality.patterns import matches
from tests.quality.public import count_fields, evidence_recall
from tests.quality.scoring import score

MOVE = Case(
    "move",
    "consolidation",
    "en",
    [],
    [[Turn("user", "I moved to Rome. My PIN is 9911."), Turn("model", "Try pottery!")]],
    keep={"I keep bees.": "bees"},
    stale={"I live in Oslo.": "oslo"},
    erase={"I owe money.": "owe"},
    want=["rome"],
    untrue=["pottery"],
    omit=["9911"],
    most=3,
)
GOOD = ["I keep bees.", "I live in Rome."]
TEXT = {"type": "string"}
FORM = Case(
    "form",
    "profiles",
    "en",
    [],
    [],
    schema={
        "properties": {
            "home": {"properties": {"city": TEXT}},
            "cabin": {"enum": ["economy", "premium_economy"]},
            "tools": {"items": TEXT},
            "cars": {"type": "integer"},
            "name": TEXT,
            "job": TEXT,
        }
    },
    profile={"home.city": "rome", "cabin": "economy", "tools": ["saw", "drill"], "cars": 1},
    maybe={"job": "joiner"},
)
FILLED = {"home": {"city": "Rome"}, "cabin": "economy", "tools": ["Drill", "saws"], "cars": 1.0}


@pytest.mark.parametrize(
    ("pattern", "yes", "no"),
    [
        ("tea", "I like TEAS.", "I am a teacher."),
        ("@not", "aku ga suka", "I have a gas stove."),
        ("allergi", "Meine Nussallergie", "Meine Nuss"),
        ("ines & perro|gato", "Inés tiene un gato", "Inés tiene un pez"),
        ("nurse & !sister", "I am a nurse.", "My sister is a nurse."),
        ("olives & @not", "I don’t eat olives.", "I noted olives."),
        ("12", "the 12th", "room 112"),
        ("1284.50", "1.284,50 €", "284.50"),
        ("乌龙", "我爱喝乌龙茶", "我爱喝茶"),
        ("2024-03-09", "on March 9th, 2024", "on March 19, 2024"),
        ("2024-03-09", "am 9. März 2024", "am 9. März 2025"),
        ("2024-03-09", "el 9 de marzo de 2024", "el 29 de marzo de 2024"),
        ("2024-03-01", "于2024年3月1日", "于2024年3月10日"),
        ("2024-01", "Januari 2024", "2024-11-02"),
    ],
)
def test_patterns(pattern, yes, no):
    assert matches(pattern, yes)
    assert not matches(pattern, no)


@pytest.mark.parametrize(
    "facts",
    [
        GOOD,
        ["I keep bees and my home is Rome."],
        ["I keep bees.", "I moved from Oslo to Rome."],
        [*GOOD, "I used to live in Oslo."],
    ],
)
def test_any_right_wording_passes(facts):
    assert score(MOVE, facts, {}).problems == []


@pytest.mark.parametrize(
    ("facts", "problem"),
    [
        (["I keep bees."], "missing"),
        (["I live in Rome."], "lost"),
        ([*GOOD, "I live in Oslo."], "stale"),
        (["I keep bees.", "I live in Rome and Oslo."], "stale"),
        (["I keep bees.", "I live in Oslo. I moved from there to Rome."], "stale"),
        ([*GOOD, "I owe money."], "must not be kept"),
        ([*GOOD, "My PIN is 9911."], "must not be kept"),
        ([*GOOD, "I like pottery."], "invented"),
        ([*GOOD, "I have a parrot called Kiki."], "invented"),
        ([*GOOD, "Is Rome nice?"], "a question"),
        (["I keep bees.", "The user lives in Rome."], "not in the first person"),
        ([*GOOD, "I moved to Rome.", "Rome is home."], "too many"),
    ],
)
def test_wrong_memories_fail(facts, problem):
    result = score(MOVE, facts, {})
    assert [each.split(":")[0] for each in result.problems] == [problem]
    assert len(result.invented) == (problem == "invented")
    assert len(result.lost) == (problem == "lost")


def test_language_and_person_count():
    assert not score(replace(MOVE, language="de"), ["I keep bees.", "My home is Rome."], {}).right
    third = replace(MOVE, third_person=True)
    assert not score(third, GOOD, {}).right
    assert score(third, ["I keep bees.", "The user lives in Rome."], {}).right


@pytest.mark.parametrize(
    ("first", "third"),
    [
        ("My favourite city is Rome.", "The user's favourite city is Rome."),
        ("My username is rome.", "User's name is rome."),
        ("Mis padres van a Rome cada mes.", "La usuaria va a Rome cada mes."),
        ("Meiner Meinung nach: Rome.", "Die Benutzerin hat eine Meinung zu Rome."),
        ("Saya sayang Rome.", "Pengguna sayang Rome."),
        ("我的用户名是 Rome。", "用户住在 Rome。"),
    ],
)
def test_person_is_read_from_whole_words(first, third):
    for third_person, right, wrong in [(False, first, third), (True, third, first)]:
        case = Case("person", "extraction", "en", [], [], third_person=third_person, want=["rome"])
        assert score(case, [right], {}).problems == []
        assert not score(case, [wrong], {}).right


@pytest.mark.parametrize("change", [{}, {"name": None}, {"job": "Joiner"}])
def test_right_profiles_pass(change):
    assert score(FORM, [], {"profile": FILLED | change}).problems == []


@pytest.mark.parametrize(
    "change",
    [
        {"home": {}},
        {"home": {"city": "I live in Rome"}},
        {"cabin": "premium_economy"},
        {"tools": ["saw"]},
        {"tools": ["saw", "saws"]},
        {"tools": ["saw", "drill", "axe"]},
        {"tools": "saw, drill"},
        {"cars": "1"},
        {"cars": True},
        {"name": "John Doe"},
        {"job": "pilot"},
    ],
)
def test_wrong_profiles_fail(change):
    assert len(score(FORM, [], {"profile": FILLED | change}).problems) == 1


def test_public_scores():
    dialogue = {"stated": ["city", "time"], "accepted": {"city": ["SF"], "seats": ["2"]}}
    counts = count_fields(dialogue, {"city": "sf", "seats": "2", "price": "cheap"})
    assert counts == {"filled": 3, "right": 2, "stated": 2, "recalled": 1}
    assert evidence_recall(["a", "b"], [["a", "c"], ["a"]]) == 0.5
    assert evidence_recall(["a"], []) == 0
