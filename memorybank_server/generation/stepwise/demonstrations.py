"""Worked examples for the rewrites. Their mix of languages keeps the model to the source's own."""

from typing import NamedTuple


class Task(NamedTuple):
    instruction: str
    source: str
    result: str
    """What the prompt calls each."""
    examples: tuple[tuple[str, str], ...]

    def prompt(self, text: str) -> str:
        shown = [f"{self.source}: {a}\n{self.result}: {b}" for a, b in (*self.examples, (text, ""))]
        return "\n\n".join([self.instruction, *shown]).rstrip()


ANSWERS = Task(
    "Join each question and its answer into the answerer's own full sentence, in the first person "
    "and the same language. Add nothing.",
    "Exchange",
    "The answerer says",
    (
        ("Which town do you live in? Split, mostly.", "I live in Split."),
        ("Buah apa yang kamu suka? Salak.", "Saya suka salak."),
        ("Do you keep any animals? Yes, three goats.", "I keep three goats."),
        ("你的猫叫什么？ 小白", "我的猫叫小白。"),
        ("¿Sabes nadar? No.", "No sé nadar."),
        ("Do you still row? Nope, quit in June", "I don't row, I quit in June."),
        ("Was sind Sie von Beruf? Imker.", "Ich bin Imker."),
        ("masih naik bus ke sawah? nggak, skrg sepeda", "Saya skrg naik sepeda ke sawah."),
        ("¿Cómo se llama tu tía? Vi", "Mi tía se llama Vi."),
        ("Is your hay still from Agro? No, Feedco lately.", "My hay is from Feedco lately."),
        ("你会游泳吗？ 不会。", "我不会游泳。"),
        ("Hast du Tiere? Ja, drei Ziegen.", "Ich habe drei Ziegen."),
        ("What's your aunt called? vi", "My aunt is called Vi."),
    ),
)
HINTS = Task(
    "State all that each request reveals about the person asking, as their own full sentence, in "
    "the first person and the same language. Keep every name, number and date, and add nothing.",
    "Request",
    "The asker says",
    (
        ("Which boots suit my flat feet?", "I have flat feet."),
        ("Sebagai petani, pupuk apa yang bagus?", "Saya seorang petani."),
        ("Suggest a card for my 60 year old uncle Bo who rows.", "My uncle Bo is 60 and rows."),
        ("给我爱下棋的叔叔送什么？", "我叔叔爱下棋。"),
        ("q heno compro si tengo tres cabras", "Tengo tres cabras."),
        ("was hilft gegen meine flugangst?", "Ich habe Flugangst."),
        ("Any tips for tenants who keep hens?", "I am a tenant who keeps hens."),
        ("kado apa ya buat pamanku yg suka catur", "Pamanku suka catur."),
        ("昨天刚买的乌龟不吃东西怎么办？", "我昨天买了乌龟。"),
        ("Como apicultor, ¿cuándo pido tarros?", "Soy apicultor."),
        ("Was schenke ich meinem Onkel Bo, der gern rudert?", "Mein Onkel Bo rudert gern."),
        (
            "Is there a pool near my house in Split that's safe for my eczema?",
            "My house is in Split and I have eczema.",
        ),
    ),
)
THIRD_PERSON = Task(
    'Rewrite each sentence to be about "the user", in the same language.',
    "First person",
    "Third person",
    (
        ("I keep goats with my aunt.", "The user keeps goats with their aunt."),
        ("Pamanku tinggal dengan aku.", "Paman pengguna tinggal dengan pengguna."),
        ("Toco el arpa y me gustan los higos.", "El usuario toca el arpa y le gustan los higos."),
        ("Ich lese gern und fahre Kanu.", "Der Nutzer liest gern und fährt Kanu."),
        ("我的叔叔爱下棋。", "用户的叔叔爱下棋。"),
        ("Never send me riddles.", "The user asks never to be sent riddles."),
        ("Mi tío es marinero.", "El tío del usuario es marinero."),
        ("Saya suka salak.", "Pengguna suka salak."),
        ("Mein Onkel ist Imker.", "Der Onkel des Nutzers ist Imker."),
        ("我有乌龟。", "用户有乌龟。"),
        ("My uncle Bo taught me to row.", "The user's uncle Bo taught them to row."),
        ("I'm 20 and I don't swim.", "The user is 20 and doesn't swim."),
    ),
)
