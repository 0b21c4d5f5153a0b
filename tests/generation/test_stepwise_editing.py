"""The built-in advisor's rules that need no model: choosing what to forget, and editing details."""

import pytest

from memorybank_server.generation.planning.merging import loses_detail
from memorybank_server.generation.stepwise import signs
from memorybank_server.generation.stepwise.editing import completed, remainders
from memorybank_server.generation.stepwise.forgetting import chosen


@pytest.mark.parametrize(
    ("asked", "odds", "gone"),
    [
        ("Forget my red loom.", [0.99, 0.8], [0]),
        ("Forget my looms.", [0.95, 1.0], [0, 1]),
        ("Forget all my crafts.", [0.9, 0.6, 0.4], [0, 1]),
        ("Forget my kiln.", [0.3, 0.1], []),
        ("Forget my gout.", [0.6, 0.5], [1]),
        ("Forget my kiln.", [], []),
    ],
)
def test_notes_compete_to_be_forgotten(asked, odds, gone):
    verdicts = chosen(asked, ["My blue loom is old.", "I have gout.", "I row."][: len(odds)], odds)
    assert [n for n, is_gone in enumerate(verdicts) if is_gone] == gone


@pytest.mark.parametrize(
    ("statement", "rests"),
    [
        (
            "I'm a 40-year-old actor from Split.",
            [
                "I'm a 40-year-old actor.",
                "I'm 40 years old, from Split.",
                "I'm an actor from Split.",
                "I'm 40 years old.",
                "I'm an actor.",
                "I'm from Split.",
            ],
        ),
        ("I work as a clerk at Agro Plus.", ["I work as a clerk."]),
        ("I'm a clerk living in Pula.", ["I'm a clerk.", "I'm living in Pula."]),
        ("Soy apicultor en Lugo.", ["Soy apicultor."]),
        ("I'm interested in Crete.", []),
        ("Ich bin seit Mai in Rente.", []),
        ("I'm a clerk.", []),
        ("I live in Split.", []),
    ],
)
def test_a_self_description_can_lose_any_detail(statement, rests):
    assert remainders(statement) == rests


@pytest.mark.parametrize(
    ("new", "old", "text"),
    [
        ("It's teal now.", "My favourite colour is red.", "My favourite colour is teal now."),
        ("It's Agro Plus now.", "I buy hay from Bo.", "I buy hay from Agro Plus."),
        ("It's teal now.", "I like red.", "It's teal now."),
        ("I like teal.", "My favourite colour is red.", "I like teal."),
    ],
)
def test_an_elliptical_change_takes_the_old_subject(new, old, text):
    assert completed(new, old) == text


@pytest.mark.parametrize(
    ("old", "new", "loses"),
    [
        ("Bill B-17 is for 80 euros.", "Bill B-17 is settled now.", True),
        ("Bill B-17 is for 80 euros.", "Bill B-17 is for 90 euros now.", False),
        ("I own 12 goats.", "I sold the goats.", False),
    ],
)
def test_news_of_the_same_reference_keeps_its_amount(old, new, loses):
    assert loses_detail(old, new, [new]) is loses


@pytest.mark.parametrize(
    ("opening", "is_supposed"),
    [
        ("If I were rich I'd sail.", True),
        ("If I were rich I'd sail. I own a raft.", False),
        ("I wish I sailed, but I row.", False),
        ("Pretend I'm rich. I own a yacht.", True),
    ],
)
def test_a_wish_ends_with_its_sentence_but_pretence_goes_on(opening, is_supposed):
    assert signs.ends_supposed(opening) is is_supposed
