"""Changes one detail of a statement and keeps the rest, with no word that the user did not say."""

import re
from itertools import combinations

from memorybank_server.generation.stepwise.wording import as_sentence

_MOST_PHRASES = 2
_DESCRIPTION = re.compile(
    r"""(?P<opening>I['’]?m|I\ am|I\ work\ as|The\ user\ (?:is|works\ as)|Soy|Trabajo\ como
        |Ich\ (?:bin|arbeite\ als)|Saya\ bekerja\ sebagai|Saya(?=\ seorang))
    \ (?P<article>(?:an?|una?|eine?|seorang)\ )?(?:(?P<age>\d{1,3})[-\ ]years?[-\ ]old,?\ )?
    (?P<rest>\w.*?)\.?""",
    re.VERBOSE | re.IGNORECASE,
)
_PHRASE = re.compile(
    r",? (?=(?:(?:living|based|working) )?(?:from|in|at|for|en|aus|bei|di|dari) (?:the )?[A-ZÀ-Þ])"
    r"(?<!living )(?<!based )(?<!working )"
)
_HOLDS_ALONE = re.compile(r"(?:living|based|working|from|in|aus) ")
_NEW_VALUE = re.compile(
    r"(?:(?:now|these days|nowadays),? )?(?:it['’]?s|it is|make that) |ahora es |jetzt ist es "
    r"|现在是",
    re.IGNORECASE,
)
_ATTRIBUTE = re.compile(
    r"(?:my|our|the|mis?|meine?|unsere?) .{1,60}? (?:is|es|ist) (?:called )?|我.{1,20}?是",
    re.IGNORECASE,
)
_NAME = re.compile(r"(?<= )(?!I\b)[A-Z][\w+#-]*(?: [A-Z\d][\w+#-]*)*")


def remainders(statement: str) -> list[str]:
    """For "I'm a 40-year-old judge from Split", each way to leave details out, fullest first."""
    found = _DESCRIPTION.fullmatch(statement)
    if not found:
        return []
    opening, age = found["opening"], found["age"]
    role, *phrases = _PHRASE.split(found["rest"], _MOST_PHRASES)
    # Without an article a role is one word, and English has none: "I'm interested in Crete".
    is_english = opening.lower().startswith(("i'", "i’", "i ", "im", "the"))
    if not found["article"] and (is_english or " " in role):
        return []
    details = [*([age] if age else []), role, *phrases]
    texts = []
    for size in range(len(details) - 1, 0, -1):
        for kept in combinations(details, size):
            tail = [phrase for phrase in phrases if phrase in kept]
            if role in kept:
                described = f"{age}-year-old {role}" if age in kept else role
                head = f"{opening} {_article(found['article'] or '', described)}{described}"
            elif len(opening.split()) > 2 or not all(map(_HOLDS_ALONE.match, tail)):
                continue
            else:
                head = f"{opening} {age} years old{',' * bool(tail)}" if age in kept else opening
            texts.append(as_sentence(" ".join([head, *tail])))
    return texts


def completed(new: str, old: str) -> str:
    """Gives "It's teal now" the subject of the statement it replaces, where that is plain."""
    opening = _NEW_VALUE.match(new)
    if not opening:
        return new
    value = new[opening.end() :]
    if attribute := _ATTRIBUTE.match(old):
        return attribute[0] + value
    olds, news = _NAME.findall(old), _NAME.findall(f" {value}")
    return old.replace(olds[0], news[0]) if len(olds) == len(news) == 1 else new


def _article(article: str, noun: str) -> str:
    if article.lower() not in ("a ", "an "):
        return article
    return "an " if re.match(r"[aeio]|u(?!ni|s)|8|1[18]-", noun, re.IGNORECASE) else "a "
