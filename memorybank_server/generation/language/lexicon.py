"""Closed word classes of English, Indonesian, Spanish, German and Chinese, without accents.

A language missing here is still handled: more of its words count as content.
"""


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


FUNCTION_WORDS = word_set(
    """
    a an the i me my mine myself we us our you your he him his she her it its they them their
    user users this that these those there here who whom whose which what where when how why
    am is are was were be been being have has had having do does did will would shall should can
    could may might must ve ll re im ive of in on at to for from by with about as into than then
    and or but so if because also too very really just quite some any please yes ok okay

    saya aku ku kami kita kamu anda dia ia mereka nya pengguna ini itu yang apa adalah ialah
    seorang sebuah seekor di ke dari pada untuk dengan tentang soal sebagai dan atau tapi tetapi
    karena juga sangat sudah telah sedang akan bisa ada bahwa tolong mohon ya

    yo mi mis nos nuestro nuestra tu tus te el ella ellos su sus se le lo la los las un una unos
    unas usuario usuaria este esta esto ese esa eso que donde soy es son somos estoy era fue ha
    de del al en con por para sobre como y o pero porque tambien muy favor si

    ich mich mir mein meine meinen meinem meiner meines wir uns unser unsere du dich dir dein
    deine er sie ihr ihre sein seine nutzer nutzers benutzer nutzerin der die das den dem des ein
    eine einen einem einer dass wo wie bin ist sind war habe hat haben wird werde kann im auf
    aus bei mit nach von vom zu zum zur fur uber als und oder aber weil auch sehr bitte ja

    我 你 您 他 她 它 们 的 地 得 了 着 过 是 在 有 和 与 也 很 都 就 这 那 个 一
    吗 呢 吧 啊 请 把 于
    """
)

FRAMING_WORDS = word_set(
    """
    like likes love loves enjoy enjoys prefer prefers preferred preference favorite favourite
    want wants need needs plan plans planning use uses using own owns name named called live lives
    work works working interested currently now usually old years not no don doesn dislike
    dislikes assistant agent asked agreed
    suka menyukai lebih favorit ingin mau punya memiliki bernama nama tinggal bekerja menggunakan
    sekarang tidak tahun asisten
    gusta gustan encanta prefiero prefiere favorito favorita quiero quiere tengo tiene llamo llama
    llamado nombre vivo vive trabajo trabaja uso usa ahora anos asistente
    mag liebe liebt bevorzuge bevorzugt gern gerne mochte heisse heisst namens wohne wohnt lebe
    lebt arbeite arbeitet nutze nutzt jetzt nicht jahre alt assistent
    喜 欢 爱 想 要 叫 名 字 住 用 户 现 不 岁 助 手
    """
)
"""What a paraphrase may add to turn a remark into a statement."""

_COUNTING = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty",
    "first second third fourth fifth sixth seventh eighth ninth tenth",
    "satu dua tiga empat lima enam tujuh delapan sembilan sepuluh sebelas",
    "uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince",
    "eins zwei drei vier funf sechs sieben acht neun zehn elf zwolf",
    "一 二 三 四 五 六 七 八 九 十",
)
NUMBER_WORDS = {
    word: str(value) for row in _COUNTING for value, word in enumerate(row.split(), 1)
} | {"两": "2", "twice": "2", "thirty": "30", "forty": "40", "fifty": "50", "hundred": "100"}
