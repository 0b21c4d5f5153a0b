"""MemoryBank and ReasoningEngine are two views of one bank, stored as the latter."""

from typing import Any, TypeVar

from google.protobuf.field_mask_pb2 import FieldMask
from google.protobuf.message import Message

from generated.bank_pb2 import MemoryBank, ReasoningEngine
from memorybank_server.core.masks import paths_to_update

Resource = TypeVar("Resource", MemoryBank, ReasoningEngine)

_OUTPUT_ONLY = ("name", "create_time", "update_time", "etag")
_SHARED = ("display_name", "description", "create_time", "update_time", "labels", "encryption_spec")
_CONFIG_PATHS: dict[type, str] = {
    MemoryBank: "managed_semantic_memory_config",
    ReasoningEngine: "context_spec.memory_bank_config",
}
_RENAMED = {"unstructured_memory_configs": "customization_configs"}


def collection(kind: type[Resource]) -> str:
    return "memoryBanks" if kind is MemoryBank else "reasoningEngines"


def config_path(kind: type[Resource]) -> str:
    return _CONFIG_PATHS[kind]


def as_engine(resource: Resource) -> ReasoningEngine:
    if isinstance(resource, ReasoningEngine):
        return ReasoningEngine.FromString(resource.SerializeToString())
    engine = ReasoningEngine(**_shared_fields(resource))
    if resource.HasField("managed_semantic_memory_config"):
        config = engine.context_spec.memory_bank_config
        fields = _set_fields(resource.managed_semantic_memory_config, _RENAMED)
        config.CopyFrom(type(config)(**fields))
    return engine


def as_resource(engine: ReasoningEngine, kind: type[Resource]) -> Resource:
    if issubclass(kind, ReasoningEngine):
        return kind.FromString(engine.SerializeToString())
    bank = kind(**_shared_fields(engine))
    if engine.context_spec.HasField("memory_bank_config"):
        config = bank.managed_semantic_memory_config
        names = {ours: theirs for theirs, ours in _RENAMED.items()}
        config.CopyFrom(type(config)(**_set_fields(engine.context_spec.memory_bank_config, names)))
    return bank


def engine_paths(sent: Resource, mask: FieldMask) -> list[str]:
    """What an update changes, as paths in the stored ReasoningEngine."""
    config = _CONFIG_PATHS[type(sent)]
    updatable = [field.name for field in sent.DESCRIPTOR.fields if field.name not in _OUTPUT_ONLY]
    paths = paths_to_update(sent, mask, updatable, _OUTPUT_ONLY)
    if isinstance(sent, MemoryBank):
        paths = [path.replace(config, _CONFIG_PATHS[ReasoningEngine], 1) for path in paths]
        paths = [".".join(_RENAMED.get(part, part) for part in path.split(".")) for path in paths]
    if not mask.paths:
        # Google's SDK sends an empty configuration with every rename, which must erase nothing.
        given = as_engine(sent).context_spec.memory_bank_config.ListFields()
        paths = [path for path in paths if not path.startswith("context_spec")]
        paths += [f"{_CONFIG_PATHS[ReasoningEngine]}.{field.name}" for field, _ in given]
    return paths


def _set_fields(message: Message, renamed: dict[str, str]) -> dict[str, Any]:
    return {renamed.get(field.name, field.name): value for field, value in message.ListFields()}


def _shared_fields(message: Message) -> dict[str, Any]:
    return {name: value for name, value in _set_fields(message, {}).items() if name in _SHARED}
