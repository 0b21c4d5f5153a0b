"""Write the reference pages from their sources: the protos, the settings and the limits."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from dataclasses import fields
from typing import Any, get_args

from generate import ROOT, compile_protos
from google.api.annotations_pb2 import http
from google.longrunning.operations_pb2 import operation_info
from google.protobuf.descriptor_pb2 import (
    DescriptorProto,
    EnumDescriptorProto,
    FieldDescriptorProto,
    FileDescriptorProto,
)
from limits_page import limits_page

from memorybank_server.settings import Settings, flag

Comments = dict[tuple[int, ...], str]

# Only stored and read back, so their fields would bury the ones that matter.
HOSTING_FILES = ("generated/hosting.proto", "generated/grounding.proto")
PACKAGES = (".google.cloud.aiplatform.v1beta1.", ".memorybank.v1.")

API = """# API reference

<!-- Written by `make generate` from the comments in protos/. -->

`AdminService` is in the package `memorybank.v1`, and all else in Google's
`google.cloud.aiplatform.v1beta1`. Fields numbered from 1001 are not in Google's published protos.
`google.longrunning.Operations` is served too: Get, List, Wait, Cancel and Delete.

Each HTTP path follows `/v1beta1/projects/*/locations/*`, which may be left out, and takes
`reasoningEngines` and `memoryBanks` alike. `make export-protos` copies the protos with their
imports, for `buf` or `protoc`.
"""

CONFIGURATION = """# Configuration

<!-- Written by `make generate` from memorybank_server/settings.py. -->

Each flag of `memorybank serve` is also a variable: `--grpc-port` is `MEMORYBANK_GRPC_PORT`. A flag
beats its variable. With make, flags go in `make run ARGS="..."`.

| Flag | Default | Meaning |
|---|---|---|
{rows}

`MEMORYBANK_CACHE_DIR` moves the [programs and models](database.md#folders). Providers have
[variables of their own](models.md#providers), as does
[tracing](deployment.md#logs-metrics-and-traces). Topics, schemas, expiry and the default trigger
belong to [each bank](concepts.md).
"""


def described_files() -> list[FileDescriptorProto]:
    files = compile_protos("--include_source_info")
    return [f for f in files if f.name.startswith("generated/") and f.name not in HOSTING_FILES]


def comments_of(file: FileDescriptorProto) -> Comments:
    return {
        tuple(place.path): " ".join((place.leading_comments or place.trailing_comments).split())
        for place in file.source_code_info.location
    }


def short(name: str) -> str:
    for package in PACKAGES:
        name = name.removeprefix(package)
    return name.removeprefix(".").removeprefix("google.protobuf.")


def link(name: str, documented: set[str]) -> str:
    name = short(name)
    anchor = name.lower().replace(".", "")
    return f"[{name.rpartition('.')[2]}](#{anchor})" if name in documented else name


def table(columns: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    lines = [columns, ["---"] * len(columns), *rows]
    cells = ([str(cell).replace("|", r"\|") for cell in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in cells) if rows else ""


def types_in(
    parent: FileDescriptorProto | DescriptorProto, prefix: str = "", path: tuple[int, ...] = ()
) -> Iterator[tuple[str, tuple[int, ...], DescriptorProto | EnumDescriptorProto]]:
    """Each message and enum, with the path by which protoc keys its comments."""
    if isinstance(parent, FileDescriptorProto):
        messages, message_tag, enum_tag = parent.message_type, 4, 5
    else:
        messages, message_tag, enum_tag = parent.nested_type, 3, 4
    for index, message in enumerate(messages):
        if not message.options.map_entry:
            yield prefix + message.name, (*path, message_tag, index), message
            yield from types_in(message, f"{prefix}{message.name}.", (*path, message_tag, index))
    for index, enum in enumerate(parent.enum_type):
        yield prefix + enum.name, (*path, enum_tag, index), enum


def field_type(field: FieldDescriptorProto, owner: DescriptorProto, documented: set[str]) -> str:
    for entry in owner.nested_type:
        if entry.options.map_entry and field.type_name.endswith(f".{entry.name}"):
            return f"map of {field_type(entry.field[1], entry, documented)}"
    scalar = FieldDescriptorProto.Type.Name(field.type).removeprefix("TYPE_").lower()
    name = link(field.type_name, documented) if field.type_name else scalar
    if field.HasField("oneof_index") and not field.proto3_optional:
        return f"{name}, one of `{owner.oneof_decl[field.oneof_index].name}`"
    return f"list of {name}" if field.label == field.LABEL_REPEATED else name


def route(options: Any) -> str:
    rule = options.Extensions[http]
    verb = rule.WhichOneof("pattern")
    path = getattr(rule, verb).rpartition("locations/*")[2].replace("}", "")
    return f"`{verb.upper()} {path}`"


def services(file: FileDescriptorProto, documented: set[str]) -> Iterator[str]:
    comments = comments_of(file)
    for at, service in enumerate(file.service):
        yield from (f"## {service.name}", comments[6, at])
        for index, method in enumerate(service.method):
            result = link(method.output_type, documented)
            if eventual := method.options.Extensions[operation_info].response_type:  # type: ignore[index]
                result = f"an operation that ends in {link(eventual, documented)}"
            request = link(method.input_type, documented)
            takes = f"a stream of {request}" if method.client_streaming else request
            returns = f"a stream of {result}" if method.server_streaming else result
            yield f"### {method.name}"
            yield f"{route(method.options)} takes {takes} and returns {returns}."
            yield comments[6, at, 2, index]


def types(file: FileDescriptorProto, documented: set[str]) -> Iterator[str]:
    comments = comments_of(file)
    for name, path, described in types_in(file):
        yield from (f"### {name}", comments[path])
        if isinstance(described, EnumDescriptorProto):
            columns: Sequence[str] = ("Value", "Number", "Meaning")
            rows = [[f"`{value.name}`", value.number] for value in described.value]
        else:
            columns = ("Field", "Number", "Type", "Meaning")
            rows = [
                [f"`{field.name}`", field.number, field_type(field, described, documented)]
                for field in described.field
            ]
        yield table(columns, [[*row, comments[(*path, 2, i)]] for i, row in enumerate(rows)])


def api_page() -> str:
    files = sorted(described_files(), key=lambda file: "memory" not in file.name)
    documented = {name for file in files for name, _, _ in types_in(file)}
    blocks = [API.strip(), *(block for file in files for block in services(file, documented))]
    blocks += ["## Messages", *(block for file in files for block in types(file, documented))]
    return "\n\n".join(filter(None, blocks)) + "\n"


def configuration_page() -> str:
    rows = []
    for setting in fields(Settings):
        if meaning := get_args(setting.type)[1]:
            is_unset = setting.default in (None, "") or setting.default is False
            default = "" if is_unset else f"`{setting.default}`"
            rows.append(f"| `{flag(setting.name)}` | {default} | {meaning} |")
    return CONFIGURATION.format(rows="\n".join(rows))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if a page is out of date")
    check = parser.parse_args().check
    pages = {
        "api.md": api_page(),
        "configuration.md": configuration_page(),
        "limits.md": limits_page(),
    }
    for name, text in pages.items():
        page = ROOT / "docs" / name
        if not check:
            page.write_text(text, encoding="utf-8")
        elif page.read_text(encoding="utf-8") != text:
            sys.exit(f"docs/{name} is out of date. Run `make generate`.")


if __name__ == "__main__":
    main()
