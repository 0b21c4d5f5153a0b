import json
import os
import subprocess
import sys

from tests.support.model_server import ModelServer
from tests.support.paths import ROOT

DIALOGUE = {
    "id": "trip",
    "schema": {
        "type": "object",
        "properties": {name: {"type": "string"} for name in ("city", "day")},
    },
    "turns": [{"role": "user", "text": "My city is Rome. Book it for Monday."}],
    "stated": ["city", "day"],
    "accepted": {"city": ["Rome"], "day": ["Monday"]},
}
CONVERSATION = {
    "id": "hobbies",
    "facts": [{"fact": "Ann keeps bees.", "evidence": ["1"]}],
    "questions": [{"question": "Who keeps bees?", "evidence": ["1", "2"]}],
}


def test_the_harness_scores_a_server_of_its_own(tmp_path):
    (tmp_path / "sgd-dev.json").write_text(json.dumps([DIALOGUE]))
    (tmp_path / "locomo-dev.json").write_text(json.dumps([CONVERSATION]))
    options = ["--json", "--kind", "extraction", "--language", "de", "--data", tmp_path]
    stand_in = {"MEMORYBANK_MODEL": "openai:any", "MEMORYBANK_EMBEDDING_MODEL": "openai:any"}
    with ModelServer() as models:
        output = subprocess.check_output(
            [sys.executable, "-m", "tests.quality", *options],
            cwd=ROOT,
            env=os.environ | models.environment | stand_in,
        )
    results = json.loads(output)

    marks = results["cases"]["right"]["extraction"]["other"]
    assert marks["count"] + len(results["cases"]["failures"]) == marks["of"] > 0
    assert results["cases"]["per_window"]["mean_input_tokens"] > 0
    assert (results["sgd"]["precision"]["share"], results["sgd"]["recall"]["share"]) == (1, 0.5)
    assert results["locomo"] == {"questions": 1, "recall@3": 0.5, "recall@10": 0.5}
