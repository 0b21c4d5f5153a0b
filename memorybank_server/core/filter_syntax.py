"""Parses AIP-160 filters."""

import re
from functools import cache
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from memorybank_server.core import limits
from memorybank_server.core.checks import check_text
from memorybank_server.core.errors import InvalidArgument

if TYPE_CHECKING:
    from lark import Lark, ParseTree

# As AIP-160 has it, OR binds tighter than AND, and a space means AND.
_GRAMMAR = r"""
?all: any (_AND? any)*
?any: term (_OR term)*
?term: simple | _NOT simple -> negation
?simple: comparison | "(" all ")"
comparison: NAME ["." QUOTED] OPERATOR (QUOTED | BARE)

_AND.2: /AND\b/
_OR.2: /OR\b/
_NOT.2: /NOT\b|-/
NAME: /(?!(AND|OR|NOT)\b)\w+(\.[\w\-\/]+)*/
OPERATOR: /=~|!=|<=|>=|[=<>:]/
QUOTED: /"(\\.|[^"\\])*"|'(\\.|[^'\\])*'/s
BARE: /(?!(AND|OR|NOT)(\s|\(|$))[^\s()"'<>=!~,]+/
%ignore /\s+/
"""

# Any other backslash stays, so that a regular expression can say \d as well as \\d.
_ESCAPE = re.compile(r"""\\([\\"'nrt])|((?:\\u[0-9a-fA-F]{4})+)""")
_CONTROLS = {"n": "\n", "r": "\r", "t": "\t"}


class Comparison(NamedTuple):
    name: str
    """Dotted, such as `labels.team`."""
    operator: str
    value: str
    quoted: bool
    position: int

    @property
    def asks_presence(self) -> bool:
        return self.operator == ":" and self.value == "*" and not self.quoted

    def error(self, problem: str) -> InvalidArgument:
        return _error(self.position, problem)


class Junction(NamedTuple):
    word: str
    operands: "list[Expression]"


class Negation(NamedTuple):
    operand: "Expression"


Expression: TypeAlias = Comparison | Junction | Negation


def parse_filter(text: str) -> Expression:
    from lark import UnexpectedInput, UnexpectedToken

    check_text(text, "filter", limits.FILTER_CHARS)
    try:
        tree = _parser().parse(text)
    except UnexpectedInput as error:
        ended = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        raise _error(
            len(text) if ended else error.pos_in_stream or 0,
            f"{'ends too soon' if ended else 'unexpected text'}; expected comparisons such as "
            'field="value", joined by AND, OR and NOT in capitals',
        ) from None
    return _expression(tree, 0)


@cache
def _parser() -> "Lark":
    from lark import Lark

    return Lark(_GRAMMAR, start="all", parser="lalr", propagate_positions=True)


def _error(position: int, problem: str) -> InvalidArgument:
    return InvalidArgument("filter", f"at position {position + 1}: {problem}")


def _expression(tree: "ParseTree", depth: int) -> Expression:
    position = tree.meta.start_pos
    if depth > limits.FILTER_DEPTH:
        raise _error(position, f"is nested more than {limits.FILTER_DEPTH} deep")
    if tree.data == "comparison":
        name, key, operator, value = (str(token or "") for token in tree.children)
        if key:
            name += "." + _unquote(key, position)
        quoted = value[0] in "\"'"
        value = _unquote(value, position) if quoted else value
        return Comparison(name, operator, value, quoted, position)
    operands = [_expression(sub, depth + 1) for sub in tree.children if not isinstance(sub, str)]
    if tree.data == "negation":
        return Negation(operands[0])
    return Junction("AND" if tree.data == "all" else "OR", operands)


def _unquote(quoted: str, position: int) -> str:
    try:
        text = _ESCAPE.sub(_unescape, quoted[1:-1])
    except UnicodeDecodeError:
        raise _error(position, "holds half of a surrogate pair") from None
    if "\0" in text:
        raise _error(position, "holds a NUL character")
    return text


def _unescape(escape: re.Match[str]) -> str:
    if escape[1]:
        return _CONTROLS.get(escape[1], escape[1])
    return bytes.fromhex(escape[2].replace("\\u", "")).decode("utf-16-be")
