"""The scene manager: a stack of scenes, of which the top one gets time and intents."""

from collections.abc import Callable, Hashable
from concurrent.futures import Executor
from functools import partial
from threading import Event

from worm_race.engine import devices, focus, intents
from worm_race.engine.canvas import Canvas
from worm_race.engine.controller import InputController
from worm_race.engine.frame import Box, Fade, Frame, Snapshot
from worm_race.engine.geometry import ease
from worm_race.engine.intents import Intent
from worm_race.engine.physics.view import PhysicsView
from worm_race.engine.scene import Scene
from worm_race.engine.targets import Target
from worm_race.engine.timeline import Motion, MotionTrack
from worm_race.storage.settings import Settings

GUARD_SECONDS = 0.4
_IDLE_SECONDS = 10
_PAD_SECONDS = 600
_FADE_SECONDS, _LONG_FADE_SECONDS = 0.25, 0.4
_FRAME_SECONDS = 1 / 60


class Stage:
    """A stack of scenes. It takes intents and time, and gives frames: it has no clock or window."""

    fades = True
    """Whether one scene gives way to the next by a fade."""

    def __init__(
        self, size: tuple[int, int], worker: Executor, settings: Settings | None = None
    ) -> None:
        self.worker = worker
        self.settings = settings or Settings()
        self.canvas = Canvas.over((0, 0, *size), self.settings.large_text)
        """For scenes to measure with."""
        self.density = 1.0
        """Pixels to a point."""
        self.devices = devices.Devices()
        self.physics = PhysicsView()
        self.copied = ""
        """Text for the clipboard. Whoever puts it there takes it out."""
        self.sounds: dict[str, float] = {}
        """Those to be played now, each with its strength. Whoever plays them takes them out."""
        self.woken = Event()
        """Another thread sets it, to cut short the window's sleep."""
        self.input = InputController(self)
        self.scenes: list[Scene] = []
        self._context: Hashable = None
        self._guard = 0.0
        self._idle = 0.0
        self._stale = True
        self._top: Scene | None = None
        self._last: Frame = ()
        self._fade, self._fading = MotionTrack[Motion](), Snapshot(())
        self._over_fade: Callable[[Canvas, float], None] | None = None
        self._entered: Scene | None = None
        self._unpainted = self._just_painted = False

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def size(self) -> tuple[int, int]:
        """In pixels."""
        return self.canvas.area[2:]

    @property
    def speed(self) -> float:
        return self.settings.speed.factor

    @property
    def guarding(self) -> bool:
        """Whether a press now is likely to have been meant for what was there before."""
        return self._guard > 0

    @property
    def fading(self) -> bool:
        """Whether the last scene is still giving way to this one."""
        return bool(self._fade.current)

    @property
    def watched(self) -> bool:
        """Whether anyone has done anything lately. If not, idle motion should stop."""
        return self._idle < _IDLE_SECONDS

    @property
    def keeps_awake(self) -> bool:
        """Whether the screen must not sleep. A system does not count a gamepad as activity."""
        by_pad = devices.is_pad(self.input.device) and self._idle < _PAD_SECONDS
        return by_pad or self.scene.plays_itself

    def arrival(self, scene: Scene) -> float:
        """From 0 to 1, as a scene that has just been opened fades in."""
        fade = self._fade.current
        return fade.progress if fade and scene is self._entered is self.scene else 1

    def draw_over_fade(self, draw: Callable[[Canvas, float], None]) -> None:
        """Draw something over the fade that has just begun, given its progress."""
        if fade := self._fade.current:
            self._over_fade, fade.seconds = draw, _LONG_FADE_SECONDS

    def targets(self) -> list[Target]:
        return [*self.scene.targets(), *self.overlays()]

    def overlays(self) -> list[Target]:
        """What lies over any scene."""
        return []

    def invalidate(self) -> None:
        """Have the next frame drawn, since something has changed that `update` does not know of."""
        self._stale = True

    def push(self, scene: Scene) -> None:
        self.input.reset()
        self.scenes.append(scene)
        self._entered = scene
        scene.arrange()
        self._watch_context()

    def pop(self) -> None:
        self.close(self.scene)

    def replace(self, scene: Scene) -> None:
        self.input.reset()
        self.scenes.pop().closed()
        self.push(scene)

    def close(self, scene: Scene) -> None:
        """With whatever lies over it."""
        self.input.reset()
        while scene in self.scenes:
            self.scenes.pop().closed()
        if self.scenes:
            self.scene.uncovered()

    def quit(self) -> None:
        self.input.reset()
        self.scenes.clear()

    def resize(self, size: tuple[int, int]) -> None:
        if size != self.size:
            self.refresh((0, 0, *size))

    def refresh(self, area: Box | None = None) -> None:
        """Lay everything out anew, as for another language, or in another part of the picture."""
        self.canvas = Canvas.over(area or self.canvas.area, self.settings.large_text)
        self._stale, self._last = True, ()
        self._fade.finish()
        for scene in self.scenes:
            scene.arrange()

    def sound(self, name: str, strength: float = 1) -> None:
        self.sounds[name] = max(strength, self.sounds.get(name, 0))

    def edit(self, name: str) -> None:
        """Let the person type in a field."""
        self.input.editing = name

    def handle(self, intent: Intent) -> None:
        if not self.scenes:
            return
        self._idle, self._stale = 0, True
        match intent:
            case intents.Quit():
                self.quit()
            case intents.FullScreen():
                self.settings.toggle_full_screen()
            case intents.Plugged(present=True):
                self.devices.pads[intent.device] = intent.model
            case intents.Plugged():
                self.devices.pads.pop(intent.device, None)
                for scene in self.scenes[::-1]:
                    scene.unplugged(intent.device)
            case _ if not self.scene.intercept(intent):
                self.input.handle(intent)
        if not isinstance(intent, intents.Point):
            self._watch_context()

    def update(self, seconds: float) -> bool:
        """Let time pass. True if there is something new to draw."""
        self._idle += seconds
        self._guard -= seconds
        # Painting a new scene takes long, and that time would be lost from the fade.
        faded = min(seconds, _FRAME_SECONDS) if self._just_painted else seconds
        self._just_painted = False
        self._stale |= self._fade.update(faded) | self.scene.update(self._passed(seconds))
        self._watch_context()
        if self._stale:
            self.input.find_focus()
        return self._stale

    def frame(self) -> Frame:
        """What is where, for the renderer."""
        canvas = Canvas.over(self.canvas.area, self.settings.large_text)
        self._draw(canvas)
        self._last, self._stale = canvas.frame, False
        if not (fade := self._fade.current):
            return canvas.frame
        self._just_painted, self._unpainted = self._unpainted, False
        over = Canvas.over(self.canvas.area, self.settings.large_text)
        if self._over_fade:
            self._over_fade(over, fade.progress)
        left = 1 - ease(fade.progress * fade.seconds / _FADE_SECONDS)
        return [*canvas.frame, Fade(self._fading, left), *over.frame]

    def _passed(self, seconds: float) -> float:
        """The time that passes in the scene."""
        return seconds

    def _draw(self, canvas: Canvas) -> None:
        self.scene.draw(canvas)
        controller, targets = self.input, self.targets()
        shows_focus = controller.by_keys and controller.pointer is None and self.scene.shows_focus
        focused = controller.focused(targets) if shows_focus and not controller.holding else None
        for target in targets:
            if target is focused and target.box:
                focus.draw_focus(canvas, target)
            target.draw(canvas, target.name == controller.hot)
        self.scene.draw_over(canvas)
        if shows_focus and not controller.editing:
            # Beside a hint that names a die, a key's number would be read as its value.
            capped = [] if self.scene.advised else targets
            focus.draw_keys(
                canvas,
                capped,
                partial(self.devices.cap, controller.device),
                controller.holding,
                self.scene.legend_at,
            )

    def _watch_context(self) -> None:
        context = (self.scene, self.scene.input_context) if self.scenes else None
        if context != self._context:
            self._context, self._guard, self._stale = context, GUARD_SECONDS, True
            self.input.refocus()
        if self.scenes and self.scene is not self._top:
            self._top, self._fading = self.scene, Snapshot(self._last)
            self._over_fade, self._unpainted = None, True
            self._fade.finish()
            if self._last and self.fades and not self.settings.calm:
                self._fade.add(Motion(seconds=_FADE_SECONDS))
