import re
from importlib.resources import files
from string import Formatter

import polib
import pytest
from babel.messages.extract import extract_from_dir
from fontTools.ttLib import TTFont

from games import faults
from games.bugs import hard as bugs_hard
from games.bugs import rules as bugs
from games.catalogue import GAMES
from games.dice import hard as dice_hard
from games.dice import rules as dice
from games.worms import hard as worms_hard
from games.worms import rules as worms
from tests.helpers import ROOT
from tests.worm_race.tour import tour
from worm_race.demos import shelf
from worm_race.words import _, ngettext, use_language
from worm_race.words.faults import REASONS, SENTENCES
from worm_race.words.phrases import all_of, printable

MESSAGES = {found[2] for found in extract_from_dir(ROOT / "worm_race")} | {
    text
    for game in GAMES
    for script in shelf.scripts(game).values()
    for step in script.steps
    for text in [
        script.title,
        script.rule,
        step.say,
        *([step.aim.task, step.aim.nudge] if step.aim else []),
    ]
    if text
}


def disguise(text):
    """Every letter becomes a Cyrillic one, except in placeholders."""
    return "".join(
        re.sub("[A-Za-z]", "ж", words) + (f"{{{field}}}" if field else "")
        for words, field, _spec, _conversion in Formatter().parse(text)
    )


@pytest.fixture
def _disguised(tmp_path):
    catalogue = polib.POFile()
    catalogue.metadata = {
        "Content-Type": "text/plain; charset=utf-8",
        "Plural-Forms": "nplurals=2; plural=(n != 1);",
    }
    for message in MESSAGES:
        if isinstance(message, str):
            catalogue.append(polib.POEntry(msgid=message, msgstr=disguise(message)))
        else:
            forms = dict(enumerate(map(disguise, message)))
            catalogue.append(
                polib.POEntry(msgid=message[0], msgid_plural=message[1], msgstr_plural=forms)
            )
    catalogue.save(str(tmp_path / "ru.po"))
    assert use_language("ru", tmp_path)


@pytest.mark.usefixtures("_disguised")
def test_every_word_on_screen_goes_through_gettext(said):
    lines = {line for driver in tour() for line in said(driver)}
    assert len(lines) > 80
    assert [line for line in lines if re.search("[A-WYZa-z]", line)] == []


@pytest.mark.usefixtures("_disguised")
def test_plurals_and_going_back_to_english():
    assert ngettext("{n} win", "{n} wins", 2) == "{n} жжжж"
    assert not use_language("xx")
    assert _("Menu") == "Menu"


def test_the_typeface_has_every_character_that_is_said():
    letters = {c for message in MESSAGES for c in "".join(message)} | set("→…?")
    for weight in ("Regular", "SemiBold"):
        with files("sprites").joinpath(f"fonts/FiraSans-{weight}.ttf").open("rb") as font:
            assert letters - set(map(chr, TTFont(font).getBestCmap())) == set()


def test_every_refusal_and_hint_has_a_sentence():
    assert set(SENTENCES) == {*faults.Why, *bugs.Why, *dice.Why, *worms.Why}
    assert set(REASONS) == {*bugs_hard.Why, *dice_hard.Why, *worms_hard.Why}


def test_lists():
    assert [all_of("abc"[:n]) for n in (1, 2, 3)] == ["a", "a and b", "a, b and c"]


def test_printable_text():
    assert printable("Zoë\t🐛\0\u202e\ud800") == "Zoë 🐛???"
    assert printable("a" * 50, 5) == "aaaa…"
