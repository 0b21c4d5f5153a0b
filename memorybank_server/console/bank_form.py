"""A bank's settings as form fields, and back. What is not edited is not touched."""

from generated.memory_pb2 import MemoryBankCustomizationConfig as Customization
from memorybank_server.console.forms import Form, duration_text
from memorybank_server.console.visit import Config
from memorybank_server.console.wording import TOPICS
from memorybank_server.core.errors import InvalidArgument

_GRANULAR = ("create_ttl", "generate_created_ttl", "generate_updated_ttl")
_REVISIONS = "memory_revision_default_ttl"
_TIMERS = ("idle_duration", "fixed_interval")
_COUNTS = ("event_count", "overlap_event_count")
_SWITCHES = ("enable_third_person_memories", "disable_natural_language_memories")


def form_of(config: Config) -> Form:
    customization = _default_customization(config) or Customization()
    ttl = config.ttl_config
    rule = config.generation_config.generation_trigger_config.generation_rule
    form = Form({name: "on" for name in _SWITCHES if getattr(customization, name)})
    for holder, names in (
        (ttl, ("default_ttl", _REVISIONS)),
        (ttl.granular_ttl_config, _GRANULAR),
        (rule, _TIMERS),
    ):
        form |= {name: duration_text(getattr(holder, name).seconds) for name in names}
    form |= {name: str(getattr(rule, name) or "") for name in _COUNTS}

    topics = customization.memory_topics
    managed = {topic.managed_memory_topic.managed_topic_enum for topic in topics}
    form |= {f"topic.{number}": "on" for number in TOPICS if number in managed or not topics}
    custom = [t.custom_memory_topic for t in topics if t.HasField("custom_memory_topic")]
    for index, topic in enumerate(custom):
        form |= {f"label.{index}": topic.label, f"meaning.{index}": topic.description}
    return form


def custom_topics(form: Form) -> list[tuple[str, str]]:
    """Each label with its description."""
    rows = (
        (form[name], form[name.replace("label", "meaning", 1)])
        for name in form
        if name.startswith("label.")
    )
    return [row for row in rows if any(text.strip() for text in row)]


def apply_form(form: Form, config: Config) -> None:
    shown = form_of(config)
    _apply_topics(form, shown, config)
    _apply_expiry(form, shown, config.ttl_config)
    if form.differs(shown, *_TIMERS, *_COUNTS):
        _apply_trigger(form, config)


def _default_customization(config: Config) -> Customization | None:
    return next((entry for entry in config.customization_configs if not entry.scope_keys), None)


def _apply_topics(form: Form, shown: Form, config: Config) -> None:
    names = [name for name in {*form, *shown} if name.startswith(("topic.", "label.", "meaning."))]
    if not form.differs(shown, *names, *_SWITCHES):
        return
    customization = _default_customization(config) or config.customization_configs.add()
    for name in _SWITCHES:
        setattr(customization, name, bool(form[name]))
    if not form.differs(shown, *names):
        return
    customization.ClearField("memory_topics")
    for number in TOPICS:
        if form[f"topic.{number}"]:
            customization.memory_topics.add(managed_memory_topic={"managed_topic_enum": number})
    for label, meaning in custom_topics(form):
        customization.memory_topics.add(
            custom_memory_topic={"label": label.strip(), "description": meaning}
        )
    if not customization.memory_topics:
        raise InvalidArgument("topics", "choose at least one; an empty list would mean all four")


def _apply_expiry(form: Form, shown: Form, ttl: Config.TtlConfig) -> None:
    if form.differs(shown, "default_ttl", *_GRANULAR):
        granular = {name: {"seconds": form.seconds(name)} for name in _GRANULAR if form[name]}
        ttl.ClearField("ttl")
        if seconds := form.seconds("default_ttl"):
            if granular:
                raise InvalidArgument("default_ttl", "set this or the lifetimes by kind, not both")
            ttl.default_ttl.seconds = seconds
        elif granular:
            ttl.granular_ttl_config.CopyFrom(Config.TtlConfig.GranularTtlConfig(**granular))
    if form.differs(shown, _REVISIONS):
        ttl.ClearField("memory_revision_default_ttl")
        if seconds := form.seconds(_REVISIONS):
            ttl.memory_revision_default_ttl.seconds = seconds


def _apply_trigger(form: Form, config: Config) -> None:
    if all(form.seconds(name) for name in _TIMERS):
        raise InvalidArgument("fixed_interval", "set this or the quiet time, not both")
    config.generation_config.ClearField("generation_trigger_config")
    rule = config.generation_config.generation_trigger_config.generation_rule
    for name in _TIMERS:
        if seconds := form.seconds(name):
            getattr(rule, name).seconds = seconds
    for name in _COUNTS:
        if count := form.count(name):
            setattr(rule, name, count)
