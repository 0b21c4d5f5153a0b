"""Closed classes of words that show how the user stands to a profile value."""

import re

from memorybank_server.generation.stepwise import signs

_ACCEPTS = re.compile(
    r"""(?:yes|yeah|yep|yup|sure|ok|okay|correct|right|perfect|great|good|fine|confirm\w*|exactly
    |that(?:['’]s|\ is|\ sounds|\ works|\ suits|\ one|\ will)|sounds|i(?:['’]ll|\ like)
    |thank\w*\ (?:you\ )?that|please\ (?:book|do|go)|go\ ahead|nice|cool|alright|excellent|deal
    |book|let['’]s|ya|iya|oke|boleh|sí|vale|claro|ja|genau|passt)\b|好|对|是的|可以""",
    re.VERBOSE | re.IGNORECASE,
)
_PUTS_OFF = re.compile(
    r"""\b(?:maybe|perhaps|might|not\ sure|to\ know|in\ mind|some\ ?day
    |(?:ll|will|me)\ (?:\w+\ ){0,2}(?:think|see|consider|look|read|check)
    |mungkin|nanti|\w*pikir\w*|quizás?|tal\ vez|pensar\w*|pienso|veré|vielleicht|überleg\w*
    |mal\ (?:sehen|schauen))\b|考虑|想想|再说|看看|也许""",
    re.VERBOSE | re.IGNORECASE,
)
_CONDITION = re.compile(
    r"""\W*(?:(?:and|but|so|y|und|dan)\ )?
    (?:(?:if|were|si|wenn|falls|kalau|kalo|jika)
        \ (?!you|so\b|not\b|\w*\ ?(?:poss?ible|möglich|bisa))
    |如果|若)""",
    re.VERBOSE | re.IGNORECASE,
)
_ADDRESSES = re.compile(
    r"\b(?:you|u|me|us|please|kamu|tolong|puedes|du|mir|mich|bitte)\b|[你请]", re.IGNORECASE
)


def accepts(reply: str) -> bool:
    return bool(_ACCEPTS.match(reply)) and not _PUTS_OFF.search(reply)


def asks_what_if(sentence: str) -> bool:
    return signs.is_question(sentence) and bool(_CONDITION.match(sentence))


def asks_in_general(sentence: str) -> bool:
    """Whether it is a question about the world, with neither speaker in it."""
    is_impersonal = not (signs.is_personal(sentence) or _ADDRESSES.search(sentence))
    return is_impersonal and signs.is_question(sentence)
