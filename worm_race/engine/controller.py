"""Takes intents to a scene's targets: hovering, focus, presses and drags."""

from __future__ import annotations

from typing import TYPE_CHECKING

from worm_race.engine import devices, intents
from worm_race.engine.geometry import middle
from worm_race.engine.intents import Intent
from worm_race.engine.targets import Handle, Target, neighbour, target_at

if TYPE_CHECKING:
    from worm_race.engine.stage import Stage

SMALLEST_TARGET = 44  # points across


class InputController:
    """The state of the pointer and the focus on one stage."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.pointer: complex | None = None
        """In units; None while the keyboard is in charge."""
        self.device = devices.MOUSE
        """The one that was used last."""
        self.focus = ""
        self._focus_is_ours = False
        self._tapped = ""
        self.editing = ""
        """The name of the field that typing goes to."""
        self.selection = 0, 0
        """The anchor and the caret in that field."""
        self._hovered: Target | None = None
        self._pressed: Target | None = None
        self._pressed_at = 0j
        self._dragged = False
        self._held: Handle | None = None

    @property
    def hot(self) -> str:
        """The name of the target that a press would reach, whichever device leads."""
        return self.focus or (self._hovered.name if self._hovered else "")

    @property
    def holding(self) -> bool:
        return self._held is not None

    @property
    def busy(self) -> bool:
        """Whether a press or a drag is under way."""
        return self.holding or self._pressed is not None

    @property
    def carrying(self) -> bool:
        """Whether something follows the pointer with no button down, until the next click."""
        return self.holding and not self._pressed and self.pointer is not None

    @property
    def on_a_control(self) -> bool:
        """Whether the pointer is on something that acts."""
        target = self._hovered
        return self.holding or bool(target and _acts(target) and not target.ground)

    @property
    def by_keys(self) -> bool:
        """Whether a keyboard or a gamepad leads."""
        return self.device == devices.KEYBOARD or devices.is_pad(self.device)

    def focused(self, targets: list[Target]) -> Target | None:
        """What Confirm would press."""
        main = (target for target in targets if target.main and target.enabled)
        name = self.focus or self._stage.scene.advised
        return next((t for t in targets if t.name == name), None) or next(main, None)

    def find_focus(self) -> None:
        """Without a pointer, there is always something for Confirm to press."""
        if self.by_keys and self.pointer is None and not (self._held or self.editing):
            targets = self._stage.targets()
            if self._focus_is_ours or not any(t.name == self.focus for t in targets):
                self.focus, self._focus_is_ours = self._stage.scene.advised, True
                if not self.focused(targets):
                    # What works during an animation is no move, unless it is guarded as one.
                    acting = (t for t in _focusable(targets) if t.guarded or not t.interrupts)
                    first = min(acting, key=lambda target: target.refused, default=None)
                    self.focus = first.name if first else ""

    def choose_focus(self, name: str) -> None:
        self.focus, self._focus_is_ours = name, False

    def reset(self) -> None:
        self._let_go()
        self.focus, self.editing, self._hovered = "", "", None

    def refocus(self) -> None:
        """The targets have changed under a hand that has not moved."""
        self.focus = self._tapped = ""
        if not self._held:
            self._pressed = None
        if self._stage.scenes:
            self._hover()

    def pick_up(self, handle: Handle) -> None:
        """Carry something until the next click or Confirm."""
        self._hold(handle, self.pointer or 0j)

    def put_down(self) -> None:
        """Let go of what is held, as if the person had."""
        self._let_go(dropped=True)

    def handle(self, intent: Intent) -> None:
        scene, canvas = self._stage.scene, self._stage.canvas
        ringed, self.device = self.by_keys, intent.device or self.device
        if self.by_keys and not (self.busy or isinstance(intent, intents.Zoom | intents.Edit)):
            self.pointer = self._hovered = None
        match intent:
            case intents.Point() if self._held and self.pointer is None:
                pass  # a nudge of the mouse must not undo what the keys have done
            case intents.Point(at=at, held=held):
                if self._pressed and not held:  # released outside the window
                    self._let_go()
                self._point(at / canvas.scale)
            case intents.Grab(at=at):
                if self.pointer is None:
                    self._let_go()
                self._point(at / canvas.scale)
                self._grab(at / canvas.scale)
            case intents.Drop(at=at) if at is not None:
                self._point(at / canvas.scale)
                self._drop()
            case intents.Drop():
                self._let_go()
            case intents.Zoom(factor=factor) if factor != 1 and not self.holding:
                scene.zoom(factor, middle(canvas.box) if self.pointer is None else self.pointer)
            case intents.Navigate(way=way) if self._held and not self._pressed:
                self.pointer = None
                self._held.nudge(way)
            case intents.Confirm() | intents.Back() if self.editing:
                self.editing = ""
            case intents.Confirm() if self._held or self._pressed:
                self._let_go(dropped=True)
            case intents.Back():
                self._let_go()
                scene.back()
            case intents.Confirm():
                self._confirm()
            case intents.Shortcut(shortcut=shortcut):
                self._let_go()
                self._activate(
                    next((t for t in self._stage.targets() if t.shortcut == shortcut), None)
                )
            case intents.Navigate(way=way) if arrowed := self._arrowed(way):
                self._activate(arrowed)
            case intents.Navigate() | intents.Cycle():
                self._move_focus(intent, ringed)
            case intents.Edit():
                if (field := self._named(self.editing)) and field.type:
                    field.type(intent)

    def _point(self, at: complex) -> None:
        self.pointer, self.focus = at, ""
        pressed = self._pressed
        if pressed and pressed.handle and abs(at - self._pressed_at) > _wobble(pressed):
            self._dragged = True
            if not self._held:
                self._hold(pressed.handle, self._pressed_at)
        if not self._held:
            self._hover()
        elif self._dragged or not pressed:
            self._held.move(at)

    def _hover(self) -> None:
        self._hovered = None
        if self.pointer is not None:
            reach = SMALLEST_TARGET / 2 * self._stage.density / self._stage.canvas.scale
            self._hovered = target_at(self._stage.targets(), self.pointer, reach)

    def _grab(self, at: complex) -> None:
        self.editing = ""
        if self._held and any(t.puts_back and not t.distance(at) for t in self._stage.targets()):
            held, self._held = self._held, None
            held.put_back()
        elif self._held:  # the second click of click, move, click
            self._let_go(dropped=True)
        elif (target := self._admitted(self._hovered)) is not None:
            self._pressed, self._pressed_at, self._dragged = target, at, False
            if target.handle and not target.press and not target.ground:
                self._hold(target.handle, at)

    def _drop(self) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed and (self._dragged or (self._held and not pressed.round)):
            self._let_go(dropped=True)
        elif pressed and not self._held:
            # A click: it may have wobbled from a piece to the ground, but not off a widget.
            now = self._named(pressed.name)
            first_tap = self.device == devices.TOUCH and self._tapped != pressed.name
            self._tapped = pressed.name if first_tap and pressed.previewed else ""
            if now and not self._tapped and (now.round or now.ground or self.hot == now.name):
                self._press(now)
        if self._stage.scenes and not self._held:
            self._hover()

    def _confirm(self) -> None:
        self._activate(self.focused(self._stage.targets()))

    def _activate(self, wanted: Target | None) -> None:
        if target := self._admitted(wanted):
            self.pointer = None
            self._press(target)

    def _admitted(self, target: Target | None) -> Target | None:
        """The target, unless this press only finishes an animation or comes too soon."""
        stage = self._stage
        # Half of a double click must not skip what the other half set going.
        if (
            not (target and target.interrupts)
            and not stage.guarding
            and stage.scene.finish_animation()
        ):
            return None
        if not target or not target.enabled or (target.guarded and stage.guarding):
            return None
        return target

    def _press(self, target: Target) -> None:
        if target.press and target.enabled and target.clicks:
            self._stage.sound("click")
        if target.press and target.enabled:
            target.press()
        elif target.handle and (target.round or self.pointer is None):
            self.pick_up(target.handle)

    def _move_focus(self, intent: intents.Navigate | intents.Cycle, ringed: bool) -> None:
        # The main button has the ring already, so a first key goes on from it.
        start = self._named(self.editing) or (
            self.focused(self._stage.targets()) if ringed else self._named(self.focus)
        )
        advised = self._stage.scene.advised
        self.reset()
        self.pointer = None
        targets, self._focus_is_ours = _focusable(self._stage.targets()), False
        names = [target.name for target in targets]
        if not start or start.name not in names:
            main = (t.name for t in targets if t.main)
            self.focus = advised or next(main, names[0] if names else "")
        elif isinstance(intent, intents.Cycle):
            self.focus = names[(names.index(start.name) + intent.way) % len(names)]
        else:
            self.focus = neighbour(targets, start, intent.way).name

    def _arrowed(self, way: complex) -> Target | None:
        targets = (t for t in self._stage.targets() if t.arrow == way)
        return next(
            (t for t in targets if not self.focus or (t.handle and t.name == self.focus)), None
        )

    def _named(self, name: str) -> Target | None:
        return next((t for t in self._stage.targets() if t.name == name), None)

    def _hold(self, handle: Handle, at: complex) -> None:
        self._held = handle
        handle.grab(at)

    def _let_go(self, dropped: bool = False) -> None:
        held, self._held, self._pressed = self._held, None, None
        if held:
            (held.drop if dropped else held.cancel)()
            self.focus = ""  # so that Confirm goes on to the main button


def _focusable(targets: list[Target]) -> list[Target]:
    """The main button last, so that the first piece is one step on from it."""
    acting = (target for target in targets if target.box and _acts(target) and not target.ground)
    return sorted(acting, key=lambda target: target.main)


def _acts(target: Target) -> bool:
    return target.enabled and bool(target.press or target.handle)


def _wobble(target: Target) -> float:
    """How far a click may slip before it is a drag. Pulling the whole table takes more intent."""
    return 24 if target.ground and not target.round else 7
