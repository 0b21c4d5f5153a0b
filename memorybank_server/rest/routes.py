"""Finds the method for a verb and a path, from the methods' `google.api.http` options."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from google.api.annotations_pb2 import http
from google.api.http_pb2 import HttpRule
from google.protobuf.descriptor_pb2 import MethodOptions

from memorybank_server.core.errors import NotFound
from memorybank_server.rpc.methods import Method

_PLACE = "projects/*/locations/*"
_OWNERS = [f"{_PLACE}/memoryBanks/*{below}" for below in ("", "/memories/*", "/sessions/*")]
# google.longrunning's own bindings know nothing of the resources that operations belong to.
_OPERATION_BINDINGS = {
    "ListOperations": ("GET", "/{name=OWNER}/operations"),
    "GetOperation": ("GET", "/{name=OWNER/operations/*}"),
    "DeleteOperation": ("DELETE", "/{name=OWNER/operations/*}"),
    "CancelOperation": ("POST", "/{name=OWNER/operations/*}:cancel"),
    "WaitOperation": ("POST", "/{name=OWNER/operations/*}:wait"),
}
_VARIABLE = re.compile(r"\{([\w.]+)(?:=([^}]*))?\}")
_LONGEST_PATH = 1024


@dataclass(frozen=True)
class Route:
    method: Method
    verb: str
    pattern: re.Pattern[str]
    path_fields: tuple[str, ...]
    body_field: str
    """Empty when the body holds the whole request."""


class Router:
    def __init__(self, methods: Iterable[Method]) -> None:
        self._methods = list(methods)
        self._routes: dict[str, list[Route]] = {}
        self._find = lru_cache(maxsize=4096)(self._search)

    def find(self, verb: str, path: str) -> tuple[Route, tuple[str, ...]]:
        """The route, and the value of each of its path fields."""
        return self._find(verb, path[:_LONGEST_PATH])

    def _search(self, verb: str, path: str) -> tuple[Route, tuple[str, ...]]:
        for route in self._routes_for(verb):
            if match := route.pattern.fullmatch(path):
                return route, match.groups("")
        others = [
            other
            for other in ("GET", "POST", "PATCH", "DELETE")
            if any(route.pattern.fullmatch(path) for route in self._routes_for(other))
        ]
        hint = f" That path takes {' or '.join(others)}." if others else ""
        raise NotFound(f"No method answers {verb} {path[:300]!r}.{hint}")

    def _routes_for(self, verb: str) -> list[Route]:
        """Compiled on first use, to start sooner. A method's own spelling of a bank comes first."""
        if verb not in self._routes:
            self._routes[verb] = [
                _route(method, verb, template, body, either_spelling)
                for either_spelling in (False, True)
                for method in self._methods
                for bound_verb, template, body in bindings(method)
                if bound_verb == verb
            ]
        return self._routes[verb]


def bindings(method: Method) -> Iterator[tuple[str, str, str]]:
    """Each verb, path template and body field."""
    if own := _OPERATION_BINDINGS.get(method.descriptor.name):
        yield from ((own[0], own[1].replace("OWNER", owner), "") for owner in _OWNERS)
        return
    # Parsed again, since the extension belongs to the default pool and the method to ours.
    options = MethodOptions.FromString(method.descriptor.GetOptions().SerializeToString())
    main: HttpRule = options.Extensions[http]  # type: ignore[index]
    for rule in (main, *main.additional_bindings):
        if verb := rule.WhichOneof("pattern"):
            yield verb.upper(), getattr(rule, verb), rule.body.strip("*")


def _route(method: Method, verb: str, template: str, body: str, either_spelling: bool) -> Route:
    def variable(match: re.Match[str]) -> str:
        segments = (match[2] or "*").replace("*", "[^/:]+")
        if either_spelling:
            segments = re.sub(
                "memoryBanks|reasoningEngines", "(?:memoryBanks|reasoningEngines)", segments
            )
        return f"({segments})"

    pattern = _VARIABLE.sub(variable, re.sub("^/v1(beta1)?/", "/", template))
    # A client with a key and no project leaves the project and location out.
    place, any_place = _PLACE.replace("*", "[^/:]+"), _PLACE.replace("*", "[^/]+")
    pattern = pattern.replace(f"({place})/", f"(?:({any_place})/)?")
    pattern = pattern.replace(f"({place}/", f"((?:{any_place}/)?")
    fields = tuple(name for name, _ in _VARIABLE.findall(template))
    return Route(method, verb, re.compile(f"(?:/v1beta1|/v1)?{pattern}"), fields, body)
