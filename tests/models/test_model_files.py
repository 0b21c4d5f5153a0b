import asyncio
from dataclasses import replace

import pytest
from structlog.testing import capture_logs

from memorybank_server.models.builtin import embedder, files
from memorybank_server.models.builtin.files import model_folder
from tests.support.client import until
from tests.support.hub import REVISION, checkpoint, random_bert, serving

RECIPE = replace(embedder.RECIPE, revision=REVISION, disk_bytes=1)
WEIGHTS = "model.safetensors"


@pytest.fixture
def hub(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "FIRST_RETRY_SECONDS", 0.01)
    with serving(checkpoint(random_bert()), tmp_path) as hub:
        yield hub


def problems(logs):
    return [line["problem"] for line in logs if "problem" in line]


async def test_rivals_download_once_and_then_need_no_network(hub):
    leftover = RECIPE.folder.with_suffix(".draft")
    leftover.mkdir(parents=True)
    (leftover / "half-converted").touch()

    first, second = await asyncio.gather(model_folder(RECIPE), model_folder(RECIPE))

    assert first == second
    assert hub.downloads == [(name, 0) for name in RECIPE.files]
    assert {path.name for path in first.iterdir()} == {
        "model.onnx",
        "weights.bin",
        "tokenizer.json",
    }
    assert [path for path in first.parent.iterdir() if path.is_dir()] == [first]
    hub.refusals = 1
    assert await model_folder(RECIPE) == first
    assert hub.refusals == 1


async def test_an_interrupted_download_carries_on(hub, monkeypatch):
    monkeypatch.setattr(files, "PROGRESS_SECONDS", 0.01)
    # The hub's client writes to disk 10 MiB at a time.
    hub.files[WEIGHTS] += bytes(12 << 20)
    hub.stall_after = 11 << 20
    model = embedder.BuiltinEmbedder(RECIPE)
    with capture_logs() as logs:
        waiting = asyncio.create_task(model.embed(["w1"]))
        await until(lambda: any(line.get("downloaded_mb") for line in logs))
    assert not waiting.done()
    await model.close()
    with pytest.raises(asyncio.CancelledError):
        await waiting
    assert not RECIPE.folder.exists()

    hub.stall_after = None
    assert (await model_folder(RECIPE)).is_dir()
    name, start = hub.downloads[-1]
    assert name == WEIGHTS and start > 0
    assert len(hub.downloads) == len(RECIPE.files) + 1


async def test_refused_and_damaged_downloads_are_explained_and_tried_again(hub):
    hub.refusals = 1
    hub.damage.add(WEIGHTS)
    with capture_logs() as logs:
        assert (await model_folder(RECIPE)).is_dir()
    refused, damaged = problems(logs)
    assert "403" in refused
    assert "damaged" in damaged


async def test_too_little_disk_is_said_before_downloading(hub):
    with capture_logs() as logs:
        waiting = asyncio.create_task(model_folder(replace(RECIPE, disk_bytes=1 << 60)))
        await until(lambda: problems(logs))
        waiting.cancel()
        await asyncio.gather(waiting, return_exceptions=True)
    assert "disk space" in problems(logs)[0]
    assert hub.downloads == []
