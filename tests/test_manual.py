"""The manual is true and short: its commands run, and its links and file names lead somewhere."""

import re
import shlex
import shutil

import pytest

from tests.helpers import ROOT
from worm_race.engine.window import Window

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def commands(page):
    """The arguments of each line of a shell block that starts the program."""
    blocks = re.findall(r"```sh\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    found = re.findall(r"(?:^|/)worm-race\b(?!/)(.*)| main\.py(.*)", "".join(blocks), re.MULTILINE)
    return [shlex.split(installed + checkout, comments=True) for installed, checkout in found]


def links(page):
    """Each one's file and its anchor, pictures included. Web addresses are left out."""
    found = re.findall(r'(?:]\(|src=")([^):"]+)[)"]', page.read_text("utf-8"))
    parts = (link.partition("#") for link in found)
    return [(page.parent / path if path else page, anchor) for path, _, anchor in parts]


def test_the_readmes_commands_run_in_order(run, tmp_path, monkeypatch):
    scenes = []

    def one_frame(window, stage, _once_shown):
        stage.update(0)
        window.show(stage, whole=True)
        scenes.append(type(stage.scene).__name__)

    monkeypatch.setattr(Window, "run", one_frame)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.chdir(shutil.copytree(ROOT / "docs", tmp_path / "docs").parent)
    shown = commands(PAGES[0])
    for arguments in shown:
        assert run(*arguments)[::2] == (0, ""), arguments
    assert {arguments[0] for arguments in shown if arguments} == {
        *("play", "demo", "simulate", "check", "hint", "render", "open")
    }
    assert set(scenes) == {"Menu", "MatchScreen", "DemoScreen", "Replay"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in links(page):
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings
            ]
    text = page.read_text("utf-8")
    for path in re.findall(r"`((?:games|sprites|tests|tools|worm_race)/[a-z_/.0-9-]*)`", text):
        assert (ROOT / path).exists()


def test_the_manual_stays_short_and_light():
    assert sum(len(page.read_text("utf-8").split()) for page in PAGES[1:]) < 18_000
    assert sum(file.stat().st_size for file in (ROOT / "docs").rglob("*")) < 12_000_000


def test_every_file_of_the_manual_is_linked_to():
    linked = {target for page in PAGES for target, _ in links(page)}
    assert set((ROOT / "docs").glob("[!.]*")) <= linked
