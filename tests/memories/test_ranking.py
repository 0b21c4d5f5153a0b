import random
import zlib

import numpy as np
import pytest

from memorybank_server.memories.ranking import RankIndex, reranked
from memorybank_server.memories.rows import read_vectors

NOTHING = np.zeros(0, bool)
FACTS = [
    "I paint sunsets at the weekend",
    "My locker code is ZX-4471",
    "I write R at work",
    "我养了一只猫",
    "我住在北京朝阳区",
    "我喜欢京剧和北方菜",
    "東京でラーメンを食べました",
    "저는 서울에서 삽니다",
    "ฉันเลี้ยงแมวสองตัว",
    "Я живу в Новосибирске",
    "أعمل في المستشفى",
    "मुझे क्रिकेट पसंद है",
    "Ich wohne in der Hauptstraße",
    "My favourite café is in Lisbon",
    "Friday is 🍕 night",
]


def vector(text):
    """Unrelated to every other text's, so that only keywords can connect two texts."""
    values = np.random.default_rng(zlib.crc32(ascii(text).encode())).normal(size=384)
    return (values / np.linalg.norm(values)).astype(np.float32)


def entries(texts):
    return texts, np.array([vector(text) for text in texts])


def build(texts):
    return RankIndex.empty().updated(NOTHING, *entries(texts))


def search(index, query, count=100, allowed=None):
    return index.nearest(*entries([query]), allowed, count)[0]


@pytest.mark.parametrize(
    ("query", "word"),
    [
        ("PAINTINGS", "paint"),
        ("zx 4471", "ZX"),
        ("ｚｘ－４４７１", "ZX"),
        ("r", " R "),
        ("猫", "猫"),
        ("北京", "北京"),
        ("ﾗｰﾒﾝ", "ラーメン"),
        ("서울", "서울"),
        ("แมว", "แมว"),
        ("новосибирск", "Новосибирске"),
        ("مستشفى", "المستشفى"),
        ("क्रिकेट", "क्रिकेट"),
        ("HAUPTSTRASSE", "Hauptstraße"),
        ("cafe\u0301", "café"),
        ("🍕", "🍕"),
    ],
)
def test_keywords_match_in_any_script(query, word):
    (best, distance), (_, next_distance) = search(build(FACTS), query, 2)
    assert word in FACTS[best]
    assert distance < next_distance - 0.1


def test_meaning_matches_without_shared_words():
    [[(best, _)]] = build(FACTS).nearest(["pets"], vector(FACTS[3])[None], None, 1)
    assert best == 3


@pytest.mark.parametrize(
    "text", [*FACTS[:4], "", "?!", "a", "\ud800", " ".join(f"word{n}" for n in range(999))[:5000]]
)
@pytest.mark.parametrize("others", [[], FACTS[4:]])
def test_identical_text_is_at_zero(text, others):
    assert search(build([text, *others]), text, 1) == [(0, pytest.approx(0, abs=1e-4))]


@pytest.mark.parametrize("texts", [FACTS[:1], FACTS])
@pytest.mark.parametrize("query", ["quantum chromodynamics", "???"])
def test_an_unrelated_best_hit_stays_far(texts, query):
    assert search(build(texts), query, 1)[0][1] > 0.8


def test_a_rare_word_outweighs_a_common_one():
    texts = [f"Maria likes number {n}" for n in range(20)] + ["Somebody plays chess"]
    assert search(build(texts), "maria chess", 1)[0][0] == 20


def test_a_long_text_does_not_win_by_holding_every_word():
    filler = " ".join(f"{n * 7919:x}" for n in range(300))
    texts = [f"{filler} green tea", "I drink green tea"]
    assert search(build(texts), "green tea", 1)[0][0] == 1


def test_terms_do_not_run_from_one_text_into_the_next():
    distances = dict(search(build(["北", "京", "ab", "cd"]), "北京 abcd"))
    swapped = dict(search(build(["京", "北", "cd", "ab"]), "北京 abcd"))
    assert [distances[n] for n in range(4)] == pytest.approx(
        [swapped[n] for n in (1, 0, 3, 2)], abs=1e-4
    )


def test_ties_go_to_the_earlier_row():
    hits = search(build(["the same"] * 1001), "the same", 5)
    assert [position for position, _ in hits] == [0, 1, 2, 3, 4]
    assert hits[0][1] < 1e-3


def test_filters_apply_before_the_count_and_leave_distances_alone():
    index = build(FACTS)
    allowed = np.arange(len(FACTS)) % 2 == 1
    expected = [hit for hit in search(index, "paint") if allowed[hit[0]]]
    for count in range(len(FACTS) + 2):
        assert search(index, "paint", count, allowed) == expected[:count]
    assert search(index, "paint", 3, np.zeros(len(FACTS), bool)) == []


def test_an_emptied_index_finds_nothing_and_takes_vectors_of_another_width():
    emptied = build(FACTS).updated(np.zeros(len(FACTS), bool), *entries([]))
    assert (search(emptied, "paint"), emptied.nbytes) == ([], 0)
    assert emptied.updated(NOTHING, ["a"], np.ones((1, 1), np.float32)).vectors.shape == (1, 1)


def test_a_zero_vector_gives_a_finite_distance():
    zero = np.zeros((1, 4), np.float32)
    index = RankIndex.empty().updated(NOTHING, ["tea"], zero)
    assert index.nearest(["coffee"], zero, None, 1) == [[(0, 1)]]


@pytest.mark.parametrize("seed", range(10))
def test_any_sequence_of_updates_ranks_as_a_fresh_build(seed):
    chance = random.Random(seed)
    words = " ".join(FACTS).split()

    def sentence():
        return " ".join(chance.choices(words, k=chance.randrange(6)))

    index, texts = RankIndex.empty(), []
    for _ in range(15):
        share = chance.choice([0, 0.5, 0.9, 1, 1])
        keep = np.array([chance.random() < share for _ in texts], bool)
        added = [sentence() for _ in range(chance.randrange(8))]
        query = sentence()
        previous, previous_hits = index, search(index, query)

        index = index.updated(keep, *entries(added))
        texts = [text for text, kept in zip(texts, keep, strict=True) if kept] + added

        hits = search(index, query)
        assert hits == search(build(texts), query)
        assert hits == sorted(hits, key=lambda hit: hit[::-1])
        assert len(hits) == len(texts)
        assert np.array_equal(index.vectors, build(texts).vectors)
        assert search(previous, query) == previous_hits


def test_queries_asked_together_rank_as_they_do_alone():
    index, queries = build(FACTS), ["paint work", "???", "北京", "paint", "", "paint work"]
    allowed = np.arange(len(FACTS)) % 3 > 0
    together = index.nearest(*entries(queries), allowed, 4)
    assert together == [search(index, query, 4, allowed) for query in queries]


def test_every_finite_half_is_read_exactly():
    halves = np.arange(2**16, dtype=np.uint16).view(np.float16)
    halves = halves[np.isfinite(halves)]
    [read] = read_vectors([bytes(4) + halves.astype(">f2").tobytes()])
    assert read.tobytes() == halves.astype(np.float32).tobytes()


def test_reranking_blends_on_a_fixed_scale():
    hits = [(7, 0.0), (3, 0.4), (5, 0.5), (9, 1.0)]
    blended = reranked(hits, np.array([1, 0.001, 0.99, 0], np.float32))
    assert [position for position, _ in blended] == [7, 5, 3, 9]
    assert (blended[0][1], blended[-1][1]) == (0, 1)
    assert reranked(hits[2:3], np.array([0.99], np.float32)) == blended[1:2]


def test_an_undecided_reranker_keeps_the_order():
    hits = [(7, 0.2), (3, 0.2), (5, 0.5)]
    assert [hit[0] for hit in reranked(hits, np.full(3, 0.5, np.float32))] == [7, 3, 5]
