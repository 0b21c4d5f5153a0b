"""Which built-in models a server needs on disk."""

from memorybank_server.models.builtin import embedder, language, reranker
from memorybank_server.models.builtin.files import Recipe
from memorybank_server.settings import BUILTIN, Settings


def chat_models(settings: Settings) -> list[str]:
    return list(dict.fromkeys([settings.model, *settings.aliases.values()]))


def needed_recipes(settings: Settings, embedding_model: str) -> list[Recipe]:
    generates = BUILTIN in chat_models(settings)
    needs = {
        embedder.RECIPE: generates or embedding_model == BUILTIN,  # the language model uses it too
        reranker.RECIPE: settings.rerank,
        language.RECIPE: generates,
    }
    return [recipe for recipe, is_needed in needs.items() if is_needed]
