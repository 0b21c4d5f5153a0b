"""Worked examples for the rewrites. The model keeps to a language only if all of them are in it."""

import re
from dataclasses import dataclass

from memorybank_server.generation.language.text import words


@dataclass(frozen=True)
class Language:
    common: re.Pattern[str]
    """Words that give it away."""
    answers: tuple[tuple[str, str], ...]
    hints: tuple[tuple[str, str], ...]
    third_person: tuple[tuple[str, str], ...]


ENGLISH = Language(
    re.compile("i|my|you|your|the|is|are|have|do|what|and|with"),
    answers=(
        ("Which town do you live in? Split, mostly.", "I live in Split."),
        ("Do you keep any animals? Yes, three goats.", "I keep three goats."),
        ("Can you swim? No.", "I cannot swim."),
        ("What's your aunt called? vi", "My aunt is called Vi."),
        ("Do you still row? Nope, quit in June", "I don't row, I quit in June."),
        ("And what's your trade? beekeeper", "I am a beekeeper."),
    ),
    hints=(
        ("Which boots suit my flat feet?", "I have flat feet."),
        ("As a beekeeper, when should I order jars?", "I am a beekeeper."),
        ("Suggest a card for my 60 year old uncle Bo who rows.", "My uncle Bo is 60 and rows."),
        ("Any tips for tenants who keep hens?", "I am a tenant who keeps hens."),
        (
            "Is there a pool near my house in Split that's safe for my eczema?",
            "My house is in Split and I have eczema.",
        ),
        ("What can I bake for my vegan aunt?", "My aunt is vegan."),
    ),
    third_person=(
        ("I keep goats with my aunt.", "The user keeps goats with their aunt."),
        ("My uncle Bo taught me to row.", "The user's uncle Bo taught them to row."),
        ("Never send me riddles.", "The user asks never to be sent riddles."),
        ("I'm 20 and I don't swim.", "The user is 20 and doesn't swim."),
    ),
)
_OTHERS = (
    Language(
        re.compile("saya|aku|kamu|anda|yang|apa|di|dan|untuk|mana|siapa|berapa|tidak|suka"),
        answers=(
            ("Buah apa yang kamu suka? Salak.", "Saya suka salak."),
            ("Siapa nama bibi Anda? Vi", "Nama bibi saya Vi."),
            ("Kamu lahir di mana? Ambon", "Saya lahir di Ambon."),
            ("Apakah kamu bisa berenang? Tidak.", "Saya tidak bisa berenang."),
            ("Apa profesimu? Petani.", "Saya seorang petani."),
        ),
        hints=(
            ("Sebagai petani, pupuk apa yang bagus?", "Saya seorang petani."),
            ("Kado apa untuk paman saya yang suka catur?", "Paman saya suka catur."),
            ("Bagaimana cara merawat kambing saya?", "Saya punya kambing."),
        ),
        third_person=(
            ("Saya suka salak.", "Pengguna suka salak."),
            ("Pamanku tinggal dengan aku.", "Paman pengguna tinggal dengan pengguna."),
            ("Nama saya Vi.", "Nama pengguna Vi."),
        ),
    ),
    Language(
        re.compile("yo|mis?|tus?|que|el|la|en|de|un|una|para|donde|cual|como|soy|tengo|tienes"),
        answers=(
            ("¿Qué instrumento tocas? El arpa.", "Toco el arpa."),
            ("¿Cómo se llama tu tía? Vi", "Mi tía se llama Vi."),
            ("¿Sabes nadar? No.", "No sé nadar."),
            ("¿Cuál es tu oficio? Apicultor.", "Soy apicultor."),
            ("¿Tienes animales? Sí, tres cabras.", "Tengo tres cabras."),
        ),
        hints=(
            ("¿Qué heno compro para mis tres cabras?", "Tengo tres cabras."),
            ("¿Qué le regalo a mi tío Bo, que es marinero?", "Mi tío Bo es marinero."),
            ("Como apicultor, ¿cuándo pido tarros?", "Soy apicultor."),
        ),
        third_person=(
            (
                "Toco el arpa y me gustan los higos.",
                "El usuario toca el arpa y le gustan los higos.",
            ),
            ("Mi tío es marinero.", "El tío del usuario es marinero."),
            ("Soy apicultor.", "El usuario es apicultor."),
        ),
    ),
    Language(
        re.compile(r"ich|mein\w*|du|dein\w*|sie|ist|der|die|das|und|wie|wo|fur|ein\w*|hast|bin"),
        answers=(
            ("Wie heißt deine Tante? Vi.", "Meine Tante heißt Vi."),
            ("Was ist dein Lieblingsobst? Feigen", "Mein Lieblingsobst sind Feigen."),
            ("Kannst du schwimmen? Nein.", "Ich kann nicht schwimmen."),
            ("Was sind Sie von Beruf? Imker.", "Ich bin Imker."),
            ("Hast du Tiere? Ja, drei Ziegen.", "Ich habe drei Ziegen."),
        ),
        hints=(
            ("Welches Heu passt für meine drei Ziegen?", "Ich habe drei Ziegen."),
            ("Was schenke ich meinem Onkel Bo, der gern rudert?", "Mein Onkel Bo rudert gern."),
            ("was hilft gegen meine flugangst?", "Ich habe Flugangst."),
            ("Wann sollte ich als Imker Gläser bestellen?", "Ich bin Imker."),
        ),
        third_person=(
            ("Ich lese gern und fahre Kanu.", "Der Nutzer liest gern und fährt Kanu."),
            ("Mein Onkel ist Imker.", "Der Onkel des Nutzers ist Imker."),
            ("Ich esse keine Feigen.", "Der Nutzer isst keine Feigen."),
        ),
    ),
    Language(
        re.compile("[\u4e00-\u9fff]"),
        answers=(
            ("你学什么专业？ 历史。", "我学历史。"),
            ("你会游泳吗？ 不会。", "我不会游泳。"),
            ("你的猫叫什么？ 小白", "我的猫叫小白。"),
        ),
        hints=(
            ("我的乌龟不吃东西怎么办？", "我有乌龟。"),
            ("作为农民，我该买什么？", "我是农民。"),
            ("给我爱下棋的叔叔送什么？", "我叔叔爱下棋。"),
        ),
        third_person=(("我有乌龟。", "用户有乌龟。"), ("我的叔叔爱下棋。", "用户的叔叔爱下棋。")),
    ),
)


def language_of(text: str) -> Language | None:
    found = words(text)

    def hits(language: Language) -> int:
        return sum(bool(language.common.fullmatch(word)) for word in found)

    best = max((ENGLISH, *_OTHERS), key=hits)
    return best if hits(best) else None
