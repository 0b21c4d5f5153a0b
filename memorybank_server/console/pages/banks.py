"""The list of banks, and a bank's settings."""

from starlette.responses import Response

from generated.bank_pb2 import ReasoningEngine
from memorybank_server.console.bank_form import apply_form, custom_topics, form_of
from memorybank_server.console.forms import Form
from memorybank_server.console.visit import ROOT, Visit, redirect
from memorybank_server.core.errors import InvalidArgument
from memorybank_server.core.names import last_id

_NAMING = ("display_name", "description")


async def index(visit: Visit) -> Response:
    page = await visit.call("ListReasoningEngines", page_size=30, page_token=visit.query["page"])
    unused = None
    if len(page.reasoning_engines) == 1 and not visit.query["page"]:
        [only] = page.reasoning_engines
        if not (await visit.call("ListMemories", parent=only.name, page_size=1)).memories:
            unused = only
    return visit.render("banks.html", page=page, unused=unused)


async def create(visit: Visit) -> Response:
    naming = {name: visit.form[name].strip() for name in _NAMING}
    operation = await visit.call("CreateReasoningEngine", reasoning_engine=naming)
    visit.bank_id = last_id(ReasoningEngine.FromString(operation.response.value).name)
    return redirect(visit.url(done="created"))


async def settings(visit: Visit) -> Response:
    bank = await visit.open_bank()
    config = bank.context_spec.memory_bank_config
    values = visit.sent("save") or Form(form_of(config) | _naming(bank))
    return visit.render("settings.html", values=values, custom=custom_topics(values), config=config)


async def save(visit: Visit) -> Response:
    bank = await visit.open_bank()
    for name in _NAMING:
        if visit.form.differs(_naming(bank), name):
            setattr(bank, name, visit.form[name].strip())
    apply_form(visit.form, bank.context_spec.memory_bank_config)
    await visit.save_bank(*_NAMING)
    return redirect(visit.here(done="saved"))


async def delete(visit: Visit) -> Response:
    if visit.form["confirmation"].strip() != visit.bank_id:
        raise InvalidArgument("confirmation", f"type the bank's id, {visit.bank_id}, to delete it")
    await visit.call("DeleteReasoningEngine", name=visit.parent, force=True)
    return redirect(f"{ROOT}/?done=bank-deleted")


def _naming(bank: ReasoningEngine) -> dict[str, str]:
    return {name: getattr(bank, name) for name in _NAMING}
