import json
import re
import sys
from datetime import datetime
from importlib import import_module
from importlib.resources import files
from pkgutil import walk_packages

import polib
import pygame
import pytest
from fontTools.ttLib import TTFont

import games
from games import faults, matchfile
from games.demo import script_of
from tests.helpers import ROOT, at_the_menu, clicks, pixels, play, show
from tests.helpers import dice as dice_match
from tools import messages
from worm_race.commands.system import system_language
from worm_race.engine import screen_keyboard
from worm_race.words import _, ngettext, use_language
from worm_race.words.faults import explain
from worm_race.words.phrases import all_of, day, printable, with_tenths
from worm_race.words.reasons import REASONS
from worm_race.words.sentences import SENTENCES

MESSAGES = list(messages.messages())
CODES = list(messages.PLURALS)


def catalogue(code):
    return {one.msgid: one for one in polib.pofile(str(ROOT / f"worm_race/words/{code}.po"))}


def placeholders(text):
    return sorted(re.findall(r"\{\w*\}|%\(\w+\)[sr]|%[sr]\b", text))


@pytest.mark.parametrize("code", CODES)
def test_every_message_is_translated_with_the_same_placeholders(code):
    entries, forms = catalogue(code), {"es": 2, "ru": 3}[code]
    assert set(entries) == {message[0] for message in MESSAGES}
    for message in MESSAGES:
        entry = entries[message[0]]
        said = list(entry.msgstr_plural.values()) if len(message) > 1 else [entry.msgstr]
        assert len(said) == (forms if len(message) > 1 else 1)
        assert all(said), message
        assert all(placeholders(text) == placeholders(message[-1]) for text in said), message


@pytest.mark.parametrize("code", CODES)
def test_the_compiled_messages_are_up_to_date(code):
    path = ROOT / f"worm_race/words/{code}.po"
    fresh = polib.pofile(str(path)).to_binary() == path.with_suffix(".mo").read_bytes()
    assert fresh, "run python -m tools.messages"


def test_plurals_and_going_back_to_english():
    use_language("ru")
    forms = [ngettext("{n} win", "{n} wins", n) for n in (1, 2, 5, 11, 21, 22)]
    assert (len(set(forms)), forms[3:]) == (3, [forms[2], forms[0], forms[1]])
    assert not use_language("xx")
    assert _("Menu") == "Menu"


def test_the_typeface_has_every_character_that_is_said():
    said = [text for message in MESSAGES for text in message] + [
        *screen_keyboard.ALPHABETS,
        "←↑↓→…?·½×",
    ]
    for entry in (entry for code in CODES for entry in catalogue(code).values()):
        said += [entry.msgstr, *entry.msgstr_plural.values()]
    letters = set("".join(said)) | set("".join(screen_keyboard.ALPHABETS).lower())
    for weight in ("Regular", "SemiBold"):
        with files("sprites").joinpath(f"fonts/FiraSans-{weight}.ttf").open("rb") as font:
            assert letters - set(map(chr, TTFont(font).getBestCmap())) == set()


def test_the_language_is_the_flags_or_the_saved_one_or_the_systems(run, home, monkeypatch):
    def refusal(*flags):
        return run("check", *flags)[2]

    english, spanish, russian = (refusal("--lang", code) for code in ("en", "es", "ru"))
    assert len({english, spanish, russian}) == 3
    assert not re.search("required", spanish + russian)
    for system, expected in [("ru_RU.UTF-8", russian), ("de:es_MX", spanish), ("fr_FR", english)]:
        monkeypatch.setenv("LANGUAGE", system)
        assert refusal() == expected
    driver = at_the_menu(home)
    clicks(driver, "settings", "language es")
    driver.home.finish()
    assert (refusal(), refusal("--lang", "ru")) == (spanish, russian)


def test_the_language_changes_live_with_nothing_left_over():
    pictures = []
    for first in ("en", "ru"):
        use_language(first)
        driver, _ = show(play(dice_match(2), "roll Y4 B3 G5 O2 P6 W2", "1 take O orange"))
        clicks(driver, "menu", "settings", "language ru", "close")
        pictures.append(pixels(driver))
    assert pictures[0] == pictures[1]


def test_every_refusal_and_hint_has_a_sentence():
    modules = [import_module(one.name) for one in walk_packages(games.__path__, "games.")]
    whys = {why for module in modules for why in getattr(module, "Why", ())}
    hints = {why for why in whys if type(why).__module__.endswith(".reasons")}
    assert (set(SENTENCES), set(REASONS)) == (whys - hints, hints)


def test_lists():
    assert [all_of("abc"[:n]) for n in (1, 2, 3)] == ["a", "a and b", "a, b and c"]


def test_printable_text():
    assert printable("Zoë\t🐛\0\u202e\ud800") == "Zoë 🐛???"
    assert printable("a" * 50, 5) == "aaaa…"


@pytest.mark.parametrize("system", ["win32", "darwin"])
@pytest.mark.parametrize(
    ("preferred", "code"), [(["de", "ru", "en"], "ru"), (["es"], "es"), ([], "en")]
)
def test_windows_and_a_mac_are_asked_for_the_display_language(system, preferred, code, monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    locales = [{"language": language, "country": None} for language in preferred]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)
    monkeypatch.setattr(sys, "platform", system)
    assert system_language() == code


MUG = {"points": [[400, 300]], "radius": 40}
STEP = {"say": "x"}


@pytest.mark.parametrize(
    ("keys", "named"),
    [
        ({"seats": None}, "'seats'"),
        ({"seats": [{"name": 5}] * 3}, "'seats[0].name'"),
        ({"seed": -1}, "0"),
        ({"seed": 2**53}, str(2**53 - 1)),
        ({"options": {"course": {"things": [MUG] * 41}}}, "40"),
        ({"options": {"course": {"gate": [1, 2]}}}, "3"),
        ({"options": {"course": {"\ud800": 1}}}, ""),
        ({"options": {"course": {"things": [MUG | {"radius": 201}]}}}, "200"),
        ({"options": {"course": {"things": [MUG | {"points": [[1, 1]] * 9}]}}}, "8"),
        ({"options": {"course": {"things": [MUG | {"points": []}]}}}, "1"),
        ({"options": {"course": {"things": [MUG | {"{x}": 1}]}}}, "'{x}'"),
        ({"options": {"course": {"things": [{"radius": 1}]}}}, "'points'"),
        ({"demo": {"title": "x" * 41, "steps": [STEP]}}, "40"),
        ({"demo": {"title": "", "steps": [STEP]}}, "'demo.title'"),
        ({"demo": {"title": "x", "steps": [STEP | {"why": "x"}]}}, "'refused'"),
        ({"demo": {"title": "x", "steps": [STEP | {"lay": 1, "play": 1}]}}, "'house'"),
        ({"demo": {"title": "x", "steps": [STEP | {"aim": 1}]}}, "'aim'"),
    ],
)
def test_a_wrong_key_and_its_limit_are_named_in_the_users_language(keys, named):
    file = {"format": "worm-race-match", "version": 1, "game": "worms", "seats": [{}] * 3}
    with pytest.raises(faults.Fault) as refused:
        script_of(matchfile.decode(json.dumps(file | {"moves": []} | keys).encode()).start)
    use_language("ru")
    words = explain(refused.value)
    assert named in words
    assert not re.search("[A-Za-z]", re.sub("'.*?'|null", "", words)), words


@pytest.mark.parametrize(
    ("code", "date", "number"),
    [("en", "2026-03-04", "7.5"), ("es", "04/03/2026", "7,5"), ("ru", "04.03.2026", "7,5")],
)
def test_dates_and_tenths_are_written_as_each_language_has_them(code, date, number):
    use_language(code)
    assert (day(datetime(2026, 3, 4, 12)), with_tenths(7.46)) == (date, number)
