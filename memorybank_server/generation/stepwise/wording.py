"""Where a text may be cut, and the words that only lead into a statement."""

import re
from collections.abc import Iterator

from memorybank_server.generation.stepwise.signs import is_question

_LONGEST_PIECE = 300
_EDGE_CHARS = 150
_LINKS = (
    "(?-i:and|but|so|because|though|although|plus|y|e|pero|porque|así que|und|aber|weil|denn|dan"
    "|tapi|tetapi|karena|jadi|soalnya|et|mais|mas)"
).replace(" ", r"\ ")
_CUT = re.compile(
    rf"""(?:"[^"\n]{{0,300}}[.!?]" | “[^“”\n]{{0,300}}[.!?]” | (?<!\w)'[^'\n]{{0,300}}[.!?]')\s+
    | (?P<kept>"[^"\n]{{0,300}}" | [„“][^„“”\n]{{0,300}}[“”] | 「[^「」\n]{{0,300}}」
        | «[^«»\n]{{0,300}}» | »[^«»\n]{{0,300}}«
        | (?<!\w)'[^'\n]{{0,300}}'(?!\w) | \([^()\n]{{0,200}}\)
        | \b(?:rd|ave|vs|nr|e\.g|[ap]\.m)\.\ (?=(?-i:[a-z\d])) | \bno\.\ (?=\d)
        | \b\d{{1,2}}\.\ (?=jan|feb|märz|apr|mai\b|ju[nl]i|aug|sep|okt|nov|dez)
        | \b(?:mrs?|ms|dr|prof|st|sra?|dra|jl|(?!i)[a-z])\.\ )
    | [.!?…,;:]\s+ | [。！？，；：]\s* | \n\s* | \ [-–—]\ | —
    | \ (?=(?:{_LINKS})\ )
    | (?<!\band)(?<!\bbut)(?<!\bso)\ (?=(?-i:what|whats|how|any|can\ (?:you|u)|could\ you)\ )""",
    re.VERBOSE | re.IGNORECASE,
)
_CODE = re.compile(r"```.*?(?:```|\Z)", re.DOTALL)
_FILLER = re.compile(
    rf"""(?:(?:{_LINKS}|and|but|so|because|und|aber|pero|tapi|also|oh|actually|anyway|btw|fyi|yeah
        |by\ the\ way|honestly|yes|ok|okay|hi|hey|for\ future\ reference|just\ so\ you\ know|además
        |(?:like|as)\ i\ (?:said|mentioned)(?=,)|wie\ gesagt
        |for\ the\ record|por\ cierto|übrigens|außerdem|oh\ ya|since(?=\ (?:i|we|my)\b[^,]*,$)
        )(?:[,:!]\s*|\s+)
    |(?:well|hello|thanks|thank\ you|great|cool|sure|sorry|correction|wait|no|ah|hola|hallo|halo
        |bueno|ngomong-ngomong)[,:!]\s*
    |(?:\w+\ ){{0,2}}(?:news|update|fun\ fact|guess\ what|heads\ up|more\ thing)[,:!]\s*
    |(?:你好|但是|不过|而且|另外|因为|对了|其实|顺便说一[下句])[，,]?|[-*•]\s+)+""",
    re.VERBOSE | re.IGNORECASE,
)
_REMEMBER = re.compile(
    r"""(?:(?:please|pls|can\ you|could\ you|i\ (?:want|need)\ you\ to|just|tolong|mohon|harap
        |por\ favor|bitte),?\ )*
    (?:remember|(?:don'?t|do\ not|never)\ forget|(?:keep|bear)\ in\ mind|(?:make\ a\ |take\ )?note
        |(?:di)?ingat(?:lah)?|catat|jangan\ lupa|recuerda|recuerde|no\ olvides|ten\ en\ cuenta|anota
        |merke?\ dir|denke?\ (?:bitte\ )?daran|vergiss\ (?:bitte\ )?nicht|notiere?)
    (?:\ (?:please|bitte|ya|this(?=:)))?(?:[,:]?\ (?:that|bahwa|kalau|que|dass|to)\b)?[,:]?\s+
    (?!(?:where|what|who|how|why|whether|me)\b)
    |(?:请你?|麻烦你?|帮我)*(?:记住|记得|记一?下|别忘了|不要忘记)[，：,:]?""",
    re.VERBOSE | re.IGNORECASE,
)
_TRAILER = re.compile(
    r"(?:,? (?:btw|by the way|tbh|lol|haha|fyi|though))?[\s,;:，；：、—–-]*$", re.IGNORECASE
)
_RELATIVE = "的|家|们?[爸妈父母哥姐弟妹儿女爷奶外孩妻丈朋同]|老[婆公板师伴]|男朋友|室友"
_SUBJECT = re.compile(
    rf"I(?=m\b|ve\b)|(?:I|we|ich|wir|saya|aku|kami)\b|我(?!{_RELATIVE})们?", re.IGNORECASE
)
# After these, a second verb may be just as unreal as the first: "I hope to retire and sail".
_UNREAL = re.compile(
    r"""\b(?:(?:want|plan\w*|going|hop\w+|like|love|need|used|have|try\w*|how|decided)\ to|will
    |would|can|could|should|might|must|never|not|and\ I|möchte|werde|kann|ingin|mau|akan)\b
    |['’](?:ll|d|t)\b|想|要|打算|如果""",
    re.VERBOSE | re.IGNORECASE,
)
_REFERS_BACK = re.compile(
    r"""(?:he|she|his|her|they|their|it(?:['’]?s|\ is)\ (?:called|named)|its\ name|dia|namanya|él
    |ella|se\ llama|er|sie)\b|他|她|它""",
    re.VERBOSE | re.IGNORECASE,
)
_DEPENDENT = re.compile(
    r"""(?:if|when|whenever|while|unless|which|who|as|after|before|kalau|jika|ketika|yang|sebagai|si
    |cuando|que|como|wenn|als|dass|ob|wo)\b|如果|要是|作为|.{0,12}的时候$""",
    re.VERBOSE | re.IGNORECASE,
)
_SENTENCE_END = re.compile(r"""[.!?…。！？]["'”’)」]*\s*$|\n\s*$""")
_UNSPACED_END = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]$")


def prose(text: str) -> str:
    """The text without its blocks of code."""
    return _CODE.sub("[code]\n", text).strip()


def in_brief(text: str) -> str:
    """On one line, and without its middle if it is long."""
    text = " ".join(prose(text).split())
    return text if len(text) <= 2 * _EDGE_CHARS else f"{text[:_EDGE_CHARS]} … {text[-_EDGE_CHARS:]}"


def pieces(text: str) -> Iterator[tuple[int, int]]:
    """The spans between the places where a clause might end. They cover the text."""
    start = 0
    for end in (*(cut.end() for cut in _CUT.finditer(text) if not cut["kept"]), len(text)):
        while end - start > _LONGEST_PIECE:
            limit = start + _LONGEST_PIECE
            middle = text.rfind(" ", start, limit) + 1 or limit
            yield start, middle
            start = middle
        if any(map(str.isalnum, text[start:end])):
            yield start, end
            start = end


def bare(clause: str) -> tuple[str, bool]:
    """The clause without what leads into it, and whether that was a request to remember."""
    text = _without(_FILLER, " ".join(clause.split()))
    statement = _without(_REMEMBER, text)
    return _TRAILER.sub("", _without(_FILLER, statement)), statement != text


def shared_subject(clause: str) -> str:
    """The subject that "I live here" can lend to "and work there", if any."""
    text = bare(clause)[0]
    subject = _SUBJECT.match(text)
    if not subject or _UNREAL.search(text):
        return ""
    return subject[0] if _UNSPACED_END.search(subject[0]) else f"{subject[0]} "


def leans(piece: str) -> bool:
    """Whether its first word shows that it cannot stand alone."""
    text = bare(piece)[0]
    return only_leads_in(piece) or bool(_DEPENDENT.match(text) and not _opens_question(text))


def _opens_question(text: str) -> bool:
    return is_question(text) and text.split()[0].lower() in ("which", "when", "wo", "como")


def has_subject(piece: str) -> bool:
    return bool(_SUBJECT.match(bare(piece)[0]))


def opens_on_name(piece: str) -> bool:
    """As in "and Rust at work", where only a name would have the capital."""
    return piece[0].islower() and bare(piece)[0][:1].isupper()


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text))


def only_leads_in(text: str) -> bool:
    return bare(f"{text} x")[0] == "x"


def refers_back(piece: str, earlier: str) -> bool:
    """Whether the piece goes on about someone whom only the earlier clause names."""
    is_asked = is_question(piece) or is_question(earlier)
    return not is_asked and bool(_REFERS_BACK.match(bare(piece)[0]))


def as_sentence(text: str) -> str:
    text = text.lstrip("¡").rstrip(".!?。！？… ")
    return text[:1].upper() + text[1:] + ("。" if _UNSPACED_END.search(text) else ".")


def _without(opening: re.Pattern[str], text: str) -> str:
    found = opening.match(text)
    return text[found.end() :] if found and found.end() < len(text) else text
