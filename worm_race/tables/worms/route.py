"""The one route that a crawl may show: a hint's, or else the mover's shortest way."""

from games.contract import Move
from games.worms.moves import Step
from games.worms.paths import landings
from sprites.palette import PAPER
from worm_race.engine.canvas import Canvas
from worm_race.tables.worms import marks
from worm_race.tables.worms.board import draw_way
from worm_race.tables.worms.help import ROUTE
from worm_race.tables.worms.steps import Steps
from worm_race.tables.worms.turn import WormTurn


class Route:
    """The best way on from a draft, whether or not the person's help lets them see it."""

    def __init__(self, turn: WormTurn, steps: Steps) -> None:
        self._turn, self._steps, self._context = turn, steps, turn.context

    @property
    def moves(self) -> tuple[Move, ...]:
        """Empty until the path finder has answered."""
        known = self._context.pathfinder.planned
        found = known.crawl if known and known.race == self._steps.race else ()
        return (tuple(self._turn.advised) or found) if self._steps.open else ()

    @property
    def shown(self) -> bool:
        return bool(self._turn.advised) or self._context.help() == ROUTE

    def ghosts(self) -> list[tuple[complex, tuple[Move, ...]]]:
        """Where each step on show lands, with the moves that lead up to it."""
        crawl = self.moves if self.shown else ()
        ways = [crawl[:count] for count, move in enumerate(crawl, 1) if isinstance(move, Step)]
        return list(zip(landings(self._steps.worm, crawl), ways, strict=True))

    def draw(self, canvas: Canvas, lit: int) -> None:
        """With that many of its ghosts `lit`."""
        steps, camera, known = self._steps, self._turn.camera, self._context.pathfinder.planned
        first = steps.taken + 1
        if self._turn.advised:
            ghosts = landings(steps.worm, self._turn.advised)
        elif self.shown and known and known.crawl and known.race.mover == steps.seat:
            # An answer that is a moment old is drawn too, so that it does not flicker in a drag.
            ghosts = landings(known.race.table.worms[steps.seat], known.crawl)
            first += steps.race.steps_left - known.race.steps_left
            draw_way(canvas, camera, known.trails[steps.seat][len(ghosts) :], PAPER)
        else:
            return
        marks.draw_route(camera.view(canvas), ghosts, first, lit)
