"""Short forms of the SessionService calls."""

from google.protobuf.json_format import MessageToDict

from generated import session_service_pb2 as api
from generated.session_pb2 import Session
from generated.session_service_pb2_grpc import SessionServiceStub
from tests.support.client import result


class Sessions:
    def __init__(self, client):
        self.bank = client.bank
        self.api = SessionServiceStub(client.channel)

    async def start(self, session_id="", user_id="ann", **fields):
        """Returns the operation."""
        session = Session(user_id=user_id, **fields)
        return await self.api.CreateSession(
            api.CreateSessionRequest(parent=self.bank, session=session, session_id=session_id)
        )

    async def create(self, session_id="", user_id="ann", **fields):
        return result(await self.start(session_id, user_id, **fields), Session)

    async def get(self, session):
        return await self.api.GetSession(api.GetSessionRequest(name=session.name))

    async def state(self, session):
        return MessageToDict((await self.get(session)).session_state)

    async def page(self, **fields):
        return await self.api.ListSessions(api.ListSessionsRequest(parent=self.bank, **fields))

    async def ids(self, **fields):
        return [found.name.rpartition("/")[2] for found in (await self.page(**fields)).sessions]

    async def update(self, session, mask=(), **fields):
        return await self.api.UpdateSession(
            api.UpdateSessionRequest(
                session=Session(name=session.name, **fields), update_mask={"paths": mask}
            )
        )

    async def delete(self, session):
        return await self.api.DeleteSession(api.DeleteSessionRequest(name=session.name))

    async def append(self, session, text=None, *, role="user", delta=None, **fields):
        event = {"author": "user", "invocation_id": "run", **fields}
        if text is not None:
            event["content"] = {"role": role, "parts": [{"text": text}]}
        if delta is not None:
            event["actions"] = {"state_delta": delta}
        await self.api.AppendEvent(api.AppendEventRequest(name=session.name, event=event))

    async def events(self, session, **fields):
        """Every page of them."""
        request = api.ListEventsRequest(parent=session.name, **fields)
        events = []
        while True:
            page = await self.api.ListEvents(request)
            assert page.session_events or not request.page_token, "a token led to an empty page"
            events += page.session_events
            if not page.next_page_token:
                return events
            request.page_token = page.next_page_token

    async def texts(self, session, **fields):
        return [event.content.parts[0].text for event in await self.events(session, **fields)]
