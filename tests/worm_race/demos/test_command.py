import io
import json

import numpy as np
import pytest
from PIL import Image, ImageSequence

from tests.helpers import ROOT
from worm_race.screens.demos import builtin, export

OWN = json.loads((ROOT / "docs/example-demo.json").read_text())


def own_file(folder, **step):
    demo = OWN["demo"] | {"steps": [OWN["demo"]["steps"][0] | step]}
    (path := folder / "Урок.json").write_text(json.dumps(OWN | {"demo": demo}))
    return path


def test_list(run):
    status, out, _ = run("demo", "--list")
    assert (status, len(out.splitlines())) == (
        0,
        sum(len(builtin.scripts(g)) for g in ("worms", "dice", "bugs")),
    )
    assert run("demo", "Dice", "WOLVES", "--list")[1].split() == ["dice", "wolves", "Wolves"]


@pytest.mark.parametrize(("words", "named"), [(["chess"], "chess"), (["worms", "hop"], "hop")])
def test_an_unknown_game_or_rule(run, words, named):
    status, out, err = run("demo", *words)
    assert (status, out) == (2, "")
    assert f"'{named}'" in err


def test_the_manuals_example_is_a_demo_and_a_match(run):
    assert run("demo", ROOT / "docs/example-demo.json", "--list")[0] == 0
    assert run("check", ROOT / "docs/example-demo.json")[0] == 0


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        ({"point": ["worm 9"]}, "Step 1 names 'worm 9'"),
        ({"refused": "1 bid 4", "play": 0}, "it is legal"),
    ],
)
def test_a_faulty_demo_is_refused_by_name(run, tmp_path, step, reason):
    status, _, err = run("demo", own_file(tmp_path, **step))
    assert status == 1
    assert "Урок.json" in err
    assert reason in err


def test_export_writes_a_film_of_the_real_screen(run, tmp_path):
    status, out, _ = run("demo", own_file(tmp_path, say="{0} %s\0"), "--export", tmp_path / "out")
    assert (status, out.strip()) == (0, str(tmp_path / "out/worms-Урок.gif"))
    with Image.open(out.strip()) as film:
        frames = [np.asarray(frame.convert("RGB"), int) for frame in ImageSequence.Iterator(film)]
    assert len(frames) > 3
    assert frames[0].shape == (610, 880, 3)
    assert (frames[0] != frames[-1]).any()
    assert np.abs(frames[-1][24, 40] - (251, 241, 217)).max() < 12  # the caption's card


def test_a_film_that_is_too_large_is_made_coarser(monkeypatch):
    demo = builtin.load("worms", "cancel")
    demo = type(demo)(demo.match, demo.script, demo.passages[:1])
    fine = export.gif(demo)
    monkeypatch.setattr(export, "MOST_BYTES", len(fine) - 1)
    coarse = export.gif(demo)
    assert len(coarse) < len(fine)
    assert Image.open(io.BytesIO(coarse)).n_frames > 1


def test_the_manuals_pictures_stay_small():
    assert sum(path.stat().st_size for path in (ROOT / "docs").iterdir()) < 10_000_000
