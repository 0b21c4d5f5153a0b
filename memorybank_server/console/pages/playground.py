"""Type a conversation, and watch what is remembered.

The server keeps no transcript, so the page carries its own from one post to the next.
"""

import json
import secrets

from starlette.responses import Response

from memorybank_server.console.pages.activity import list_work
from memorybank_server.console.pages.memories import read_profiles
from memorybank_server.console.visit import Visit
from memorybank_server.core.errors import InvalidArgument

_SCOPE = {"user_id": "playground"}
_SHOWN_TURNS = 30
_SHOWN_FACTS = 12
# The agent's turns wait for the user's reply, and earlier turns are read again as context.
_RULE = {"event_count": 20, "overlap_event_count": 6}


async def show(visit: Visit) -> Response:
    config = await visit.open_config()
    scope = visit.scope or _SCOPE
    # Asked first, so that work which ends meanwhile shows in the memories that are read next.
    listed = await visit.call("ListWindows", parent=visit.parent, scope=scope, page_size=10)
    works, _ = await list_work(visit, scope, "generations", 1)
    found = await visit.call(
        "RetrieveMemories",
        parent=visit.parent,
        scope=scope,
        simple_retrieval_params={"page_size": 100},
    )
    facts = [entry.memory for entry in found.retrieved_memories]
    facts.sort(key=lambda memory: memory.update_time.ToNanoseconds(), reverse=True)
    return visit.render(
        "playground.html",
        scope=scope,
        config=config,
        is_model_loading=visit.request.state.is_model_loading(),
        turns=_turns(visit),
        event_id=secrets.token_hex(8),
        windows=[window for window in listed.windows if dict(window.scope) == scope],
        latest=works[0] if works else None,
        facts=facts[:_SHOWN_FACTS],
        profiles=await read_profiles(visit, scope),
    )


async def say(visit: Visit) -> Response:
    form = visit.form
    if form["window"]:  # Retry belongs to this form, so that the conversation comes back with it
        await visit.call("RetryWindow", parent=visit.parent, window_id=form["window"])
        return await show(visit)
    if not (text := (form["example"] or form["text"]).strip()):
        raise InvalidArgument("text", "type a message first")
    role = "model" if form["role"] == "model" else "user"
    turns = [*_turns(visit), [role, text]]
    # The id came with the form, so sending the form again adds nothing.
    event = {"event_id": form["event_id"], "content": {"role": role, "parts": [{"text": text}]}}
    await visit.call(
        "IngestEvents",
        parent=visit.parent,
        scope=visit.scope or _SCOPE,
        stream_id="playground",
        direct_contents_source={"events": [event]},
        generation_trigger_config={"generation_rule": _RULE},
        force_flush=role == "user",
    )
    form["turns"] = json.dumps(turns[-_SHOWN_TURNS:])
    if not form["example"]:
        form["text"] = ""
    return await show(visit)


def _turns(visit: Visit) -> list[list[str]]:
    turns = visit.form.json("turns") if visit.form["turns"] else []
    if isinstance(turns, list) and all(isinstance(t, list) and len(t) == 2 for t in turns):
        return turns
    raise InvalidArgument("turns", "is damaged; open the playground afresh")
