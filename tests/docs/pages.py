"""The manual's pages, and the snippets in them.

A comment on the line before a fence, which readers do not see, says how to test it:
`<!-- prints: TEXT -->` or `<!-- not run: REASON -->`.
"""

import re
from typing import NamedTuple

from tests.support.paths import EXAMPLES, ROOT

README = ROOT / "README.md"
DOCS = sorted((ROOT / "docs").glob("*.md"))
PAGES = [README, EXAMPLES / "README.md", *DOCS]
FENCE = re.compile(r"^(?:<!-- (prints|not run): ([^\n]+) -->\n)?```(\w*)\n(.*?)^```$", re.M | re.S)


class Snippet(NamedTuple):
    language: str
    code: str
    prints: str
    is_run: bool


def name_of(page):
    return str(page.relative_to(ROOT))


def snippets(page):
    return [
        Snippet(language, code, note if mark == "prints" else "", mark != "not run")
        for mark, note, language, code in FENCE.findall(page.read_text(encoding="utf-8"))
        if language in ("sh", "python")
    ]


def prose(page):
    return FENCE.sub("", page.read_text(encoding="utf-8"))
