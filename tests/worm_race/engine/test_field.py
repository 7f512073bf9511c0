"""A name is edited as in any other field."""

import sys

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import at_the_menu, clicks
from worm_race.engine import intents
from worm_race.engine.edited_text import EditedText

MODIFIERS = {"shift": pygame.KMOD_LSHIFT, "ctrl": pygame.KMOD_LCTRL}
MODIFIERS |= {"cmd": pygame.KMOD_LGUI, "alt": pygame.KMOD_LALT}


@pytest.fixture
def driver(monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: " Zoe\u0308\r\n\tLee\n")
    driver = at_the_menu(size=(640, 360))
    clicks(driver, "dice", "name 1")
    return driver


def name_after(driver, script):
    """Words in <> are keys, and the rest is typed."""
    for word in script.split("|"):
        if word.startswith("<"):
            *held, key = word.strip("<>").split("+")
            code = getattr(pygame, f"K_{key.upper() if len(key) > 1 else key}")
            driver.key(code, mod=sum(MODIFIERS[one] for one in held))
        else:
            driver.send(pygame.TEXTINPUT, text=word)
    assert driver.stage.input.editing == "name 1"
    return driver.stage.scene.lineup.seats[0].name


@pytest.mark.parametrize(
    ("system", "script", "name"),
    [
        ("win32", "Jon|<left>|h", "John"),
        ("win32", "nn|<home>|A|<end>|a|<right>|!", "Anna!"),
        ("win32", "XAnn|<home>|<delete>|<backspace>", "Ann"),
        ("win32", "Ann|<ctrl+a>|Bo", "Bo"),
        ("win32", "Ann|<ctrl+a>|<left>|Jo", "JoAnn"),
        ("win32", "Anna|<shift+left>|<shift+left>|<delete>", "An"),
        ("win32", "Ann Lee|<ctrl+backspace>|B|<ctrl+left>|<shift+home>|A", "AB"),
        ("win32", "Ann|<ctrl+a>|<ctrl+v>", "Zoë Lee"),
        ("win32", "123456789012345678|<home>|<ctrl+v>|x", "Zo123456789012345678"),
        ("darwin", "Ann Lee|<alt+left>|B|<cmd+left>|J|<cmd+right>|!", "JAnn BLee!"),
        ("darwin", "Ann|<cmd+a>|<cmd+v>", "Zoë Lee"),
    ],
)
def test_keys_edit_a_name(driver, system, script, name, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        assert name_after(driver, script) == name


def test_cut_takes_the_selection_to_the_clipboard(driver):
    assert name_after(driver, "Anna|<shift+left>|<ctrl+x>") == "Ann"
    assert driver.stage.copied == "a"


def test_a_click_places_the_caret_and_a_drag_selects(driver):
    name_after(driver, "nna")
    box = driver.target("name 1").box
    driver.click(complex(*box.midleft) + 14)
    assert name_after(driver, "A") == "Anna"
    driver.drag(complex(*box.center), [complex(*box.midleft) + 14])
    assert name_after(driver, "Bo") == "Bo"


def test_the_letters_on_screen_type_and_erase_at_the_end(driver):
    name_after(driver, "Ann|<home>")
    driver.touch = True
    clicks(driver, "name 1", "erase", "key A", "close")
    assert driver.stage.scene.lineup.seats[0].name == "Ana"


EDITS = st.one_of(
    st.builds(intents.Type, st.text(max_size=9)),
    st.builds(intents.SelectAll),
    st.builds(intents.Copy, st.booleans()),
    st.builds(
        intents.MoveCaret,
        st.sampled_from([-1, 1]),
        st.sampled_from(intents.Span),
        st.booleans(),
        st.booleans(),
    ),
)


@given(st.lists(EDITS, max_size=20))
def test_a_line_stays_printable_and_short_with_its_caret_inside(edits):
    line = EditedText("", 0, 0)
    for edit in edits:
        line = line.edited(edit, 8)
        assert line.text.isprintable()
        assert 0 <= line.ends[0] <= line.ends[1] <= len(line.text) <= 8
