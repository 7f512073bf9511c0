"""A challenge in the match screen: its ticket on the table, and its ending."""

from functools import partial

from pygame import FRect

from games.challenge import code_in, played_by
from games.match import Match, places_by
from sprites import pieces
from sprites.icons import icon
from sprites.palette import PAINTS, SOFT_INK, WHITE
from worm_race.engine.canvas import Canvas, Style
from worm_race.engine.tilted import Tilted
from worm_race.engine.widgets import Token, Widget
from worm_race.screens.match.ending import Ending
from worm_race.storage.library import Library
from worm_race.table.podium import Finisher
from worm_race.table.prompt import Prompt
from worm_race.table.screen import TableScreen
from worm_race.tables.challenges import draw_ticket
from worm_race.words import _
from worm_race.words.challenges import line_for_a_friend
from worm_race.words.seats import player_name
from worm_race.workers import Job

_TICKET, _COPY, _BESIDE = 370, 438, 500  # from the panel's top
_ROBOT = PAINTS["slate"]


def draw_standing(canvas: Canvas, screen: TableScreen, library: Library) -> None:
    """In a corner of the table: the code, and whether this try counts."""
    if code := code_in(screen.match.options):
        words = _("Practice") if library.stamp(screen.live).practice else _("First try")
        corner = Tilted(canvas, complex(*canvas.box.bottomleft) + 84 - 46j, -4, 1.1)
        draw_ticket(corner, code, words if screen.roster.people else "")


class ChallengeEnding(Ending):
    """An ending whose podium has the computer players too, as they score on the same dice."""

    def __init__(self, screen: TableScreen, library: Library) -> None:
        super().__init__(screen, library)
        match, self._stamp = screen.match, library.stamp(screen.live)
        self.rivals: dict[str, Match] = {}
        """By level, the weakest first, once they have all played."""
        self._copied = False
        self._playing = {
            level: Job(screen.stage.worker, partial(played_by, level, match.until(0)))
            for level in match.game.players
        }

    @property
    def line(self) -> str:
        match, stamp = self._screen.match, self._stamp
        title, code, [score] = self._screen.entry.title, code_in(match.options), match.scores
        return line_for_a_friend(title, code, score, bool(stamp.practice), stamp.had_hints(0))

    def again(self) -> str:
        return _("Practise these dice")

    def update(self) -> bool:
        if self._playing and all(job.done for job in self._playing.values()):
            self.rivals = {level: job.answer() for level, job in self._playing.items()}
            self._playing, screen = {}, self._screen
            beaten = (name for name, one in self.rivals.items() if screen.match.scores > one.scores)
            self._library.note_beaten(screen.live, tuple(beaten))
            return True
        return super().update()

    def close(self) -> None:
        for job in reversed(self._playing.values()):  # those that wait, before one that runs
            job.cancel()
        super().close()

    def widgets(self) -> list[Widget]:
        copy = Token(name="copy", sign="page", label=_("Copy for a friend"), press=self._copy)
        if self._copied:
            copy.sign, copy.label = "tick", _("Copied. Paste it in a message")
        label = _("Watch Hard beside you")
        beside = Token(name="beside", sign="film", label=label, press=self._side_by_side)
        beside.enabled = bool(self.rivals)
        copy.box, beside.box = self._row(_COPY, 56), self._row(_BESIDE, 56)
        copy.letters = beside.letters = 19
        return [copy, beside]

    def _why(self, prompt: Prompt) -> str:
        if not self.rivals:
            return _("The computer players are trying the same dice…")
        [own] = self._screen.match.scores
        scores = [(level, one.scores[0]) for level, one in self.rivals.items()]
        if reached := [(level, score) for level, score in scores if own >= score]:
            level, score = reached[-1]
            words = _("You beat {level} on the very same dice!")
            words = words if own > score else _("You are level with {level} on the very same dice!")
            return words.format(level=player_name(level))
        return _("See how the computer players do on the very same dice.")

    def _finishers(self) -> list[Finisher]:
        [own], scores = super()._finishers(), [one.scores[0] for one in self.rivals.values()]
        [score] = self._screen.match.scores
        rivals = [
            Finisher(0, player_name(level), [], _ROBOT, partial(_draw_robot, stars))
            for stars, level in enumerate(self.rivals, 1)
        ]
        every, first = [score, *scores], bool(scores) and score >= max(scores)
        own = own._replace(figure=partial(self._screen.table.draw_figure, 0, first))
        return [
            one._replace(place=place, notes=[], score=str(points))
            for one, points, place in zip([own, *rivals], every, places_by(every), strict=True)
        ]

    def _draw_foot(self, canvas: Canvas, age: float) -> None:
        row = self._row(_TICKET, 62)
        draw_ticket(
            Tilted(canvas, complex(*row.midleft) + 66, -3, 0.95),
            code_in(self._screen.match.options),
        )
        words = _("Practice: only a first try counts.")
        if self._stamp.first_try and not self._stamp.practice:
            words = _("Your first try. It is in the records.")
        room = FRect(row.left + 140, row.top, row.width - 140, row.height)
        canvas.paragraph(words, room, Style(17, SOFT_INK, bold=True))

    def _copy(self) -> None:
        self._screen.stage.copied, self._copied = self.line, True

    def _side_by_side(self) -> None:
        screen, [*_others, strongest] = self._screen, self.rivals.values()
        assert screen.entry.side_by_side
        screen.stage.push(screen.entry.side_by_side(screen.stage, screen.match, strongest))


def _draw_robot(stars: int, canvas: Canvas) -> None:
    """With a star for each level of its strength."""
    canvas.stamp(pieces.bead(canvas.px(44), _ROBOT, False), -21j)
    canvas.stamp(icon(canvas.px(28), "robot", WHITE), -22j)
    for star in range(stars):
        canvas.stamp(
            pieces.star(canvas.px(15), PAINTS["yellow"].colour), 15 * star - 7.5 * (stars - 1) - 52j
        )
