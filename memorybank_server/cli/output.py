"""What commands print. Data goes to standard output, and everything else to standard error.

Stored text may hold anything, so all of it passes through here and is shown as plain text.
"""

import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

# Control characters, line separators, the marks that reorder text, and lone surrogates.
_UNSAFE = "\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff"
_UNSAFE_IN_TEXT = re.compile(f"[\x00-\x1f{_UNSAFE}]")
_UNSAFE_IN_JSON = re.compile(f"[{_UNSAFE}]")
_UNWRAPPED = 1_000_000
_FOLDED = 20  # the least width that a long text is given


def plain(text: str) -> str:
    """One line, in which whatever a terminal would obey is spelled as an escape."""
    return _UNSAFE_IN_TEXT.sub(lambda found: ascii(found[0])[1:-1], text)


def say(line: str = "") -> None:
    print(plain(line), flush=True)


def note(line: str) -> None:
    print(plain(line), file=sys.stderr, flush=True)


def print_json(document: Any, *, one_line: bool = False) -> None:
    text = json.dumps(document, ensure_ascii=False, indent=None if one_line else 2)
    print(_UNSAFE_IN_JSON.sub(lambda found: f"\\u{ord(found[0]):04x}", text), flush=True)


def print_table(rows: Iterable[Mapping[str, object]]) -> None:
    """Rows share their keys, which are the headings. A column with nothing in it is left out."""
    from rich.cells import cell_len
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    cells = [{heading: plain(str(value)) for heading, value in row.items()} for row in rows]
    widths = {
        heading: max(len(heading), *(cell_len(row[heading]) for row in cells))
        for heading in cells[0]
        if any(row[heading] for row in cells)
    }
    console = Console(width=None if sys.stdout.isatty() else _UNWRAPPED)
    # Long texts fold, but ids and times stay whole. If they cannot, each value gets a line.
    if sum(min(width, _FOLDED) + 2 for width in widths.values()) - 2 > console.width:
        for row in cells:
            for heading in filter(row.get, widths):
                say(f"{heading:{max(map(len, widths))}}  {row[heading]}")
            say()
        return
    columns = (
        Column(heading, overflow="fold", no_wrap=width <= _FOLDED)
        for heading, width in widths.items()
    )
    table = Table(*columns, box=None, pad_edge=False)
    for row in cells:
        table.add_row(*(Text(row[heading]) for heading in widths))
    with console.capture() as captured:
        console.print(table)
    print(*(line.rstrip(" ") for line in captured.get().splitlines()), sep="\n", flush=True)


@contextmanager
def progress(label: str, total: int | None = None) -> Iterator[Callable[[int], None]]:
    """A bar, on a terminal only. Yields a function that moves it on by so many steps."""
    if not sys.stderr.isatty():
        yield lambda steps: None
        return
    from rich import progress as bars
    from rich.console import Console

    columns = (bars.TextColumn("{task.description}", markup=False), bars.BarColumn())
    with bars.Progress(
        *columns,
        *(bars.TaskProgressColumn(), bars.TimeElapsedColumn()),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task(label, total=total)
        yield lambda steps: bar.advance(task, steps)


def listing(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))
