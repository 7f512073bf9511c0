import pygame
import pytest

from tools.driver import Driver

translate = Driver((16, 9))._inputs.translate


def key(code, scancode=0, mod=0, typing=False):
    return translate(
        pygame.Event(pygame.KEYDOWN, key=code, scancode=scancode, mod=mod), typing=typing
    )


@pytest.mark.parametrize(
    ("code", "scancode", "shortcut"),
    [
        (ord("x"), pygame.KSCAN_X, "x"),
        (ord("ч"), pygame.KSCAN_X, "x"),  # Russian
        (ord("z"), pygame.KSCAN_Y, "z"),  # German
        (ord("'"), pygame.KSCAN_4, "4"),  # French
        (ord("-"), pygame.KSCAN_6, "6"),
        (pygame.K_KP_7, pygame.KSCAN_KP_7, "7"),
    ],
)
def test_shortcuts_work_on_any_layout(code, scancode, shortcut):
    assert key(code, scancode).shortcut == shortcut


def test_in_a_field_keys_are_only_text():
    assert key(ord("x"), typing=True) is key(pygame.K_SPACE, typing=True) is None
    assert key(pygame.K_BACKSPACE, typing=True).text == "\b"


def test_undo_keys():
    assert key(ord("z"), mod=pygame.KMOD_LCTRL) == key(pygame.K_BACKSPACE)


def test_the_pointer_is_scaled_to_real_pixels():
    press = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(10, 20), button=1)
    assert translate(press, density=2).at == 20 + 40j


def test_only_the_left_button_acts():
    assert translate(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(1, 1), button=3)) is None
