"""What the manual names exists: pages, headings, files, commands and flags."""

import re
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from memorybank_server.cli.main import app
from tests.docs.pages import DOCS, PAGES, README, name_of, prose, snippets
from tests.support.paths import ROOT

every_page = pytest.mark.parametrize("page", PAGES, ids=name_of)


def links(page):
    """Each local link, with the file that it names and its anchor."""
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(page)):
        path, _, anchor = link.partition("#")
        yield link, (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@every_page
def test_links_and_anchors_resolve(page):
    found = list(links(page))
    known = {file: anchors(file) for file in {f for _, f, a in found if a and f.exists()}}
    assert not [
        link
        for link, file, anchor in found
        if not file.exists() or (anchor and anchor not in known[file])
    ]


def test_the_readme_lists_every_page():
    assert set(DOCS) <= {file for _, file, _ in links(README)}


@every_page
def test_named_files_and_make_targets_exist(page):
    text = page.read_text(encoding="utf-8")
    paths = re.findall(r"`((?:tests|deploy|scripts|memorybank_server)/[\w./-]*)`", text)
    assert not [path for path in paths if not (ROOT / path).exists()]
    targets = re.findall(r"^([a-z-]+):", (ROOT / "Makefile").read_text(), re.M)
    code = [*re.findall(r"`([^`\n]+)`", text), *(snippet.code for snippet in snippets(page))]
    assert set(re.findall(r"^make ([a-z-]+)", "\n".join(code), re.M)) <= set(targets)


@every_page
def test_snippets_that_are_not_run_use_real_commands_and_flags(page):
    code = "\n".join(snippet.code for snippet in snippets(page) if not snippet.is_run)
    for line in re.findall(r"^memorybank ([^#\n]+)", code, re.M):
        # An unknown command or flag is refused before the help is shown, and nothing is run.
        shown = CliRunner().invoke(app, [*line.split(), "--help"])
        assert shown.exit_code == 0, shown.output


def test_the_reference_pages_match_the_code():
    command = [sys.executable, ROOT / "scripts" / "reference.py", "--check"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
