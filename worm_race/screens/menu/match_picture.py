"""A saved match as a picture of its table, as an onlooker sees it, with a caption."""

from collections.abc import Iterator
from contextlib import suppress

from games.faults import BadMove, Fault
from games.live import LiveMatch
from games.look import look_of
from games.match import Match
from sprites.palette import SAND
from sprites.sprite import Sprite
from worm_race.engine.app import App
from worm_race.engine.canvas import Canvas
from worm_race.engine.frame import Frame
from worm_race.engine.geometry import box_at
from worm_race.engine.renderer import Renderer
from worm_race.engine.stage import Stage
from worm_race.storage.library import Listing
from worm_race.table.pictures import Chosen
from worm_race.table.screen import TableScreen
from worm_race.tables.catalogue import ENTRIES
from worm_race.words import _, language
from worm_race.workers import NoWorker

_MOVES = 100  # that are replayed in one frame
_FADE = 0.2, 0.4, 0.6, 0.8, 1


class MatchPicture:
    """A picture that is made a little in each frame. The bare course stands in for it till then."""

    def __init__(self, app: App, listing: Listing, size: tuple[float, float]) -> None:
        self._app, self.listing, self._size = app, listing, size
        self.sprite: Sprite | None = None
        self._opacity = 0.0
        self._made_for: object = None
        self._making: Iterator[None] = iter(())

    @property
    def started(self) -> bool:
        """Until it is, it draws not even the course, which has pictures of its own to load."""
        return self._made_for is not None

    def update(self) -> bool:
        """Do a frame's share of the work. False if there was none left."""
        canvas = self._app.canvas
        pixels = canvas.px(self._size[0]), canvas.px(self._size[1])
        if self._made_for != (pixels, language()):
            self._made_for, self.sprite = (pixels, language()), None
            self._making = self._make(pixels)
        return next(self._making, False) is None

    def draw(self, canvas: Canvas, at: complex) -> None:
        start, box = self.listing.start, box_at(at, *self._size)
        if not self.started:
            canvas.block(box, SAND)
        elif not self.sprite or self._opacity < 1:
            ENTRIES[start.game.name].pictures.draw_table(canvas, chosen_for(start), box)
        if self.sprite:
            canvas.stamp(self.sprite, at, self._opacity)

    def _make(self, pixels: tuple[int, int]) -> Iterator[None]:
        with suppress(OSError, Fault, BadMove):  # it is reported when somebody opens it
            for match in self._app.home.library.loading(self.listing):
                if len(match.history) % _MOVES == 0:
                    yield
            frame = table_of(match, pixels)
            yield
            self.sprite = yield from Renderer.gradually(frame, pixels)
            for opacity in _FADE[-1:] if self._app.settings.calm else _FADE:
                self._opacity = opacity
                yield


def table_of(match: Match, pixels: tuple[int, int]) -> Frame:
    """Without the bar and the mats."""
    stage = Stage(pixels, NoWorker())
    screen = TableScreen(stage, ENTRIES[match.game.name], LiveMatch.scripted(match))
    table, canvas = screen.table, Canvas.over(stage.canvas.area)
    stage.push(screen)
    screen.update(0)
    table.camera.arrange(canvas.box, table.overview())
    table.camera.moving = False
    table.draw(canvas)
    screen.closed()
    return canvas.frame


def chosen_for(match: Match) -> Chosen:
    return look_of(match.extras) | match.options


def caption(listing: Listing) -> str:
    """Such as "Worm Race, Slalom, round 5"."""
    return ", ".join([ENTRIES[listing.start.game.name].title, *details(listing)])


def details(listing: Listing) -> list[str]:
    """Its course and its round, where it has them. A file of the first release may name none."""
    pictures, reached = ENTRIES[listing.start.game.name].pictures, listing.stamp.round
    round = _("round {n}").format(n=reached) if reached else ""
    return list(filter(None, [pictures.caption(chosen_for(listing.start)), round]))
