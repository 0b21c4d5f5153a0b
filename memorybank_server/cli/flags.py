"""Turns settings into a command's flags, so that each is declared once."""

import inspect
from collections.abc import Callable
from dataclasses import fields
from functools import wraps
from typing import Annotated, Any, get_args

import typer

from memorybank_server.settings import Settings, variable

Command = Callable[..., None]


def with_settings(*names: str) -> Callable[[Command], Command]:
    """Replace a command's `settings` parameter with these flags, or with all of them."""
    chosen = [field for field in fields(Settings) if not names or field.name in names]

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**arguments: Any) -> None:
            settings = Settings(**{field.name: arguments.pop(field.name) for field in chosen})
            command(settings=settings, **arguments)

        own = [p for p in inspect.signature(command).parameters.values() if p.name != "settings"]
        flags = []
        for field in chosen:
            kind, description = get_args(field.type)
            option = typer.Option(
                help=description, envvar=variable(field.name), hidden=not description
            )
            flags.append(
                inspect.Parameter(
                    field.name,
                    inspect.Parameter.KEYWORD_ONLY,
                    default=field.default,
                    annotation=Annotated[kind, option],
                )
            )
        run.__signature__ = inspect.Signature([*own, *flags])  # type: ignore[attr-defined]
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in [*own, *flags]}
        return run

    return decorate
