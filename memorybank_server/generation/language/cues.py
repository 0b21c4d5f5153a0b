"""What wording alone shows: quotation, negation, a change of state, a request to forget."""

import re

import regex

from memorybank_server.generation.language.text import fold, sentences

# No span may hold its own opener, which keeps the search linear when one is never closed.
# Before Python 3.11.5, `re` matches possessive groups wrongly.
_QUOTED = regex.compile(
    r"""```.*?(?:```|\Z) | <!--.*?(?:-->|\Z) | ^[ \t]{0,8}>[^\n]*
    | <(?P<tag>[a-z][\w-]{0,30})(?:\s[^<>]{0,200})?>.*?(?:</(?P=tag)>|\Z)
    | "[^"]*" | „[^„“”]*[“”] | “[^“”]*” | «[^«»]*» | 「[^「」]*」 | 『[^『』]*』 | `[^`\n]*`
    | \{[^{}]*\} | (?<!\w)['‘](?:[^'‘’\n]|(?<=\w)['’](?=\w))*+['’](?!\w)""",
    re.VERBOSE | re.DOTALL | re.MULTILINE | re.IGNORECASE,
)
_INTRODUCES_QUOTE = re.compile(
    r"""(?:\b(?:says?|said|wrote|writes|reads|translat|summar|proofread|e-?mail|message|text|page
    |article|document|review|output|result|following|below|system|tool
    |terjemah|ringkas|rangkum|berikut|pesan|tulis|berkata|bilang
    |tradu[cz]|resum|dice|dijo|escribi|correo|mensaje|siguiente
    |[uü]bersetz|zusammen|schreib|schrieb|sagt|steht|nachricht|folgend)
    |翻译|总结|写道|写着|说|邮件|以下|如下|内容)[^:：.!?。\n]{0,40}[:：](?!//|\d)""",
    re.VERBOSE | re.IGNORECASE,
)
_FORGET = re.compile(
    r"""\b(?:forget|delet|eras|remov|wipe|purge|clear|discard|disregard|drop|scratch|scrub|strike
    |unlearn|get\ rid|never\ ?mind|off\ the\ record|out\ of\ your|from\ your\ (?:memor|record|note)
    |(?:\w{2,6}n'?t|not|never|stop|no\ longer|no\ need)\ (?:\w+\ ){0,4}?
        (?:remember|keep|stor|sav|retain|record|track|know|hold)
    |lupakan|lupain|melupakan|(?:di|meng)?hapus|buang|hilangkan|abaikan
    |(?:jangan|tidak|tak|gak|nggak|berhenti)\ (?:\w+\ ){0,3}?
        (?:di|meng|meny?)?(?:ingat|s?impan|catat)
    |olvid[ae]|borr[ae]|elimin|quit[ae]\b|quital|suprim|descart
    |(?:no|deja\ de)\ (?:\w+\ ){0,3}?(?:recuerd|record|guard|almacen)
    |vergiss|vergesst|vergessen|losch|loesch|entfern|streich|nicht\ (?:mehr\ )?(?:merk|speicher)
    |(?:merke?|speichere?)\ (?:\w+\ ){0,6}?nicht
    |oubli[e]|supprim|effac|esquec|apag|dimentic|cancell|vergeet|verwijder|zapomnij|usun|unut|glom
    |забуд|удал|сотри|видал|quen|xoa|भूल|हटा|انس|احذف|תשכח|מחק)
    |忘|删|刪|清除|清掉|抹|移除|去掉|[别不无勿]\w{0,5}?(?:记|保存|保留|留着)
    |消して|削除|잊어|삭제|지워|ลืม|ลบ""",
    re.VERBOSE,
)
_MISTYPED = regex.compile(
    r"\b(?:forget|delete|remove|lupakan|olvida|elimina|vergiss){i<=1,d<=1,e<=1}\b"
)
_NOT_A_REQUEST = re.compile(
    r"""\b(?:don'?t|not|never|won'?t|can'?t)\ (?:ever\ |you\ |to\ )?(?:forget|delete|erase|remove)
    |\b(?:i|we|they|he|she)\ (?:(?:always|often|keep|sometimes|usually|just|might|tend\ to)\ )?
        (?:forget|delet|eras|remov|wipe|clear|drop
        |(?:\w{2,6}n'?t|do\ not|never)\ (?:remember|know|keep))
    |\bhow\ (?:to|do\ i|can\ i)\ \w+ | \bforget(?:ful|table)
    |\b(?:clearly|deleted|removed|dropped)\b
    |\bjangan\ (?:pernah\ |sampai\ )?(?:di)?(?:lupa|hapus)
    |\b(?:no|nunca)\ (?:te\ |se\ te\ |lo\ )?(?:olvid|borr|elimin) | \b(?:me|se\ me)\ olvid
    |\b(?:vergiss|losche?)\ (?:(?:das|es|bitte)\ ){0,2}(?:nicht|nie) | \bnicht\ (?:vergessen|losch)
    |\b(?:habe?|hatte)\ (?:\w+\ ){0,5}?vergessen
    |不记得|记不|(?:别|不要|不能|不会|难|健|总是|经常|(?<![帮给替])我)(?:忘|删)""",
    re.VERBOSE,
)
_NEGATIVE = re.compile(
    r"""\b(?:no|not|never|cannot|(?:do|does|did|is|are|was|have|has|ca|wo)nt|hates?|dislikes?
    |tidak|tak|bukan|gak|nggak|benci|nunca|odi[oa]|detest\w*|nicht|nie|kein\w*|hass\w+)\b
    | n't\b | [不没沒] | 讨厌""",
    re.VERBOSE,
)
_CHANGE = re.compile(
    r"""\b(?:now|nowadays|anymore|longer|instead|actually|moved|switched|changed|quit|stopped|left
    |sold|died|passed\ away|gave\ up|broke\ up|divorced|retired|became|cancell?ed|used\ to|only
    |sekarang|kini|lagi|pindah|ganti|berganti|beralih|berhenti|menjual|meninggal|batal
    |ahora|ya\ no|mude|mudado|cambie|cambiado|deje|dejado|vendi|murio
    |jetzt|nun|inzwischen|mehr|statt\w*|\w*gezogen|gewechselt|aufgehort|verkauft|gekundigt
    |gestorben)\b | 现在|不再|已经|[改换搬戒辞卖]|去世|取消""",
    re.VERBOSE,
)


def own_words(text: str) -> str:
    """The text without what its writer only quotes or pastes."""
    text = _QUOTED.sub(" ", text)
    for introduction in _INTRODUCES_QUOTE.finditer(text):
        # "Forget the following: …" introduces the writer's own request.
        if not _asks_to_forget(text[max(0, introduction.start() - 40) : introduction.end()]):
            return text[: introduction.end()]
    return text


def forget_request(text: str) -> str:
    """The sentences in which the writer, in their own voice, may be asking to forget."""
    return "".join(filter(_asks_to_forget, sentences(own_words(text)))).strip()


def is_negative(text: str) -> bool:
    return bool(_NEGATIVE.search(fold(text)))


def signals_change(text: str) -> bool:
    return bool(_CHANGE.search(fold(text)))


def without_change_words(text: str) -> str:
    return _CHANGE.sub(" ", fold(text))


def _asks_to_forget(sentence: str) -> bool:
    rest = _NOT_A_REQUEST.sub(" ", fold(sentence))
    return bool(_FORGET.search(rest) or _MISTYPED.search(rest))
