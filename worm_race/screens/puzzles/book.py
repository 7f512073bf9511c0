"""The puzzle book: a spread for people's own mistakes and one for each game, found by its tabs."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from sprites.icons import icon
from sprites.palette import INK, SOFT_INK, WHITE, Colour, mix
from worm_race.engine.app import App
from worm_race.engine.canvas import CENTRE, LEFT, Canvas, Style
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.picture_buttons import draw_count
from worm_race.engine.scene import Scene
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Painted, Token
from worm_race.screens.learn import cover
from worm_race.screens.learn.booklet import LEFT_PAGE, RIGHT_PAGE, Booklet
from worm_race.screens.puzzles import card
from worm_race.screens.puzzles.card import Card
from worm_race.screens.puzzles.puzzle import Puzzle, graded, second_chances
from worm_race.screens.puzzles.screen import PuzzleScreen
from worm_race.tables.catalogue import ENTRIES
from worm_race.words import _

OWN = "own"
_BINDING: Colour = (112, 62, 140)
_ACROSS, _DOWN, _ROW = 4, 3, 210
_IN_A_SPREAD = 2 * _ACROSS * _DOWN - _ACROSS  # the heading takes a row
_TAB = 84, 92


class PuzzleBook(Scene):
    """The scene that Puzzles opens: at the mistakes if any are due."""

    stage: App

    def __init__(self, stage: App) -> None:
        super().__init__(stage)
        self.booklet = Booklet(_BINDING)
        games = {game: graded(stage, game) for game in ENTRIES}
        self.parts = {OWN: second_chances(stage, _IN_A_SPREAD)}
        self.parts |= {game: puzzles for game, puzzles in games.items() if puzzles}
        begun = [game for game in self.parts if game in stage.settings.solved]
        to_do = (part for part in [OWN, *begun, *self.parts] if _next_in(self.parts[part]))
        self.booklet.open_at(list(self.parts).index(next(to_do, OWN)))

    @property
    def part(self) -> str:
        return list(self.parts)[self.booklet.spread]

    def arrange(self) -> None:
        canvas = self.stage.canvas
        self.booklet.arrange(canvas.box)
        self._cards = {
            part: [Card(puzzle, canvas) for puzzle in puzzles]
            for part, puzzles in self.parts.items()
        }
        games = (part for part in self.parts if part != OWN)
        self._lids = {game: cover.lid(canvas, game, self._lid_box) for game in games}
        face = self._tab_face(FRect((0, 0), _TAB))
        self._tabs = {game: cover.lid(canvas, game, face, titled=False) for game in self._lids}

    def update(self, seconds: float) -> bool:
        """One picture is made in a frame, and none while the leaf turns."""
        turning = self.booklet.update(seconds)
        blank = next((one for one in self._cards[self.part] if one.blank), None)
        if blank and not turning:
            blank.work_on_still()
        changes = [one.update(seconds) for one, _box in self._in_sight()]
        return turning or any(changes) or blank is not None

    def targets(self) -> list[Target]:
        back = Token(name="close", sign="back", press=self.back, box=FRect(12, 12, 62, 58))
        cards = [
            Painted(
                name=f"puzzle {one.puzzle.name}",
                box=box,
                paint=partial(one.draw, box),
                press=partial(self._open, one.puzzle),
            )
            for one, box in self._in_sight()
        ]
        turns = [
            Target(name=name, shortcut=name, press=partial(self._turn_to, self.booklet.spread + by))
            for name, by in [("previous", -1), ("next", 1)]
        ]
        return [back, *self._tab_buttons(), *self._main_button(), *cards, *turns]

    def draw(self, canvas: Canvas) -> None:
        self.booklet.draw(canvas)
        part, page = self._shown(LEFT_PAGE), self.booklet.page(LEFT_PAGE)
        if part == OWN:
            self._draw_own_heading(canvas, page)
        else:
            canvas.thumbnail(self._lids[part], self._lid_box, 14)
            heading = complex((self._lid_box.right + page.right) / 2, page.top + 26)
            canvas.text(_("Puzzles"), heading, Style(38, bold=True), CENTRE, 240)
            solved = sum(one.solved for one in self.parts[part])
            row = FRect(page.left, page.top + 146, page.width, 50)
            cover.draw_progress(
                canvas, row, solved, len(self.parts[part]), _("{n} of {all} solved")
            )
        if self._shown(RIGHT_PAGE) == OWN and len(self.parts[OWN]) <= 2 * _ACROSS:
            self._draw_how_it_works(canvas, self.booklet.page(RIGHT_PAGE))

    def draw_over(self, canvas: Canvas) -> None:
        self.booklet.draw_leaf(canvas)

    @property
    def _lid_box(self) -> FRect:
        return FRect(self.booklet.page(LEFT_PAGE).topleft, (236, 140))

    def _shown(self, side: int) -> str:
        return list(self.parts)[self.booklet.shown(side)]

    def _in_sight(self) -> Iterator[tuple[Card, FRect]]:
        for side, first in [(LEFT_PAGE, _ACROSS), (RIGHT_PAGE, _ACROSS - _ACROSS * _DOWN)]:
            page = self.booklet.page(side)
            for slot, one in enumerate(self._cards[self._shown(side)], first):
                row, column = divmod(slot, _ACROSS)
                if row in range(_DOWN):
                    x = page.left + column * (page.width - card.SIZE[0]) / (_ACROSS - 1)
                    yield one, FRect((x, page.top + 4 + _ROW * row), card.SIZE)

    def _draw_own_heading(self, canvas: Canvas, page: FRect) -> None:
        at = complex(page.centerx, page.top + 26)
        canvas.text(_("Second chances"), at, Style(38, bold=True), CENTRE, page.width)
        if not self.parts[OWN]:
            canvas.picture("menu/jigsaw", middle(page) - 50j, 1.25)
            words = _("Nothing here yet. Finish a match, and look again on another day.")
            box = box_at(middle(page) + 90j, 400, 110)
        else:
            words = _("That is all for today. A clock marks those that come back on another day.")
            if _next_in(self.parts[OWN]):
                words = _("Moves from your own matches, where there was a better one.")
            box = FRect(page.left, page.top + 132, page.width, 62)
        canvas.paragraph(words, box, Style(21, SOFT_INK, bold=True), CENTRE)

    def _draw_how_it_works(self, canvas: Canvas, page: FRect) -> None:
        steps = [
            ("flag", _("After each match, the moves that cost you most are kept here.")),
            ("clock", _("They come back on another day, as puzzles.")),
            ("tick", _("Get one right first time, with no help, and it is gone for good.")),
        ]
        for number, (sign, words) in enumerate(steps):
            at = complex(page.left + 76, page.centery + 140 * (number - 1))
            canvas.disc(at, 40, _BINDING)
            canvas.stamp(icon(canvas.px(44), sign, WHITE), at)
            box = FRect(at.real + 64, at.imag - 56, page.width - 170, 112)
            canvas.paragraph(words, box, Style(23, INK, bold=True), LEFT)

    def _main_button(self) -> list[Token]:
        part, page = self._shown(LEFT_PAGE), self.booklet.page(LEFT_PAGE)
        if not (puzzle := _next_in(self.parts[part])):
            return []
        left = page.left if part == OWN else self._lid_box.right
        box = box_at(complex((left + page.right) / 2, page.top + 96), 268, 64)
        button = Token(name="solve", sign="play", label=_("Next puzzle"), box=box, main=True)
        button.press, button.letters = partial(self._open, puzzle), 25
        return [button]

    def _tab_buttons(self) -> Iterator[Painted]:
        """They stick out of the book's edge."""
        book = self.booklet.box
        for number, part in enumerate(self.parts):
            box = FRect((book.left - _TAB[0] + 2, book.top + 76 + (_TAB[1] + 14) * number), _TAB)
            yield Painted(
                name=f"tab {part}",
                box=box,
                paint=partial(self._paint_tab, part, box),
                press=partial(self._turn_to, number),
                guarded=False,
            )

    @staticmethod
    def _tab_face(tab: FRect) -> FRect:
        return box_at(middle(tab) - 2, 60, 72)

    def _paint_tab(self, part: str, box: FRect, canvas: Canvas, _at: complex, hot: bool) -> None:
        lid = ENTRIES[part].lid if part != OWN else None
        colour = lid.colour if lid else _BINDING
        chosen, tucked = part == self.part, 0 if hot or part == self.part else 6
        tab = FRect(box.left + tucked, box.top, box.width - tucked, box.height)
        canvas.panel(tab, (253, 245, 225) if chosen else colour, 12, lift=2)
        face = self._tab_face(box).move(tucked / 2 + 2, 0)
        if lid:
            canvas.thumbnail(self._tabs[part], face, 8)
            return
        canvas.panel(face, mix(_BINDING, WHITE, 0.12), 8)
        canvas.stamp(icon(canvas.px(38), "again", WHITE), middle(face))
        if due := sum(one.to_do for one in self.parts[OWN]):
            draw_count(canvas, complex(*tab.topleft) + 10 + 6j, due)

    def _turn_to(self, spread: int) -> None:
        if spread != self.booklet.spread and spread in range(len(self.parts)):
            self.booklet.turn(spread - self.booklet.spread, self.stage.settings.calm)

    def _open(self, puzzle: Puzzle) -> None:
        if puzzle.waits:
            self.stage.mention(_("This one comes back on another day."))
        elif puzzle.demo:
            book = next(part for part in self.parts.values() if puzzle in part)
            self.stage.push(PuzzleScreen(self.stage, book, puzzle))


def _next_in(puzzles: list[Puzzle]) -> Puzzle | None:
    return next((one for one in puzzles if one.to_do), None)
