from tests.support.rest import BANK, http_client, ok, refusal


async def test_integers_and_nulls_stay_as_they_were(rig):
    state = {"n": 1, "big": 2**53, "half": 0.5, "none": None, "list": [-2, {"a": 0}]}
    async with http_client(rig) as http:
        ok(await http.post(f"{BANK}/sessions?sessionId=a", json={"userId": "ann"}))
        event = {"author": "user", "actions": {"state_delta": state}, "rawEvent": state}
        ok(await http.post(f"{BANK}/sessions/a:appendEvent", json=event))
        session = ok(await http.get(f"{BANK}/sessions/a"))
        [event] = ok(await http.get(f"{BANK}/sessions/a/events"))["sessionEvents"]
    for returned in (session["sessionState"], event["rawEvent"]):
        assert {k: repr(v) for k, v in returned.items()} == {k: repr(v) for k, v in state.items()}


async def test_whatever_depth_is_accepted_can_be_read_back(rig, sessions):
    value, accepted = 1, 0
    async with http_client(rig) as http:
        session = await sessions.create("a")
        for _ in range(60):
            value = {"a": value}
            event = {"author": "user", "actions": {"stateDelta": value}, "rawEvent": value}
            response = await http.post(f"{BANK}/sessions/a:appendEvent", json=event)
            accepted += response.is_success
            assert response.is_success or refusal(response)
            fields = {"userId": "ann", "sessionState": value}
            response = await http.post(f"{BANK}/sessions", json=fields)
            assert response.is_success or refusal(response)
        assert len(ok(await http.get(f"{BANK}/sessions/a/events"))["sessionEvents"]) == accepted
        ok(await http.get(f"{BANK}/sessions"))
    assert len(await sessions.events(session)) == accepted >= 20
    assert "a" in await sessions.ids()
