"""Update masks."""

from collections.abc import Collection, Iterable

from google.protobuf.field_mask_pb2 import FieldMask
from google.protobuf.message import Message

from memorybank_server.core.errors import InvalidArgument


def paths_to_update(
    sent: Message, mask: FieldMask, updatable: Collection[str], ignored: Collection[str]
) -> list[str]:
    """The mask's paths or, with no mask, the fields that are set. `*` stands for all."""
    if "*" in mask.paths:
        return list(updatable)
    paths = mask.paths or [field.name for field, _ in sent.ListFields()]
    wanted = [path for path in paths if path.partition(".")[0] not in ignored]
    for path in wanted:
        known = FieldMask(paths=[path]).IsValidForDescriptor(sent.DESCRIPTOR)  # type: ignore[arg-type]
        if not known or path.partition(".")[0] not in updatable:
            choices = ", ".join(sorted(updatable))
            raise InvalidArgument("update_mask", f"cannot update {path!r}; it takes {choices}")
    return wanted


def copy_paths(source: Message, target: Message, paths: Iterable[str]) -> None:
    """Make each path in the target what it is in the source, clearing it if it is unset there."""
    for path in paths:
        *parents, leaf = path.split(".")
        origin, destination = source, target
        for parent in parents:
            origin, destination = getattr(origin, parent), getattr(destination, parent)
        destination.ClearField(leaf)
        if not origin.DESCRIPTOR.fields_by_name[leaf].has_presence or origin.HasField(leaf):
            FieldMask(paths=[leaf]).MergeMessage(origin, destination)
