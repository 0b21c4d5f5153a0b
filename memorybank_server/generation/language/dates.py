"""Pins relative dates in a fact to the day they were said.

Only expressions with one reading are replaced. The rest ("next Friday", "two weeks ago") stay,
and the fact gains the day it was said, which cannot be wrong.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property

from memorybank_server.generation.advice import Turn
from memorybank_server.generation.language.lexicon import NUMBER_WORDS
from memorybank_server.generation.language.sieve import Sieve
from memorybank_server.generation.language.text import fold, mentioned_numbers, numbers, stems


@dataclass(frozen=True)
class _Language:
    months: str
    forms: tuple[str, str, str]
    """How a day, a month and a year are written."""
    prepositions: tuple[str, str, str]
    said_on: str
    days: dict[str, int]
    months_away: dict[str, int]
    years: dict[str, int]
    days_ago: str
    vague: str
    other_sense: str
    """Matches the text before an expression when that gives it another meaning."""
    governed: str = "(?!)"
    """Matches the text before an expression when that already ends in a preposition."""

    @cached_property
    def exact(self) -> re.Pattern[str]:
        phrases = sorted([*self.days, *self.months_away, *self.years], key=len, reverse=True)
        return self._pattern("|".join([self.days_ago, *phrases]))

    @cached_property
    def inexact(self) -> re.Pattern[str]:
        return self._pattern(self.vague)

    def _pattern(self, body: str) -> re.Pattern[str]:
        return re.compile(rf"\b(?:{body})\b(?!['’-])" if self.months else body, re.IGNORECASE)

    def write(self, day: date, unit: int) -> str:
        month = self.months.split()[day.month - 1] if self.months else day.month
        return self.forms[unit].format(d=day.day, m=month, y=day.year)


_DAY, _MONTH, _YEAR = range(3)
_LANGUAGES = (
    _Language(
        "January February March April May June July August September October November December",
        ("{d} {m} {y}", "{m} {y}", "{y}"),
        ("on ", "in ", "in "),
        " (as of {})",
        {"the day before yesterday": -2, "yesterday": -1, "today": 0, "tomorrow": 1}
        | {"the day after tomorrow": 2},
        {"last month": -1, "this month": 0, "next month": 1},
        {"last year": -1, "this year": 0, "next year": 1},
        r"(\w+) days? ago",
        r"(?:last|next|this|coming) (?:week(?:end)?|night|morning|evening|afternoon|spring|summer"
        r"|autumn|fall|winter|(?:mon|tues|wednes|thurs|fri|satur|sun)day)|tonight"
        r"|(?:yesterday|tomorrow)['’]s|(?:day|week|month|year)s? ago|in \w+ (?:days|weeks|months)",
        r"\b(?:the|my|our|his|her|their|a|no|(?:week|year)s?(?: from| ago)?|twenty|thirty) $",
        r"\b(?:since|until|till|by|from|before|after|for|of|to|than|is|was|early|late) $",
    ),
    _Language(
        "Januari Februari Maret April Mei Juni Juli Agustus September Oktober November Desember",
        ("{d} {m} {y}", "{m} {y}", "tahun {y}"),
        ("pada ", "pada ", "pada "),
        " (per {})",
        {"kemarin lusa": -2, "kemarin": -1, "hari ini": 0, "besok": 1, "besok lusa": 2, "lusa": 2},
        {"bulan lalu": -1, "bulan ini": 0, "bulan depan": 1},
        {"tahun lalu": -1, "tahun ini": 0, "tahun depan": 1},
        r"(\w+) hari (?:yang )?lalu",
        r"(?:minggu|pekan|senin|selasa|rabu|kamis|jumat|sabtu) (?:lalu|depan|ini|kemarin|besok)"
        r"|(?:hari|bulan|tahun) (?:yang lalu|lalu|kemarin|lagi)|tadi (?:malam|pagi)|nanti malam",
        r"\b(?:minggu|pekan|bulan|tahun|senin|selasa|rabu|kamis|jumat|sabtu|beberapa|puluh|\d+"
        r"|satu|dua|tiga|empat|lima|enam|tujuh|delapan|sembilan|sepuluh|belas|setengah) $",
        r"\b(?:sejak|sampai|hingga|dari|pada|untuk|mulai|sebelum|setelah|awal|akhir) $",
    ),
    _Language(
        "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
        ("el {d} de {m} de {y}", "{m} de {y}", "{y}"),
        ("", "en ", "en "),
        " (dicho {})",
        {"anteayer": -2, "antes de ayer": -2, "ayer": -1, "hoy": 0, "mañana": 1}
        | {"pasado mañana": 2},
        {"el mes pasado": -1, "este mes": 0, "el próximo mes": 1, "el mes que viene": 1},
        {"el año pasado": -1, "este año": 0, "el próximo año": 1, "el año que viene": 1},
        r"hace (\w+) días?",
        r"(?:semana|lunes|martes|miércoles|jueves|viernes|sábado|domingo) (?:pasad[oa]|que viene)"
        r"|próxim[oa] (?:semana|lunes|martes|miércoles|jueves|viernes|sábado|domingo)|anoche"
        r"|esta (?:semana|noche|mañana|tarde)|(?:hace|dentro de) \w+ (?:días|semanas?|meses|años?)",
        r"\b(?:la|esta|esa|cada|una|de|media|del|el|toda|mi) $",
        r"\b(?:desde|hasta|para|en) $",
    ),
    _Language(
        "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
        ("{d}. {m} {y}", "{m} {y}", "{y}"),
        ("am ", "im ", "im Jahr "),
        " (Stand: {})",
        {"vorgestern": -2, "gestern": -1, "heute": 0, "morgen": 1, "übermorgen": 2},
        {"letzten monat": -1, "diesen monat": 0, "nächsten monat": 1},
        {"letztes jahr": -1, "dieses jahr": 0, "nächstes jahr": 1},
        r"vor (\w+) tag(?:en)?",
        r"(?:letzte|nächste|diese|kommende)[nsmr]? (?:woche|wochenende|nacht|sommer|winter|montag"
        r"|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag)|(?:heute|gestern) \w+"
        r"|(?:vor|in) \w+ (?:tagen|wochen?|monat(?:en)?|jahr(?:en)?)",
        r"\b(?:guten|am|jeden|den|der|einen|zum|frühen|heute|gestern|mein|im|nächsten) $",
        r"\b(?:seit|bis|ab|von|für|ist|war) $",
    ),
    _Language(
        "",
        ("{y}年{m}月{d}日", "{y}年{m}月", "{y}年"),
        ("", "", ""),
        "（截至{}）",
        {"大前天": -3, "前天": -2, "昨天": -1, "今天": 0, "明天": 1, "后天": 2, "大后天": 3},
        {"上个月": -1, "这个月": 0, "下个月": 1},
        {"前年": -2, "去年": -1, "今年": 0, "明年": 1},
        r"(\d{1,3}|[一两三四五六七八九十])天前",
        r"[上下这本]个?(?:周|星期|礼拜)|昨晚|今晚|今早|[\d两三四五六七八九十几半]个?(?:天|周|月|年)[前后]",
        r"[如至当以之目提然最此过失说聪证发文透表上下十二两三几百\d]$",
    ),
)
_MAY_BE_RELATIVE = Sieve(*(p for each in _LANGUAGES for p in (each.exact, each.inexact))).passes
# What follows can change the sense too: "hoy en día", "last year of school", 后天性.
_OTHER_SENSE_AFTER = re.compile(
    r" (?:en día|of|or|zutage|morgen|abend|nacht)\b|[天性\"”]|的努力", re.I
)
_TIME_OF_DAY = re.compile(r"^ (?:(morning|afternoon|evening)|night)\b")
_IS_SUBJECT = re.compile(r" (?:is|was|will be|adalah|ist|war)\b")
_MONTH_NAMES = "|".join(name for language in _LANGUAGES for name in language.months.split())
_MONTH_STEMS = stems(_MONTH_NAMES) | {"年", "月", "日"}
_CALENDAR_DATE = re.compile(
    r"\d{4}-\d\d(?:-\d\d)?|\d{4}年(?:\d\d?月)?(?:\d\d?[日号])?|\d\d?月\d\d?[日号]"
    rf"|\b\d\d?(?:st|nd|rd|th|\.)? (?:de |of )?(?:{_MONTH_NAMES})\b(?:,? (?:de )?\d{{4}})?"
    rf"|\b(?:{_MONTH_NAMES}) (?:de )?(?:\d{{4}}|\d\d?(?:st|nd|rd|th)?\b(?:,? \d{{4}})?)",
    re.IGNORECASE,
)
_NAMES_A_DAY = re.compile(
    rf"\b(?:{_MONTH_NAMES}|(?:mon|tues|wednes|thurs|fri|satur|sun)day|\d\d?(?:st|nd|rd|th)"
    r"|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|\d\d?[/.-]\d\d?"
    r"|senin|selasa|rabu|kamis|jumat|sabtu|lunes|martes|miércoles|jueves|viernes|sábado|domingo"
    r"|(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch)\b|周|星期|月",
    re.IGNORECASE,
)


def resolve_dates(text: str, sources: Sequence[Turn]) -> str:
    for language in _LANGUAGES if _MAY_BE_RELATIVE(text) else ():
        matches = list(language.exact.finditer(text))
        written = numbers(text) if matches else ()
        for match in reversed(matches):
            reading = _read(language, match, _day_said(match[0], sources))
            # An advisor that wrote the year has resolved the date itself.
            if reading and str(reading[0].year) not in written:
                text = _substitute(language, match, text, *reading)
        if (vague := language.inexact.search(text)) and not _CALENDAR_DATE.search(text):
            note = language.said_on.format(language.write(_day_said(vague[0], sources), _DAY))
            body = text.rstrip(".!。！")
            text = body + note + text[len(body) :]
    return text


def implied_by(turn: Turn) -> tuple[set[str], set[str]]:
    """The numbers and word stems that resolving the turn's dates could add to a fact."""
    today = turn.time.date()
    days = [day for day, _ in _readings(turn.text, today)]
    found = {str(part) for day in days for part in (day.year, day.month, day.day)}
    if _NAMES_A_DAY.search(turn.text) or any(
        language.inexact.search(turn.text) for language in _LANGUAGES
    ):
        spans = {0, 1} | {
            int(n) for n in mentioned_numbers(turn.text) if n.isdigit() and len(n) < 3
        }
        years = {today.year + sign * span for span in spans for sign in (-1, 1)}
        return found | {str(number) for number in (*range(1, 32), *years)}, _MONTH_STEMS
    written = (language.write(day, _DAY) for day in days for language in _LANGUAGES)
    return found, stems(" ".join([*written, *(f"{day:%A}" for day in days)]))


def separate_dates(text: str) -> tuple[str, str]:
    """The text without its calendar dates, and those dates."""
    return _CALENDAR_DATE.sub(" ", text), " ; ".join(_CALENDAR_DATE.findall(text))


def _readings(text: str, today: date) -> Iterator[tuple[date, int]]:
    for language in _LANGUAGES:
        for match in language.exact.finditer(text):
            if reading := _meaning(language, match, today):
                yield reading


def _day_said(expression: str, sources: Sequence[Turn]) -> date:
    holders = [turn for turn in sources if expression.lower() in turn.text.lower()]
    return (holders or sources)[-1].time.date()


def _read(language: _Language, match: re.Match[str], today: date) -> tuple[date, int] | None:
    before = match.string[max(0, match.start() - 30) : match.start()]
    is_title = match[0][0].isupper() and before.strip() and before.strip()[-1] not in ".!?"
    if (
        is_title
        or re.search(language.other_sense, before, re.IGNORECASE)
        or _OTHER_SENSE_AFTER.match(match.string, match.end())
    ):
        return None
    return _meaning(language, match, today)


def _meaning(language: _Language, match: re.Match[str], today: date) -> tuple[date, int] | None:
    phrase = match[0].lower()
    try:
        if phrase in language.days:
            return today + timedelta(language.days[phrase]), _DAY
        if phrase in language.months_away:
            year, month = divmod(
                today.year * 12 + today.month - 1 + language.months_away[phrase], 12
            )
            return date(year, month + 1, 1), _MONTH
        if phrase in language.years:
            return date(today.year + language.years[phrase], 1, 1), _YEAR
        count = fold(match[1] or "")
        return today - timedelta(int(NUMBER_WORDS.get(count, count))), _DAY
    except (ValueError, OverflowError):
        return None  # "A few days ago", or a day outside the calendar.


def _substitute(language: _Language, match: re.Match[str], text: str, day: date, unit: int) -> str:
    before, after = text[: match.start()], text[match.end() :]
    governed = re.search(language.governed, before[-30:], re.IGNORECASE)
    is_subject = not before and _IS_SUBJECT.match(after)
    phrase = ("" if governed or is_subject else language.prepositions[unit]) + language.write(
        day, unit
    )
    if match[0][0].isupper():
        phrase = phrase[0].upper() + phrase[1:]
    after = _TIME_OF_DAY.sub(lambda part: f" in the {part[1]}" if part[1] else " at night", after)
    return before + phrase + after
