import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.paths import EXAMPLES
from tests.support.programs import require_key, run

pytestmark = pytest.mark.full


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A copy of the example, with its packages."""
    folder = tmp_path_factory.mktemp("node")
    ignored = shutil.ignore_patterns("node_modules")
    shutil.copytree(EXAMPLES / "node", folder, ignore=ignored, dirs_exist_ok=True)
    shutil.copy(Path(__file__).with_name("node_client.js"), folder)
    install = ["npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"]
    subprocess.run(install, cwd=folder, check=True, timeout=600)
    yield folder
    shutil.rmtree(folder / "node_modules")


async def test_the_example(rig, project):
    output = await run(rig.server, "node", project / "main.js", **await require_key(rig))
    assert output == "I am learning Portuguese.\n"


async def test_googles_clients(rig, project):
    assert await run(rig.server, "node", project / "node_client.js") == "done\n"
    assert await rig.count("banks") == 1
