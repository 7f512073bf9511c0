import pygame
import pytest

from tools.driver import Driver

translate = Driver((16, 9)).inputs.translate


def key(code, scancode=0, mod=0, typing=False, character=None):
    character = (chr(code) if code < 0x500 else "") if character is None else character
    event = pygame.Event(pygame.KEYDOWN, key=code, scancode=scancode, mod=mod, unicode=character)
    return translate(event, typing=typing)


@pytest.mark.parametrize(
    ("code", "scancode", "shortcut"),
    [
        (ord("x"), pygame.KSCAN_X, "x"),
        (ord("ч"), pygame.KSCAN_X, "x"),  # Russian
        (ord("z"), pygame.KSCAN_Y, "z"),  # German
        (ord("'"), pygame.KSCAN_4, "4"),  # French
        (ord("č"), pygame.KSCAN_4, "4"),  # Czech
        (pygame.K_KP_7, pygame.KSCAN_KP_7, "7"),
    ],
)
def test_shortcuts_work_on_any_layout(code, scancode, shortcut):
    assert key(code, scancode).shortcut == shortcut


@pytest.mark.parametrize("normalised", [False, True])
@pytest.mark.parametrize(
    ("sign", "digit"),
    [("-", "6"), ("+", "1"), ("+", "7"), ("-", "8")],
    ids=["fr", "cz", "bepo", "bepo"],
)
def test_a_sign_on_a_digits_key_zooms_and_with_shift_it_is_the_digit(sign, digit, normalised):
    code, place = ord(digit if normalised else sign), pygame.KSCAN_1 + int(digit) - 1
    assert (key(code, place, character=sign).factor > 1) == (sign == "+")
    assert key(code, place, pygame.KMOD_LSHIFT, character=digit).shortcut == digit


def test_punctuation_in_a_letters_place_is_not_that_letter():
    assert key(ord(";"), pygame.KSCAN_Z, pygame.KMOD_LCTRL) is None  # Dvorak


NAMED = [
    getattr(pygame, f"K_{name}")
    for name in [
        "RETURN",
        "KP_ENTER",
        "ESCAPE",
        "TAB",
        "SPACE",
        "BACKSPACE",
        "LEFT",
        "UP",
        "PAGEDOWN",
        "F1",
        "F2",
        "F11",
    ]
]
CHORDS = [
    *(
        getattr(pygame, f"KMOD_{name}")
        for name in ["LCTRL", "RCTRL", "LALT", "RALT", "LGUI", "MODE"]
    ),
    pygame.KMOD_LCTRL | pygame.KMOD_RALT,
    pygame.KMOD_LALT | pygame.KMOD_LSHIFT,
]


@pytest.mark.parametrize("typing", [False, True])
@pytest.mark.parametrize("mod", [*CHORDS, pygame.KMOD_LSHIFT])
def test_a_chord_never_acts_as_its_plain_key(mod, typing):
    characters = [] if mod == pygame.KMOD_LSHIFT else [*map(ord, "4xrq-="), pygame.K_KP_4]
    places = {ord("q"): pygame.KSCAN_Q, pygame.K_KP_4: pygame.KSCAN_KP_4}
    for code in NAMED + characters:
        chord = key(code, places.get(code, 0), mod, typing)
        erases = code == pygame.K_BACKSPACE and mod == pygame.KMOD_LSHIFT and typing
        assert chord is None or chord != key(code, places.get(code, 0), 0, typing) or erases


def test_locks_make_no_chord():
    assert key(pygame.K_RETURN, mod=pygame.KMOD_CAPS | pygame.KMOD_NUM) == key(pygame.K_RETURN)


@pytest.mark.parametrize("typing", [False, True])
@pytest.mark.parametrize(
    ("code", "mod"),
    [(pygame.K_RETURN, pygame.KMOD_LALT), (pygame.K_f, pygame.KMOD_LCTRL | pygame.KMOD_LGUI)],
)
def test_each_systems_chord_for_full_screen(code, mod, typing):
    assert key(code, mod=mod, typing=typing) == key(pygame.K_F11)


def test_in_a_field_keys_are_only_text():
    assert key(ord("x"), typing=True) is key(pygame.K_SPACE, typing=True) is None


@pytest.mark.parametrize(
    ("mod", "text", "typed"),
    [(0, "q", True), (pygame.KMOD_LALT, "q", False), (pygame.KMOD_RALT, "@", True)],
)
def test_a_chord_types_its_own_character_but_not_its_plain_keys(mod, text, typed):
    key(pygame.K_q, mod=mod, typing=True)
    assert bool(translate(pygame.Event(pygame.TEXTINPUT, text=text), typing=True)) == typed


def test_the_space_that_opens_a_field_is_not_typed_in_it():
    key(pygame.K_SPACE)
    assert translate(pygame.Event(pygame.TEXTINPUT, text=" "), typing=True) is None


def test_a_trackpad_zooms_as_far_as_a_wheel():
    """These are the events that pygame lets through: the last small step of each notch."""
    step = translate(pygame.Event(pygame.MOUSEWHEEL, y=1, precise_y=0.05))
    assert step.factor**5 == pytest.approx(2, abs=0.02)


def test_undo_keys():
    assert key(ord("z"), mod=pygame.KMOD_LCTRL) == key(pygame.K_BACKSPACE)


def test_the_pointer_is_scaled_to_real_pixels():
    press = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(10, 20), button=1)
    assert translate(press, density=2).at == 20 + 40j


def test_only_the_left_button_acts():
    assert translate(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(1, 1), button=3)) is None
