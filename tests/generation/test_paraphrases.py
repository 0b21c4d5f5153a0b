"""What a capable model writes must pass the checks, and what it invents must not."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memorybank_server.generation.language.respelling import respelled_names, restated_numbers
from tests.support.planning import Memory, action, model, user, with_profile


@pytest.mark.parametrize(
    ("said", "fact"),
    [
        ("my budget is 50k", "My budget is $50,000"),
        ("the flat cost 1.2 million", "My flat cost 1,200,000"),
        ("gaji saya 8 juta sebulan", "Gaji saya 8.000.000 sebulan"),
        ("我的预算是3万", "我的预算是30000"),
        ("I'm thirty-four", "I am 34 years old"),
        ("my dad just turned seventy", "My father turned 70"),
        ("我今年二十八岁", "我28岁"),
        ("standup is at 3pm", "My standup is at 3:00 PM"),
        ("standup is at 3pm", "My standup is at 15:00"),
        ("Ich stehe um 6 auf", "Ich stehe um 6:00 auf"),
        ("I'm 34", "I am 34 years old"),
        ("I ran a 10k yesterday", "I ran a 10k on Saturday 9 March 2024"),
        ("I graduated in '09", "I graduated in 2009"),
        ("I live in NYC", "The user lives in New York City"),
        ("we moved to the United Kingdom", "I moved to the UK"),
        ("I have yoga every tue and thu", "I have yoga every Tuesday and Thursday"),
        ("I mostly write JS", "I mostly write JavaScript"),
        ("I code in pyhton", "I code in Python"),
        ("Ich mag blau am liebsten", "Meine Lieblingsfarbe ist blau"),
        ("Ich bin allergisch gegen Nüsse", "Der Benutzer hat eine Allergie gegen Nüsse"),
        ("Ich unterrichte Mathe in Köln", "Ich arbeite als Lehrerin für Mathe in Köln"),
        ("j'habite à Lyon avec mon chat", "L'utilisateur habite à Lyon avec son chat"),
        ("moro em Lisboa", "O usuário mora em Lisboa"),
        ("sono vegana", "L'utente è vegana"),
        ("Я живу в Казани", "Пользователь живёт в Казани"),
        ("猫を飼っています", "ユーザーは猫を飼っている"),
        ("서울에 살아요", "사용자는 서울에 산다"),
        ("ik ben veganist", "De gebruiker is veganist"),
        ("أعيش في القاهرة", "المستخدم يعيش في القاهرة"),
        ("can't do dairy, it wrecks my stomach", "I avoid dairy because it upsets my stomach"),
        ("keep answers short pls", "I prefer short answers"),
        ("I'm a nurse", "The user works as a nurse"),
    ],
)
async def test_a_normalised_fact_is_kept(said, fact):
    assert (await Memory().hear(said, {"facts": [fact]})).facts == [fact]


@pytest.mark.parametrize(
    ("said", "fact"),
    [
        ("my budget is 50k", "My budget is $500,000"),
        ("I'm thirty-four", "I am 43 years old"),
        ("standup is at 3pm", "My standup is at 16:00"),
        ("standup is at 3pm", "My standup is at 3:30 PM"),
        ("I live in NYC", "I live in Los Angeles"),
        ("I'm 34", "I am 43 years old"),
        ("my son can swim", "My son can swim in Canada"),
        ("Ich habe einen Hund", "Ich habe einen Hund namens Rex"),
        ("Ich habe eine Schwester", "Meine Schwester Anna"),
        ("Hallo", "Ich habe eine Katze"),
    ],
)
async def test_a_changed_name_or_number_is_dropped(said, fact):
    assert (await Memory().hear(said, {"facts": [fact]})).facts == []


async def test_a_name_may_come_from_much_earlier_in_the_conversation():
    filler = [model("How nice."), user("Thanks."), model("Any time.")] * 2
    turns = [user("My daughter Mia is 6."), *filler, user("She's allergic to peanuts.")]
    fact = {"text": "My daughter Mia is allergic to peanuts", "turns": [len(turns)]}
    assert (await Memory().hear(turns, {"facts": [fact]})).facts == [fact["text"]]


async def test_a_forget_request_without_consolidation_is_reported():
    reply = {"forget": ["my address"]}
    memory = await Memory("My address is 5 Elm Road").hear(
        "Forget my address", reply, consolidate=False
    )
    assert (len(memory.facts), memory.reasons) == (1, ["UNSAFE_CHANGE"])


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from([*"09٣²,.:' -k万十İßǅ", "pm", "two ", "billion ", "New "])).map(
        "".join
    )
)
def test_any_text_restates_only_numbers_and_gives_no_name_of_its_own(text):
    assert all(number.isdigit() for number in restated_numbers(text))
    assert not respelled_names("Oslo", text)


async def test_a_reply_does_not_bring_back_what_only_the_overlap_says():
    turns = [
        user("I live in Oslo.", is_context=True),
        model("Noted. Anything else?", is_context=True),
        user("no thanks"),
    ]
    reply = {"facts": [{"text": "I live in Oslo", "turns": [1, 3]}]}
    assert (await Memory().hear(turns, reply)).facts == []


@pytest.mark.parametrize(
    ("old", "said", "merged"),
    [
        ("The user lives in Oslo", "The user moved to Rome", "The user lives in Rome"),
        ("I have a dog named Rex", "Rex is a beagle", "I have a beagle named Rex"),
        ("I am 33 years old", "I just turned 34", "I am 34 years old"),
        ("I work at Acme as a tester", "I was promoted to lead", "I work at Acme as a lead"),
        ("Ich wohne in Köln", "Ich bin nach Bonn gezogen", "Ich wohne in Bonn"),
        ("我住在北京", "我搬到上海了", "我住在上海"),
        ("J'habite à Lyon", "J'ai déménagé à Nice", "J'habite à Nice"),
        ("Я живу в Казани", "Я переехал в Москву", "Я живу в Москве"),
        ("Eu moro em Lisboa", "Eu mudei para o Porto", "Eu moro no Porto"),
        ("I love olives", "I can't stand olives", "I dislike olives"),
    ],
)
async def test_a_reworded_update_leaves_one_memory(old, said, merged):
    memory = await Memory(old).tell([said], action("update", "m1", "f1", text=merged))
    assert memory.facts in ([merged], [said])


@pytest.mark.parametrize(
    ("said", "value"),
    [
        ("I was born on March 5, 1990", "1990-03-05"),
        ("my budget is 50k", "50000 USD"),
        ("I get up at 6pm", "18:00"),
        ("call me on 555 123 4567", "5551234567"),
        ("I live in NYC", "New York City"),
        ("我住在北京", "Beijing"),
    ],
)
async def test_a_normalised_profile_value_is_kept(said, value):
    memory = Memory(config=with_profile({"detail": {"type": "string"}}))
    found = {"field": "p.detail", "value": value, "why": f'Said "{said}"', "turns": [1]}
    assert (await memory.hear(said, {"profile": [found]})).profile == {"detail": value}


@pytest.mark.parametrize(
    ("old", "said", "merged", "is_kept"),
    [
        ("我喜欢喝乌龙茶", "我也喜欢普洱", "我喜欢喝乌龙茶和普洱", True),
        ("我喜欢喝乌龙茶", "我也喜欢普洱", "I like oolong and pu-erh", False),
        (
            "I use Postgres at work",
            "I use SQLite at home",
            "I use Postgres at work and SQLite at home",
            True,
        ),
        ("I use Postgres at work", "I use SQLite at home", "I use Postgres at home", False),
    ],
)
async def test_an_addition_is_merged_faithfully_or_not_at_all(old, said, merged, is_kept):
    memory = await Memory(old).tell([said], action("update", "m1", "f1", text=merged))
    assert memory.facts == ([merged] if is_kept else sorted([old, said]))
