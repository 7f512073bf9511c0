"""The keyboard: its keys, chords and layouts."""

import string
import sys
from contextlib import suppress

import pygame
from msgspec.structs import replace

from worm_race.engine import devices, intents
from worm_race.engine.intents import NOTCH, Intent, Span

_SHIFT, _CTRL, _ALT, _CMD = pygame.KMOD_SHIFT, pygame.KMOD_CTRL, pygame.KMOD_ALT, pygame.KMOD_GUI
_ALT_GR = pygame.KMOD_MODE
_DELAY, _INTERVAL = 0.4, 0.04  # seconds until a held key repeats, and between repeats
_STEERING = 0.1

_KEYS: dict[int, Intent] = {
    pygame.K_RETURN: intents.Confirm(),
    pygame.K_KP_ENTER: intents.Confirm(),
    pygame.K_ESCAPE: intents.Back(),
    pygame.K_TAB: intents.Cycle(1),
    pygame.K_LEFT: intents.Navigate(-1),
    pygame.K_RIGHT: intents.Navigate(1),
    pygame.K_UP: intents.Navigate(-1j),
    pygame.K_DOWN: intents.Navigate(1j),
    pygame.K_PAGEUP: intents.Shortcut("previous"),
    pygame.K_PAGEDOWN: intents.Shortcut("next"),
    pygame.K_F1: intents.Shortcut("help"),
    pygame.K_F2: intents.Shortcut("hint"),
    pygame.K_F3: intents.Shortcut("physics"),
    pygame.K_F4: intents.Shortcut("slower"),
    pygame.K_F5: intents.Shortcut("tick"),
    pygame.K_F11: intents.FullScreen(),
}
_UNLESS_TYPING: dict[int, Intent] = {
    pygame.K_SPACE: intents.Confirm(),
    pygame.K_BACKSPACE: intents.Shortcut("undo"),
}
_CHORDS: dict[tuple[int, int | str], Intent] = {
    (_SHIFT, pygame.K_TAB): intents.Cycle(-1),
    (_ALT, pygame.K_RETURN): intents.FullScreen(),
    (_ALT, pygame.K_KP_ENTER): intents.FullScreen(),
    (_CTRL | _CMD, "f"): intents.FullScreen(),
}
_COMMANDS: dict[tuple[int, str], Intent] = {
    (0, "z"): intents.Shortcut("undo"),
    (0, "y"): intents.Shortcut("redo"),
    (_SHIFT, "z"): intents.Shortcut("redo"),
}
"""With Ctrl or Cmd."""
_FIELD_COMMANDS: dict[str, Intent] = {
    "a": intents.SelectAll(),
    "c": intents.Copy(),
    "x": intents.Copy(erase=True),
}
_FIELD_KEYS = {
    pygame.K_LEFT: intents.MoveCaret(-1),
    pygame.K_RIGHT: intents.MoveCaret(1),
    pygame.K_HOME: intents.MoveCaret(-1, Span.LINE),
    pygame.K_END: intents.MoveCaret(1, Span.LINE),
    pygame.K_BACKSPACE: intents.MoveCaret(-1, erase=True),
    pygame.K_DELETE: intents.MoveCaret(1, erase=True),
}
_SIGNS = {"+": intents.Zoom(NOTCH), "=": intents.Zoom(NOTCH), "-": intents.Zoom(1 / NOTCH)}
_LETTERS = {pygame.KSCAN_A + i: letter for i, letter in enumerate(string.ascii_lowercase)}
_DIGITS = {
    first + i: digit
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1)
    for i, digit in enumerate("1234567890")
}
_PLACES = {
    key: getattr(pygame, f"KSCAN_{'KP_' if key.isdigit() else ''}{key.replace(';', 'SEMICOLON')}")
    for keys in devices.CLUSTERS.values()
    for key in keys
}
_SLOTS = {
    _PLACES[key]: (name, slot)
    for name, keys in devices.CLUSTERS.items()
    for slot, key in enumerate(keys)
}


class Keyboard:
    """The translator of key events. One press is one action: only editing and steering repeat."""

    def __init__(self) -> None:
        self._not_text = ""
        """The character of a key that is down, if the key has been taken to mean something else."""
        self._held: tuple[int, Intent] | None = None
        self._repeat_in = 0.0

    def translate(self, event: pygame.Event, typing: bool) -> Intent | None:
        intent: Intent | None = None
        if event.type == pygame.TEXTINPUT and typing and event.text.lower() != self._not_text:
            intent = intents.Type(event.text)
        elif event.type == pygame.KEYUP:
            self._not_text = ""
            if self._held and self._held[0] == event.scancode:
                self._held = None
        elif event.type == pygame.KEYDOWN:
            held = _modifiers(event)
            intent = _CHORDS.get((held, event.key)) or _CHORDS.get((held, _symbol(event)))
            intent = intent or (_in_a_field if typing else _outside_a_field)(event, held)
            is_text = typing and not held & ~_SHIFT
            self._not_text = "" if is_text else _unshifted(event)
            steers = isinstance(intent, intents.Navigate) and intent.way.real
            repeats = steers or isinstance(intent, intents.MoveCaret)
            self._held = (event.scancode, intent) if intent and repeats else None
            self._repeat_in = _DELAY
        return intent and replace(intent, device=devices.KEYBOARD)

    def repeat(self, seconds: float, holding: bool) -> Intent | None:
        """Let time pass. Not pygame's repeat, whose timer outlives being switched off.

        Left and right repeat only while `holding` a piece.
        """
        self._repeat_in -= seconds
        if not self._held or self._repeat_in > 0:
            return None
        steers = isinstance(self._held[1], intents.Navigate)
        self._repeat_in = _STEERING if steers else _INTERVAL
        return None if steers and not holding else replace(self._held[1], device=devices.KEYBOARD)


def cluster_letters() -> dict[str, str]:
    """For each key of the clusters, its letter in the present layout, where that is Latin."""
    printed = {place: character.upper()[0] for character, place in _layout().items()}
    return {key: printed.get(place, key) for key, place in _PLACES.items()}


def needs_text_events() -> bool:
    """Whether only they tell - from 6: SDL gives a French top row the key codes of digits."""
    return _layout().get("-") != pygame.KSCAN_MINUS


def _layout() -> dict[str, int]:
    """The place of each Latin character that has a key of its own."""
    # It is indexed by key code and looks up by place, so here it answers with the place.
    places = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    return {chr(code): place for code in range(0x21, 0x180) if (place := places[code]) > 0}


def _modifiers(event: pygame.Event) -> int:
    """Left and right alike, and without the locks."""
    return sum(kind for kind in (_SHIFT, _CTRL, _ALT, _CMD, _ALT_GR) if event.mod & kind)


def _outside_a_field(event: pygame.Event, held: int) -> Intent | None:
    if (command := held & ~_SHIFT) in (_CTRL, _CMD):
        return _COMMANDS.get((held & _SHIFT, _symbol(event)))
    if command:
        return None
    if named := _KEYS.get(event.key) or _UNLESS_TYPING.get(event.key):
        return None if held else named
    # Shift only chooses between a key's characters.
    symbol = _symbol(event)
    intent = _SIGNS.get(event.unicode) or (intents.Shortcut(symbol) if symbol else None)
    if event.scancode in _SLOTS:
        holder, slot = _SLOTS[event.scancode]
        return replace(intent or intents.Shortcut(holder), holder=holder, slot=slot)
    return intent


def pasted() -> str:
    """The text on the clipboard."""
    with suppress(pygame.error):  # another program holds it
        return pygame.scrap.get_text().strip()
    return ""


def _in_a_field(event: pygame.Event, held: int) -> Intent | None:
    command = held & ~_SHIFT
    if move := _FIELD_KEYS.get(event.key):
        mac = sys.platform == "darwin"
        spans = {_ALT: Span.WORD, _CMD: Span.LINE} if mac else {_CTRL: Span.WORD}
        span = (spans | {0: Span.LETTER}).get(command)
        select = bool(held & _SHIFT)
        return replace(move, span=max(span, move.span), select=select) if span else None
    if held in (_CTRL, _CMD) and _symbol(event) == "v":
        return intents.Type(pasted())
    if held in (_CTRL, _CMD):
        return _FIELD_COMMANDS.get(_symbol(event))
    return None if held else _KEYS.get(event.key)


def _unshifted(event: pygame.Event) -> str:
    return chr(event.key) if event.key <= sys.maxunicode else ""


def _symbol(event: pygame.Event) -> str:
    """The key's Latin letter or digit; otherwise the one in its place on a US layout."""
    character = _unshifted(event)
    if character.isascii() and character.isalnum():
        return character
    foreign = not character.isascii()
    return (_DIGITS | _LETTERS if foreign else _DIGITS).get(event.scancode, "")
