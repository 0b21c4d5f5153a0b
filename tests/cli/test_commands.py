import json
import stat

ANN = ("--user", "ann")
SCHEMA = json.dumps({"properties": {"city": {"type": "string"}, "age": {"type": "integer"}}})


def last_id(resource):
    return resource["name"].rpartition("/")[2]


async def test_a_bank_from_creation_to_deletion(cli):
    ttl = json.dumps({"ttl_config": {"default_ttl": "86400s"}})
    bank = last_id(await cli.json("banks", "create", "Support", "--config", "-", input=ttl))
    await cli("banks", "add-schema", "person", "-", "--bank", bank, input=SCHEMA)
    changes = {"description": "Tickets", "disableMemoryRevisions": True}
    updated = await cli.json("banks", "update", bank, "--config", "-", input=json.dumps(changes))
    assert (updated["displayName"], updated["description"]) == ("Support", "Tickets")
    assert len(updated["managedSemanticMemoryConfig"]) == 3

    # What `get` prints can be given back.
    printed = json.dumps(await cli.json("banks", "get", bank))
    await cli("banks", "update", "--config", "-", "--name", "Copy", input=printed)
    assert "86400s" in (await cli("banks", "get")).stdout
    assert "Copy" in (await cli("banks", "list")).stdout

    await cli("memories", "add", "I keep bees.", *ANN, MEMORYBANK_BANK=bank)
    assert "memories of 1 scope" in await cli.error(2, "banks", "delete", bank)
    await cli("banks", "delete", bank, "--yes")
    await cli.error(3, "banks", "get", bank)


async def test_a_bad_configuration_is_named(cli):
    error = await cli.error(2, "banks", "update", "--config", "-", input='{"ttl_confg": {}}')
    assert "standard input: ttl_confg" in error
    error = await cli.error(2, "banks", "add-schema", "person", "-", input='{"type": "string"}')
    assert "json_schema: must be an object" in error


async def test_a_profile_its_history_and_a_rollback(cli, rig):
    await cli("banks", "add-schema", "person", "-", input=SCHEMA)
    assert "--replace" in await cli.error(2, "banks", "add-schema", "person", "-", input=SCHEMA)
    await cli("banks", "add-schema", "person", "-", "--replace", input=SCHEMA)
    await rig.generate('city = "Oslo"', "age = 30")
    await rig.generate('city = "Rome"')
    rows = [line.split() for line in (await cli("profile", *ANN)).stdout.splitlines()]
    assert rows[1:] == [["person", "age", "30"], ["person", "city", "Rome"]]

    listed = (await cli("memories", "list", *ANN)).stdout.splitlines()
    [city] = [line.split()[0] for line in listed if "person.city: Rome" in line]
    assert "The user gave their city." in (await cli("revisions", "list", city)).stdout
    _, oldest = await cli.json("revisions", "list", city)
    await cli("revisions", "rollback", city, last_id(oldest))
    assert (await cli.json("profile", *ANN))["person"]["profile"] == {"age": 30, "city": "Oslo"}


async def test_memories_are_added_found_and_deleted(cli, rig):
    await cli("memories", "add", "I keep bees.", "--id", "bees", *ANN)
    await cli("memories", "add", "I like tea.", *ANN)
    [hit] = await cli.json("search", "keep", "bees", "--limit", 1, *ANN)
    assert last_id(hit["memory"]) == "bees"
    assert '"I keep bees."' in await cli.error(2, "memories", "delete", "bees")
    await cli.error(3, "memories", "delete", "bees", "wasps", "--yes")
    assert len(await rig.facts()) == 2
    await cli("memories", "delete", "bees", "--yes")
    assert await rig.facts() == ["I like tea."]


async def test_lists_cross_pages_and_say_when_they_stop_short(cli, rig):
    for number in range(103):
        await rig.create(f"Fact {number}")
    for scope in ((), ANN):
        assert len(await cli.json("memories", "list", "--limit", 0, *scope)) == 103
    short = await cli("memories", "list", "--limit", 2, "--json")
    assert len(json.loads(short.stdout)) == 2 and "first 2" in short.stderr


async def test_scope_flags_replace_the_variables(cli):
    variables = {"MEMORYBANK_USER": "ann", "MEMORYBANK_SCOPE": "app=a b,x=1=2"}
    added = await cli.json("memories", "add", "One", **variables)
    assert added["scope"] == {"user_id": "ann", "app": "a b", "x": "1=2"}
    added = await cli.json("memories", "add", "Two", "--scope", "team=red", **variables)
    assert added["scope"] == {"team": "red"}
    assert await cli.json("scopes", "red") == [{"scope": {"team": "red"}}]
    assert (await cli("scopes", *ANN)).stdout == "SCOPE\napp=a b, user_id=ann, x=1=2\n"
    for wrong in (("--user", ""), ("--scope", "ann"), (*ANN, "--scope", "user_id=bob")):
        assert wrong[-2] in await cli.error(2, "erase", "--yes", *wrong, **variables)
    assert "--user" in await cli.error(2, "erase", "--yes")
    assert "UTF-8" in await cli.error(2, "search", "\udcff", *ANN)


async def test_stored_text_is_shown_as_text(cli, rig):
    fact = "[red]a[/x] :smile: \x1b]0;title\x07 \x9b2J \u202e\r\nå"
    memory = await rig.create(fact, scope={"user_id": "\x1b[2J"})
    shown = r"[red]a[/x] :smile: \x1b]0;title\x07 \x9b2J \u202e\r\nå"
    for command, code in (
        (("memories", "list"), 0),
        (("revisions", "list", memory.name), 0),
        (("memories", "delete", memory.name), 2),
    ):
        output = (await cli(*command, code=code)).output
        assert shown in output and output.replace("\n", "").isprintable()
    printed = (await cli("memories", "list", "--json")).stdout
    assert printed.replace("\n", "").isprintable() and json.loads(printed)[0]["fact"] == fact


async def test_erase_counts_first_and_needs_consent(cli, rig):
    await rig.create("I keep bees.")
    await rig.create("I like tea.", scope={"user_id": "ann", "app": "shop"})
    assert "2 scopes, 2 memories" in await cli.error(2, "erase", *ANN)
    assert "1 scope, 1 memory" in (await cli("erase", "--exact", "--dry-run", "-y", *ANN)).stdout
    assert await rig.count("memories") == 2
    await cli("erase", "--yes", *ANN)
    assert await rig.count("memories") == 0


async def test_an_export_comes_back_through_import(cli, rig, tmp_path):
    await rig.create("I keep bees.")
    file = tmp_path / "bank.jsonl"
    await cli("export", file)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert "I keep bees." in (await cli("export", *ANN)).stdout
    bank = last_id(await cli.json("banks", "create"))
    assert "Added 1 memory" in (await cli("import", file, "--bank", bank)).stdout
    with file.open("rb") as source:
        out, _ = await cli.process("import", "--bank", bank, stdin=source)
    assert "Already had 1 memory" in out

    file.write_text("nonsense\n" + file.read_text())
    assert f"{file}, line 1: " in (await cli("import", file, code=1)).stderr
    file.write_text("")
    assert "is empty" in await cli.error(2, "import", file)


async def test_a_failed_export_leaves_the_old_file(cli, tmp_path):
    file = tmp_path / "bank.jsonl"
    file.write_text("old")
    await cli.error(3, "export", file, "--bank", 999)
    assert list(tmp_path.iterdir()) == [file] and file.read_text() == "old"
    await cli.error(2, "export", tmp_path / "missing" / "bank.jsonl")
