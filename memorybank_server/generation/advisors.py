"""Which model generates for which bank."""

from collections.abc import Mapping

from memorybank_server.generation.advice import Advisor
from memorybank_server.generation.prompted.advisor import PromptedAdvisor
from memorybank_server.models.catalog import Embedders
from memorybank_server.models.providers import ProviderChat
from memorybank_server.settings import BUILTIN


class Advisors:
    """Only the operator's models are ever used: a bank's model name merely picks among them."""

    def __init__(self, default: str, aliases: Mapping[str, str], embedders: Embedders) -> None:
        # All are made now, so that a missing key stops the start and not some later generation.
        self._made = {name: _make(name, embedders) for name in {default, *aliases.values()}}
        self._aliases = {alias: self._made[name] for alias, name in aliases.items()}
        self.default = self._made[default]

    def for_bank(self, model_name: str) -> Advisor:
        short_name = model_name.rpartition("/")[2]
        return self._aliases.get(model_name) or self._aliases.get(short_name) or self.default

    async def close(self) -> None:
        for advisor in self._made.values():
            await advisor.close()


def _make(name: str, embedders: Embedders) -> Advisor:
    if name != BUILTIN:
        return PromptedAdvisor(ProviderChat(name))
    from memorybank_server.generation.stepwise.advisor import StepwiseAdvisor

    return StepwiseAdvisor(embedders.get(BUILTIN))
