"""Turns a bank's configuration into what one generation looks for."""

from collections.abc import Mapping, Sequence

from generated.memory_pb2 import MemoryBankCustomizationConfig, MemoryTopicId
from memorybank_server.banks.config import BankConfig, ManagedTopic, check_topic_id
from memorybank_server.core.clock import EPOCH
from memorybank_server.core.errors import InvalidArgument
from memorybank_server.generation.advice import Brief, Example, Topic, Turn

MANAGED_TOPICS = {
    label: Topic(label, description, is_managed=True)
    for label, description in {
        "USER_PERSONAL_INFO": "Who the user is: name, home, work, health, people, pets, hobbies, "
        "important dates.",
        "USER_PREFERENCES": "The user's likes, dislikes and habits, stated or implied.",
        "KEY_CONVERSATION_DETAILS": "Decisions, plans, commitments, milestones and outcomes.",
        "EXPLICIT_INSTRUCTIONS": "Whatever the user asks to have remembered or forgotten.",
    }.items()
}


def make_brief(
    config: BankConfig, scope: Mapping[str, str], allowed_topics: Sequence[MemoryTopicId] = ()
) -> Brief:
    customization = config.customization(scope)
    topics = tuple(map(_configured, customization.memory_topics)) or tuple(MANAGED_TOPICS.values())
    if allowed_topics:
        allowed = set()
        for index, wanted in enumerate(allowed_topics):
            check_topic_id(wanted, f"allowed_topics[{index}]")
            if (topic := topic_from_id(wanted, topics)) not in topics:
                raise InvalidArgument(
                    f"allowed_topics[{index}]", "is not among the topics configured for this scope"
                )
            allowed.add(topic)
        topics = tuple(topic for topic in topics if topic in allowed)
    only_profiles = customization.disable_natural_language_memories
    return Brief(
        topics=() if only_profiles else topics,
        fields=tuple(config.fields(scope).values()),
        examples=tuple(map(_example, customization.generate_memories_examples)),
        third_person=customization.enable_third_person_memories,
        may_forget=only_profiles or MANAGED_TOPICS["EXPLICIT_INSTRUCTIONS"] in topics,
    )


def topic_id(topic: Topic) -> MemoryTopicId:
    if topic.is_managed:
        return MemoryTopicId(managed_memory_topic=topic.label)
    return MemoryTopicId(custom_memory_topic_label=topic.label)


def topic_from_id(named: MemoryTopicId, configured: Sequence[Topic] = ()) -> Topic:
    """The topic that a checked id names. A custom one has a description only if configured."""
    if named.HasField("managed_memory_topic"):
        return MANAGED_TOPICS[ManagedTopic.Name(named.managed_memory_topic)]
    label = named.custom_memory_topic_label
    matches = (topic for topic in configured if topic.label == label and not topic.is_managed)
    return next(matches, Topic(label, "", is_managed=False))


def _configured(topic: MemoryBankCustomizationConfig.MemoryTopic) -> Topic:
    if topic.HasField("managed_memory_topic"):
        return MANAGED_TOPICS[ManagedTopic.Name(topic.managed_memory_topic.managed_topic_enum)]
    custom = topic.custom_memory_topic
    return Topic(custom.label, custom.description, is_managed=False)


def _example(example: MemoryBankCustomizationConfig.GenerateMemoriesExample) -> Example:
    turns = tuple(
        Turn(
            "model" if event.content.role == "model" else "user",
            "\n".join(part.text for part in event.content.parts if part.text),
            EPOCH,
        )
        for event in example.conversation_source.events
    )
    return Example(
        turns, tuple(memory.fact for memory in example.generated_memories if memory.fact)
    )
