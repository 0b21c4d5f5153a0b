import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memorybank_server.generation.language.secrets import MASK, mask, mask_turns, without_secrets
from tests.support.planning import model, user

quick = settings(max_examples=150, derandomize=True, deadline=None)


@pytest.mark.parametrize(
    "text",
    [
        "My token is <EXAMPLE-0000> and I prefer tabs",
        "my password is <hunter2>.",
        "my password is <sunshine>",
        "My wifi password is <correct horse battery staple>, if you need it",
        "I changed my password to <Tr0ub4dor&3> last night",
        "the password for the staging database is <s3cr3t!x>",
        'My passphrase is <"blue and green">.',
        "password: <ab:cd=12>",
        "<Xk9#mPq2> is my password",
        "DB_PASSWORD=<example123>",
        '{"password": <"swordfish">}',
        "My PIN is <4821>.",
        "the cvv <123>",
        "my api key: <abcd1234efgh5678>",
        "use <sk-example0000000000000000> for that",
        "Authorization: Bearer <abc123def456ghi789jkl>",
        "postgres://app:<p4ss@word>@db.example.invalid/app",
        "https://example.invalid/?access_token=<a1b2c3d4e5f6>",
        "<-----BEGIN RSA PRIVATE KEY-----\nAAAA\n-----END RSA PRIVATE KEY-----> ok",
        "card <4111 1111 1111 1111> 12/29",
        "pay the order with <5555555555554444>",
        "amex <3782-822463-10005>",
        "Kata sandi saya <rahasia123> dan saya suka teh",
        "passwordku adalah <kucingoren>",
        "PIN ATM saya <123456>",
        "Mi contraseña es <gatito2024> y vivo en Lima",
        "mi clave es <Sol#2020>",
        "Mein Passwort lautet <Sommer2024!> und ich mag Tee",
        "Mein WLAN-Passwort ist <Apfelbaum>.",
        "我的密码是<abc12345>，我喜欢喝茶",
        "银行卡密码<888666>请记住",
        "我的卡号是<4111111111111111>。",
    ],
)
def test_a_secret_is_masked_and_nothing_else(text):
    before, _, rest = text.partition("<")
    secret, _, after = rest.partition(">")
    assert mask(before + secret + after) == before + MASK + after


@pytest.mark.parametrize(
    "text",
    [
        "My key goal is to run 10k by 2025",
        "The key is consistency",
        "My order number is 4111111111111111",
        "Order A17-55 was charged 41.90",
        "Call me on +49 151 2345 6789 or 0812-3456-7890",
        "4111 1111 1111 1112 fails the check",
        "My password manager is 1Password",
        "I changed my password in 2023",
        "My password is too weak",
        "My password is stored in Bitwarden",
        "I forgot my password and I use Windows11",
        "I reset my password on my iPhone15",
        "The token limit is 128000",
        "My secret ingredient is cardamom",
        "My secret is self-discipline",
        "I pin 100 recipes a week",
        "My PIN code for delivery is in my profile",
        "I go shopping at 1030",
        "I use sk-learn-compatible-estimators",
        "La clave es practicar",
        "Ich habe mein Passwort vergessen",
        "我忘记了密码，我住在3号楼",
        "See https://example.invalid:8080/a@b",
    ],
)
def test_ordinary_text_is_left_alone(text):
    assert mask(text) == text


@pytest.mark.parametrize(
    ("question", "reply", "masked"),
    [
        ("What is your password?", "swordfish", MASK),
        ("Please enter your PIN.", "sure, 4821", f"sure, {MASK}"),
        ("¿Cuál es tu contraseña?", "es gatito", f"es {MASK}"),
        ("请问你的密码是什么？", "abc123", MASK),
        ("Did you reset your password?", "Yes", "Yes"),
        ("Which password manager do you use?", "Bitwarden", "Bitwarden"),
    ],
)
def test_a_bare_reply_is_read_with_its_question(question, reply, masked):
    assert mask_turns([model(question), user(reply)])[1].text == masked


def test_an_echo_is_masked_too():
    turns = mask_turns([user("my password is hunter2"), model("Noted: **hunter2**.")])
    assert turns[1].text == f"Noted: **{MASK}**."


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("My token is EXAMPLE-0000 and I prefer tabs", "I prefer tabs"),
        ("I like salt and black pepper, my PIN is 4821", "I like salt and black pepper"),
        ("I like salt and pepper and my PIN is 4821", "I like salt and pepper"),
        ("我的密码是abc12345，我喜欢喝茶", "我喜欢喝茶"),
        ("Hi, my password is hunter2", ""),
    ],
)
def test_the_rest_of_the_sentence_survives(text, rest):
    assert without_secrets(text) == rest


@quick
@given(
    st.text("abc XYZ.,\n我好", max_size=40),
    st.sampled_from(["my password is ", "password: ", "密码是", "mi contraseña es ", "api key = "]),
    st.from_regex(r"[a-zA-Z]{2}[0-9][a-zA-Z0-9#$%&*_@!-]{3,150}[0-9]", fullmatch=True),
)
def test_no_part_of_a_labelled_secret_survives(before, label, secret):
    assert mask(f"{before} {label}{secret} and so on") == f"{before} {label}{MASK} and so on"


@quick
@given(
    st.lists(
        st.sampled_from(["password", "pin", "key", " is ", ":", "a1b2c3", "1234", " ", '"', "."])
    )
)
def test_masking_only_ever_replaces(pieces):
    text = "".join(pieces)
    position = 0
    for kept in mask(text).split(MASK):
        position = text.index(kept, position) + len(kept)
    assert position <= len(text)
