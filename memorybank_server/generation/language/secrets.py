"""Finds passwords, keys and card numbers, so that no model and no memory ever holds one.

Every pattern is anchored on a marker and looks a bounded way past it, so the work is linear.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import regex

from memorybank_server.generation.advice import Turn
from memorybank_server.generation.language.lexicon import FUNCTION_WORDS, word_set
from memorybank_server.generation.language.sieve import Sieve
from memorybank_server.generation.language.text import content, fold, words

MASK = "[secret]"

Span = tuple[int, int]

_REACH = 100
_SHAPES = re.compile(
    r"""-----BEGIN[A-Z ]{0,30}PRIVATE\ KEY(?:\ BLOCK)?-----.*?(?:-----END[A-Z ]{0,40}-----|\Z)
    | ://[^\s/:@]{0,100}:(?P<login>[^\s/]{1,200})@
    | (?<![A-Za-z0-9_-])(?:
        (?:Bearer|Basic)\ (?P<header>(?=[A-Za-z]{0,200}[\d._=-])[\w.~+/=-]{16,})
        | (?:sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|hf_|npm_|pypi-|whsec_
            |gsk_|AIza|ya29\.)(?=[a-z_-]{0,40}[A-Z\d])[\w.-]{15,}\w
        | (?:AKIA|ASIA)[A-Z\d]{16} | eyJ[\w-]{8,}+\.[\w-]{8,}+\.[\w-]*)""",
    re.VERBOSE | re.DOTALL | re.ASCII,
)
_CARD = regex.compile(
    r"(?<![\d+])(?<![A-Za-z\d][-_])(?:[2-6]\d{12,18}"
    r"|[2-6]\d{3}([ .-])(?:\d{4}\1\d{4}\1\d{4}|\d{6}\1\d{4,5}))(?!\d)"
)
_OTHER_NUMBER = re.compile(
    r"(?:order|tracking|invoice|ticket|serial|imei|phone|pesanan|resi|pedido|factura|bestell"
    r"|rechnung|sendung|订单|单号)(?:(?!card|kart|tarjeta|卡|with|pa[iy])[^\d,.]){0,20}$",
    re.IGNORECASE,
)
_LABEL = regex.compile(
    r"""(?:(?P<password>pass(?:word|wort|wd|phrase|code)|kennwort|contrase[nñ]a|密码|密碼|口令
        |(?<![a-z])(?:pwd?|sandi)|(?:seed|recovery)\ phrase|(?<=mi\ )clave)
    |(?P<cvv>cvv|cvc|安全码|security\ code)
    |(?P<pin>(?<![a-z])(?:pin|otp)|geheimzahl|验证码
        |(?:verification|access|door|alarm|2fa)\ code|kode\ (?:keamanan|verifikasi|akses)
        |c[oó]digo\ de\ (?:seguridad|verificaci[oó]n|acceso)|(?:sicherheits|zugangs)code)
    |(?P<token>(?:api|access|secret|private|licen[sc]e)[ _-]?(?:key|schl[uü]ssel)|token|secret
        |credentials?|kunci\ (?:api|akses|rahasia)|clave\ (?:de\ )?(?:api|acceso|secreta)
        |密钥|秘钥|私钥|令牌)
    |(?P<key>(?<![a-z])(?:key|kunci|clave)|schl[uü]ssel))
    (?:ku|nya|mu)?(?![a-z\]])(?:["'](?=\ ?[:=]))?
    (?![ -]?(?:manager|polic|reset|length|limit|count|budget|usage|rule|field|hash|管理))""",
    re.VERBOSE | re.IGNORECASE,
)
_MAY_HOLD_LABEL = Sieve(_LABEL).passes
_TOKEN = re.compile(
    r""""[^"\n]{1,200}"|“[^“”\n]{1,200}”|`[^`\n]{1,200}`|(?<![A-Za-z])'[^'\n]{1,200}'
    |\d{1,4}(?:[ -]\d{1,4}){1,7}(?![\w@])|[:=：是为為，。；！？\n]
    |[^\s:=：，。；！？\u3400-\u9fff]+""",
    re.VERBOSE,
)
_BARE_TOKEN = re.compile(r"[^\s，。；！？：\u3400-\u9fff]{1,4000}")
_PUNCTUATION = ".,;?()\"'`“”"
_QUOTES = frozenset("\"'`“")
_STOPS = frozenset("，。；！？\n")
_LINKS = word_set(
    ": = ： 是 为 為 is was to it's its adalah yaitu jadi menjadi es era ist lautet war"
)
_LEAD_INS = word_set("saya aku kami code number nummer") | {""}
_JOINERS = word_set("and but so dan tapi y pero und aber")
_DESCRIPTIONS = word_set(
    """not no nope yes sure thanks now still weak strong wrong incorrect invalid correct expired
    long short safe secure insecure secret private forgotten lost stolen leaked compromised changed
    reset required broken stored saved locked fine good bad easy hard simple different same new old
    something never always missing empty blank important
    tidak salah lemah kuat aman lupa rahasia hilang benar kedaluwarsa terlalu
    debil fuerte segura incorrecta correcta secreta larga corta gracias demasiado
    nicht nein falsch schwach stark sicher geheim abgelaufen lang kurz richtig weg danke"""
)
_CALLED_SECRET = re.compile(
    r"([!-~]{4,100}) (?:is|as|adalah|es|ist) (?:(?:my|the|our|mi|la|el|mein|das|kata) )(?:\w+ )?$",
    re.IGNORECASE,
)
_ASKS = re.compile(
    r"[?？:：]|please|enter|provide|tell|send|masukkan|berikan|ingres|introdu|dime|gib|geben|请",
    re.IGNORECASE,
)
_CLAUSE_BREAK = re.compile(
    r"([.!?;]\s+|[。！？；，\n]|,?\s(?:and|but|dan|tapi|tetapi|y|pero|und|aber)\s"
    r"|,\s(?=(?:i|my|saya|aku|yo|me|mi|ich|meine?)\b))",
    re.IGNORECASE,
)


def mask_turns(turns: Sequence[Turn]) -> list[Turn]:
    """Mask each secret, and its echoes in the other turns. A clean turn is returned as it is."""
    found = []
    for index, turn in enumerate(turns):
        spans = list(_secrets(turn.text))
        if index and turn.role == "user" and turns[index - 1].role == "model":
            spans += _answers(turns[index - 1].text, turn.text)
        found.append(spans)
    known = {
        turn.text[start:end].strip(_PUNCTUATION + "!")
        for turn, spans in zip(turns, found, strict=True)
        for start, end in spans
        if end - start >= 4
    }
    if known:
        for turn, spans in zip(turns, found, strict=True):
            spans += _echoes(turn.text, known)
    return [
        replace(turn, text=_cover(turn.text, spans)) if spans else turn
        for turn, spans in zip(turns, found, strict=True)
    ]


def mask(text: str) -> str:
    return _cover(text, list(_secrets(text)))


def holds_secret(text: str) -> bool:
    return MASK in text or any(_secrets(text))


def without_secrets(text: str) -> str:
    """The clauses that hold no secret; empty if those left say nothing."""
    masked = mask(text)
    if MASK not in masked:
        return text
    parts = ["", *_CLAUSE_BREAK.split(masked)]
    kept = [
        (joiner, clause)
        for joiner, clause in zip(parts[::2], parts[1::2], strict=True)
        if MASK not in clause and len(words(clause)) > (0 if joiner else 1)
    ]
    rest = "".join(part for pair in kept for part in pair)[len(kept[0][0]) if kept else 0 :]
    return rest.strip() if len(words(rest)) > 2 and content(rest) else ""


def _cover(text: str, spans: list[Span]) -> str:
    pieces, position = [], 0
    for start, end in sorted(spans):
        if start >= position:
            pieces += [text[position:start], MASK]
        position = max(position, end)
    return "".join([*pieces, text[position:]])


def _secrets(text: str) -> Iterator[Span]:
    for shape in _SHAPES.finditer(text):
        yield shape.span(shape.lastgroup or 0)
    for card in _CARD.finditer(text):
        before = text[max(0, card.start() - 40) : card.start()]
        if _passes_luhn(card[0]) and not _OTHER_NUMBER.search(before):
            yield card.span()
    covered = 0
    for label in _LABEL.finditer(text) if _MAY_HOLD_LABEL(text) else ():
        if label.start() >= covered and (span := _labelled(text, label)):
            covered = span[1]
            yield span


def _passes_luhn(number: str) -> bool:
    digits = [int(character) for character in reversed(number) if character.isdigit()]
    return (sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])) % 10 == 0


def _labelled(text: str, label: regex.Match[str]) -> Span | None:
    """The value that a word such as "password" introduces, or follows."""
    kind = label.lastgroup or ""
    tokens = list(_TOKEN.finditer(text, label.end(), label.end() + _REACH))[:10]
    linked = False
    for index, token in enumerate(tokens):
        word = token[0]
        if fold(word) in _LINKS or (linked and word in ("\n", "-", "now")):
            linked = True
            continue
        if (
            word == MASK
            or word in _STOPS
            or fold(word) in _JOINERS
            or (kind == "key" and index > 2)
        ):
            break
        previous = fold(tokens[index - 1][0]) if index else ""
        introduced = linked or previous in _LEAD_INS
        start, end = _whole(text, token)
        if (introduced or previous not in FUNCTION_WORDS) and _looks_secret(
            text[start:end], kind, introduced=introduced
        ):
            return start, end
        if linked and kind == "password" and (phrase := _plain_password(tokens[index:])):
            return phrase
        if word[-1] in ".?!;":
            break
        linked = False
    start = max(0, label.start() - _REACH)
    earlier = _CALLED_SECRET.search(text, start, label.start())
    return earlier.span(1) if earlier and _looks_secret(earlier[1], kind, introduced=True) else None


def _looks_secret(token: str, kind: str, *, introduced: bool) -> bool:
    value = token.strip(_PUNCTUATION).rstrip("!")
    if MASK in value or ("@" in value and re.fullmatch(r"[\w.+-]+@[\w-]+\.[a-z.]+", value)):
        return False
    digits = sum(map(str.isdigit, value))
    letters = sum(map(str.isalpha, value))
    if not letters:
        least = {"cvv": 3, "pin": 4, "password": 4}.get(kind, 8)
        return introduced and digits >= least
    quoted = token[:1] in _QUOTES and len(value) >= 4
    symbols = bool(re.search(r"[!@#$%^&*_+~]", value))
    match kind:
        case "password":
            odd = digits > 0 or symbols
            return (introduced and quoted) or (odd and len(value) >= (4 if introduced else 6))
        case "pin" | "cvv":
            return introduced and digits >= 3
        case "token" if introduced:
            odd = digits > 0 or symbols or quoted or ("-" in value and value.isupper())
            return len(value) >= 20 or (odd and len(value) >= 6)
    return digits > 1 and len(value) >= (10 if introduced else 16)


def _whole(text: str, token: re.Match[str]) -> Span:
    """A token's span, on to the next space but short of the sentence's punctuation."""
    start, end = token.span()
    if token[0][0] not in _QUOTES and (rest := _BARE_TOKEN.match(text, end)):
        end = rest.end()
    return start, start + len(text[start:end].rstrip(".,;?)"))


def _plain_password(tokens: Sequence[re.Match[str]]) -> Span | None:
    """Ordinary words are a password unless they read as a description of one."""
    phrase = []
    for token in tokens:
        if token[0] in _STOPS or fold(token[0]) in _JOINERS:
            break
        phrase.append(token)
        if token[0][-1] in ".,;!?":
            break
    plain = [fold(token[0]).strip(_PUNCTUATION + "!") for token in phrase]
    ordinary = [word in FUNCTION_WORDS or word in _DESCRIPTIONS for word in plain]
    if not plain or len(plain[0]) < 4 or MASK in plain[0]:
        return None
    if len(plain) >= 4 and not FUNCTION_WORDS.intersection(plain):
        last = phrase[-1]
    elif ordinary[0] or (len(plain) > 1 and plain[0].endswith(("ed", "ing", "ly"))):
        return None
    else:
        last = phrase[ordinary.index(True) - 1 if any(ordinary) else -1]
    return phrase[0].start(), last.start() + len(last[0].rstrip(".,;?"))


def _answers(question: str, reply: str) -> Iterator[Span]:
    """The secret in a reply to a request for one, which needs no label of its own."""
    question = question[-2 * _REACH :]
    label = _LABEL.search(question) if _MAY_HOLD_LABEL(question) else None
    if not label or label.lastgroup == "key" or not _ASKS.search(question):
        return
    kind = label.lastgroup or ""
    tokens = list(_TOKEN.finditer(reply, 0, _REACH))
    for token in tokens:
        if _looks_secret(token[0], kind, introduced=True):
            yield _whole(reply, token)
    if kind == "password":
        links = [index for index, token in enumerate(tokens[:3]) if fold(token[0]) in _LINKS]
        rest = tokens[links[-1] + 1 :] if links else tokens
        if (links or len(rest) == 1) and (phrase := _plain_password(rest)):
            yield phrase


def _echoes(text: str, known: set[str]) -> Iterator[Span]:
    for token in _BARE_TOKEN.finditer(text):
        if (value := token[0].strip(_PUNCTUATION + "!*")) in known:
            start = token.start() + token[0].index(value)
            yield start, start + len(value)
