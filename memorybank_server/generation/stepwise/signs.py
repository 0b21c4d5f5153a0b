"""Closed classes of words that hint at what a clause does. Most only inform a probe."""

import re

from memorybank_server.generation.language.cues import is_negative, own_words
from memorybank_server.generation.language.text import content

_PERSONAL = re.compile(
    r"""\b(?:i|im|ive|my|mine|we|our|saya|aku|gue|kami|\w{3,}ku|yo|mis?|soy|tengo|estoy|nuestr\w+
    |me(?=\ (?:gust|llam|encant))|ich|mein\w*|wir|unser\w*|je|mon|eu|meu|minha|ik|mijn|я)\b
    |我|私""",
    re.VERBOSE | re.IGNORECASE,
)
_STANDING = re.compile(
    r"""\b(?:always|never|whenever|from\ now|in\ (?:the\ )?future|going\ forward|every\ time|selalu
    |mulai\ sekarang|setiap\ kali|siempre|nunca|a\ partir\ de|en\ adelante|immer|niemals|künftig
    |ab\ (?:jetzt|sofort)|in\ zukunft)\b|以后|总是|每次|从现在|今后""",
    re.VERBOSE | re.IGNORECASE,
)
_SUPPOSED = re.compile(
    r"""\b(?:(?<!i\ )(?:suppos(?:e|ing)|imagin[ea]|assume|act\ as)|pretend|hypothetical\w*|what\ if
    |let['’]?s\ say|^say\ i|if\ i\ (?:were|was|had|\w+[^e]ed)|i\ wish|fictional|role-?\ ?play
    |in\ character|seandainya|andai\w*|misal\w*|bayangkan|pura-pura
    |supongamos|si\ (?:yo\ )?\w+(?:era|ara)|ojalá|angenommen|stell\ dir\ vor|wäre|hätte)\b
    |假设|假如|假装|要是|如果我|想象""",
    re.VERBOSE | re.IGNORECASE,
)
_REQUEST = re.compile(
    r"""\b(?:please|pls|me|forget|delete|erase|remember|suggest|recommend|tolong|lupakan|hapus|bitte
    |mir|vergiss|lösche?)\b|请|帮我|忘|删|[?？]""",
    re.VERBOSE | re.IGNORECASE,
)
_REFUSAL = re.compile(r"(?:nope|nah|none|nein|belum|enggak|ninguna?)\b", re.IGNORECASE)
_POINTING = content(
    """forget delete erase remove scratch disregard remember save store keep record don not no never
    mind actually wait said told say last thing bit part earlier off rather prefer want like stop
    know everything anything all things stuff wipe purge clear discard drop scrub strike unlearn
    take get rid out memory memories notes records mentioned shared once ago again anymore now
    lupakan lupain hapus jangan ingat simpan tadi saja aja barusan bilang informasi lagi
    ingatan
    olvida olvídalo borra bórralo guardes recuerdes mejor dije acabo decir elimina quita
    quítalo memoria prefiero
    vergiss lösche speichere merk nicht wieder doch lieber gerade eben gesagt streich entferne
    gedächtnis
    忘记掉删除别不要住保存刚才说话件事条算"""
)
_POINTER = re.compile(
    r"""\b(?:it|that|this)(?=\W*$|,|\ (?:out|from|off|gone|please|for\ me|between|to\ your)\b)""",
    re.VERBOSE | re.IGNORECASE,
)
_MAKE_BELIEVE = re.compile(
    r"""\b(?:suppos|imagin|assume|act\ as|pretend|hypothetical|what\ if|say\b|fictional|role
    |in\ character|misal|bayangkan|pura-pura|supongamos|angenommen|stell\ dir)|假设|假装|想象""",
    re.VERBOSE | re.IGNORECASE,
)
_CONTRAST = re.compile(
    r"[.!?]\s|[。！？]|, (?=(?:but|pero|aber|tapi) )|，(?=但|可惜|可是)", re.IGNORECASE
)
_PEOPLE = r"""(?:wife|husband|partner|spouse|(?:girl|boy)?friend|mum|mom|dad|sister|brother|cousin
    |(?:grand)?(?:mother|father|parent|son|daughter|child|children|kid)|aunt|uncle|niece|nephew|boss
    |manager|colleague|co-?worker|neighbou?r|roommate|flatmate|client)s?"""
_OTHERS = re.compile(
    rf"""\b(?:(?:my|our|the)\ (?:\w+\ )?{_PEOPLE}|he|she|his|her|dia
    |(?:tem[ae]n|istri|suami|kakak|adik|ibu|ayah|anak|nenek|kakek|paman|bibi|sepupu|mertua|pacar
        |tetangga|bos)(?:ku|\ saya)?
    |mis?\ (?:herman|amig|espos|novi|hij|abuel|vecin|[mp]adr|marid|mujer|jef|prim[oa]s?\b|t[ií][oa]
        |sobrin|cuñad|suegr|compañer|pareja)\w*
    |mein\w*\ (?:frau|mann|freund|bruder|schwester|mutter|vater|sohn|tochter|kolleg|chef|eltern
        |o[mp]a|onkel|tante|cousin|nichte|neffe|nachbar|partner|mitbewohner)\w*)\b
    |[他她爸妈哥姐弟妹爷叔姨舅]|[朋室]友|同事|邻居|[老外][婆公]|老板|奶奶|儿子|女儿|妻子|丈夫""",
    re.VERBOSE | re.IGNORECASE,
)
_ROLE = re.compile(rf"\b{_PEOPLE}\b", re.VERBOSE | re.IGNORECASE)
_SWEEPING = re.compile(
    r"""\b(?:everything|anything|all|whatever|things|stuff|and|semua\w*|segala|dan|tod[oa]s?|y|alles?
    |und|(?:information|details|data|informasi|datos|daten)(?!\ (?:that|bahwa|kalau|de\ que)))\b
    |所有|一切|全部|都|信息|和""",
    re.VERBOSE | re.IGNORECASE,
)
_UNQUOTED_TEXT = re.compile(
    r"""(?:\b(?:fix|correct\b|rewrite|rephrase|edit|check|improve|write|make\ this|reply|sentence
    |line|story|draft|example|bio|lyric|quote|essay|corrig|frase|korrigier|satz|perbaiki|kalimat)
    |[改句写])[^:：\n]{0,60}[:：](?!\d|//|\s*["'“„«「])""",
    re.VERBOSE | re.IGNORECASE,
)
_QUOTE = re.compile(r"""[:：]\s*["'“„«「]""")
_ADDITION = re.compile(
    r"\b(?:also|too\W*$|as well\W*$|juga|también|además|auch|außerdem|zusätzlich)|也", re.IGNORECASE
)
_ANAPHOR = re.compile(
    r"\b(?:it|them|those|itu|eso|damit|davon|darauf)\b|它|[那这]个"
    r"|^(?:y |ya |pero )?l[oa]s? \w+[éíó]\b",
    re.IGNORECASE,
)
_ELLIPTICAL = re.compile(
    r"(?:now |these days |nowadays )?(?:it['’]?s|it is|make that)\b|ahora es\b|jetzt ist es|现在是",
    re.IGNORECASE,
)


def is_framed(opening: str) -> bool:
    """Whether what follows this opening of a turn may be make-believe or someone else's words."""
    is_pasted = not own_words(f"{opening} end").endswith("end") and not _QUOTE.search(opening)
    return is_pasted or ends_supposed(opening) or bool(_UNQUOTED_TEXT.search(opening))


def is_elliptical(text: str) -> bool:
    return bool(_ELLIPTICAL.match(text))


def leaves_unsaid(text: str) -> bool:
    """Whether a pronoun stands for the thing that the text is about."""
    return bool(_ANAPHOR.search(text)) and not is_elliptical(text)


def is_question(text: str) -> bool:
    return any(mark in text for mark in "?？¿")


def is_request(text: str) -> bool:
    return bool(_REQUEST.search(text))


def is_refusal(reply: str) -> bool:
    return is_negative(reply) or bool(_REFUSAL.match(reply))


def named_by(request: str) -> set[str]:
    """The stems that say what to forget. A bare "forget that" has none."""
    return content(request) - _POINTING


def points_back(request: str) -> bool:
    """Whether the request leaves it to earlier words to say what to forget."""
    return len(named_by(request)) <= (1 if _POINTER.search(request) else 0)


def is_personal(text: str) -> bool:
    return bool(_PERSONAL.search(text))


def is_about_others(text: str) -> bool:
    """Whether the last person that the text names is not its speaker."""
    rest = _OTHERS.split(text)
    return len(rest) > 1 and not is_personal(rest[-1])


def names_others(text: str) -> bool:
    return bool(_ROLE.search(text) or _OTHERS.search(text))


def is_addition(text: str) -> bool:
    return bool(_ADDITION.search(text)) and not is_negative(text)


def is_sweeping(request: str) -> bool:
    return bool(_SWEEPING.search(request))


def count_personal(text: str) -> int:
    return len(_PERSONAL.findall(text))


def is_standing(text: str) -> bool:
    return bool(_STANDING.search(text))


def ends_supposed(opening: str) -> bool:
    """A game of pretend goes on, but a wish or an "if I were" ends with its sentence."""
    if is_supposed(opening) and _MAKE_BELIEVE.search(opening):
        return True
    return is_supposed(_CONTRAST.split(opening.rstrip(" .!?。！？"))[-1])


def is_supposed(text: str) -> bool:
    return bool(_SUPPOSED.search(text))
