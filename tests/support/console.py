"""A visitor to the console who needs no browser, and a bank with something on every page."""

import re
from html.parser import HTMLParser
from urllib.parse import urlencode

from tests.support.client import event, result

HOME = "/console/banks/1"
ANN = "scope=user_id%3Dann"
PROFILE = {
    "type": "object",
    "properties": {
        "name": {"type": "string", "description": "What the user likes to be called."},
        "home_city": {"type": "string", "description": "Where the user lives now."},
        "diet": {"type": "string", "enum": ["omnivore", "vegetarian", "vegan"]},
        "languages": {"type": "array", "items": {"type": "string"}, "maxItems": 5},
        "employer": {
            "type": "object",
            "description": "Who the user works for.",
            "properties": {"company": {"type": "string"}, "since": {"type": "integer"}},
        },
    },
}


def schemas(document=PROFILE, form="json_schema"):
    given = {"struct_value": document} if form == "json_schema" else document
    return [{"schema_configs": [{"id": "user-profile", form: given}]}]


class Page(HTMLParser):
    """A response, with its forms filled in as a browser would send them."""

    def __init__(self, response):
        super().__init__()
        self.status, self.html, self.url = response.status_code, response.text, str(response.url)
        self.headers = response.headers
        self.tags, self.forms, self._words = [], [], []
        self._textarea = self._select = None
        self.feed(self.html)
        self.text = " ".join("".join(self._words).split())

    def form(self, action):
        return dict(next(form for form in self.forms if form.get("action") == action))

    def links(self):
        return [attributes["href"] for tag, attributes in self.tags if tag == "a"]

    def next_page(self):
        return next((a["href"] for _, a in self.tags if a.get("rel") == "next"), None)

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        self.tags.append((tag, given))
        if tag == "form":
            self.forms.append({})
        elif tag == "input" and given.get("type") != "checkbox":
            self.forms[-1][given["name"]] = given.get("value", "")
        elif tag == "input" and "checked" in given:
            self.forms[-1][given["name"]] = "on"
        elif tag == "textarea":
            self._textarea = given["name"]
        elif tag == "select":
            self._select = given["name"]
        elif tag == "option" and "selected" in given:
            self.forms[-1][self._select] = given["value"]

    def handle_data(self, data):
        if self._textarea:
            self.forms[-1][self._textarea] = re.sub(r"\r?\n", "\r\n", data.removeprefix("\n"))
            self._textarea = None
        self._words.append(data)


class Visitor:
    def __init__(self, http):
        self.http = http

    async def open(self, url, **query):
        address = f"{url}?{urlencode(query)}" if query else url
        return Page(await self.http.get(address, follow_redirects=True))

    async def submit(self, page, action, changes=None, **more):
        """Send one of the page's forms. A field set to None is left out, like an unticked box."""
        fields = page.form(action) | (changes or {}) | more
        return await self.post(page.url, {k: v for k, v in fields.items() if v is not None})

    async def post(self, url, fields):
        return Page(await self.http.post(url, data=fields, follow_redirects=True))

    async def sign_in(self, key):
        return await self.post("/console/sign-in", {"action": "sign-in", "key": key})


async def furnish(rig):
    """Returns the address of each kind of page."""
    await rig.configure(structured_memory_configs=schemas())
    for user in ("bao", "carmen", "dmitri"):
        await rig.create("I prefer short answers with code first.", {"user_id": user})
    await rig.create("I return shoes that run small.", {"user_id": "ann", "app": "shop"})
    await rig.generate(
        "I live in Porto with my partner Rui. I keep two beehives on the roof.",
        'name = "Ann"\nhome_city = "Porto"\ndiet = "vegetarian"\nlanguages = ["English"]',
    )
    await rig.create(
        "I am training for the half marathon in March.",
        ttl={"seconds": 90 * 86400},
        metadata={"source": {"string_value": "coach"}},
    )
    generation = await rig.downstream(
        await rig.ingest(
            event("I live in Lisbon with my partner Rui and our dog.", "turn-7"),
            event("My daughter Maya plays the cello. Forget my old address.", "turn-8"),
            event('home_city = "Lisbon"\nlanguages = ["English", "Portuguese"]', "turn-9"),
        )
    )
    moved = next(g.memory for g in result(generation).generated_memories if "Rui" in g.memory.fact)
    rule = {"event_count": 10, "idle_duration": {"seconds": 300}}
    await rig.ingest("Hello", "Hi", "One more thing", stream_id="support-chat", rule=rule)
    rig.advisor.extracting.close()
    stuck = await rig.ingest("I start on Monday.", scope={"user_id": "bao"}, stream_id="voice")
    await rig.advisor.extracting.reached()
    await rig.cancel(stuck)
    rig.advisor.extracting.open()
    return {
        "banks": "/console/",
        "scopes": HOME,
        "facts": f"{HOME}/memories?{ANN}",
        "structured": f"{HOME}/memories?{ANN}&tab=structured",
        "profile": f"{HOME}/profiles/user-profile?{ANN}",
        "memory": memory_url(moved),
        "schemas": f"{HOME}/schemas",
        "schema": f"{HOME}/schema?id=user-profile",
        "streams": f"{HOME}/streams",
        "operations": f"{HOME}/operations",
        "operation": f"{HOME}/operations/{generation.name.rpartition('/')[2]}",
        "playground": f"{HOME}/playground?{ANN}",
        "settings": f"{HOME}/settings",
    }


def memory_url(memory):
    return f"{HOME}/memories/{memory.name.rpartition('/')[2]}"
