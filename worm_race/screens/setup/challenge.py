"""The challenges that set-up offers: today's, a new code, or one that is typed."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from games.challenge import KEY, new_code, read_code
from games.contract import AnyGame
from games.faults import BadSetup
from games.match import HUMAN, Match
from sprites.icons import icon
from sprites.palette import ALARM, PAPER, SOFT_INK, Colour
from worm_race.engine.app import App
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.dialog import Behind, Dialog
from worm_race.engine.field import Field
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.intents import Confirm, Intent
from worm_race.engine.keyboard import pasted
from worm_race.engine.photos import Photo
from worm_race.engine.targets import Target
from worm_race.engine.tilted import Tilted
from worm_race.engine.widgets import Token
from worm_race.screens.setup.lineup import Lineup
from worm_race.storage.challenges import open_try
from worm_race.storage.library import Listing
from worm_race.storage.stamp import today
from worm_race.tables.challenges import LEAF, TICKET, draw_leaf, draw_ticket
from worm_race.words import N_, _
from worm_race.words.challenges import code_from
from worm_race.words.faults import explain
from worm_race.words.phrases import printable

_GROUND: Colour = (58, 44, 112)
_LONGEST_LINE = 300


class Challenges:
    """Set-up's choice of a code. While there is one, a single seat is at the table."""

    def __init__(self, app: App, behind: Behind, lineup: Lineup) -> None:
        self._app, self._behind, self._lineup = app, behind, lineup
        self.code, self._new, self._typed = "", new_code(), ""
        self._asked, self._tries = ("", ""), list[Listing]()

    def choose(self, code: str) -> None:
        """None, if it is empty."""
        self.code = code
        if code not in ("", self._new, today().isoformat()):
            self._typed = code
        self._lineup.play_alone(bool(code))

    def photos(self) -> list[Photo]:
        day, new, typed = today().isoformat(), self._new, self._typed
        photos = [
            Photo(name="today", label=_("Today's dice"), picture=_draw_today, apart=True),
            Photo(name="new code", label=_("New code"), picture=partial(_draw_code, new, "again")),
            Photo(
                name="typed code",
                label=_("Type a code"),
                picture=partial(_draw_code, typed, "pencil"),
            ),
        ]
        for photo, code in zip(photos, (day, new, typed), strict=True):
            photo.chosen = photo.ticked = bool(code) and code == self.code
        photos[0].press = partial(self.choose, day)
        photos[1].press, photos[2].press = self._choose_anew, self._ask
        return photos

    def advice(self, game: AnyGame) -> str:
        """Whether a start now would count."""
        [seat] = self._lineup.seats
        if seat.player != HUMAN:
            return _("Once a computer has shown these dice, everyone's try at them is practice.")
        if self._asked != (asked := (self.code, seat.name)):
            self._asked = asked
            self._tries = self._app.home.library.tries(Match(game, [seat], {KEY: self.code}))
        if open_try(self._tries):
            return _("Your first try is waiting for you. It counts as far as it gets.")
        if self._tries:
            return _("These dice have been seen here already, so a try is practice.")
        return _("For one player. Everyone who plays this code meets the same dice.")

    def _choose_anew(self) -> None:
        self._new = new_code() if self.code == self._new else self._new
        self.choose(self._new)

    def _ask(self) -> None:
        self._app.push(dialog := CodeDialog(self._app, self._behind, self._typed, self.choose))
        dialog.begin()


class CodeDialog(Dialog):
    """The dialog in which a code, or a friend's whole line, is typed or pasted."""

    stage: App
    heading = N_("Type a code")
    size = (720, 372)

    def __init__(
        self, stage: App, behind: Behind, text: str, choose: Callable[[str], None]
    ) -> None:
        super().__init__(stage, behind)
        self.text, self._choose = text, choose

    def begin(self) -> None:
        """With a keyboard at hand, typing needs no click first."""
        if self.stage.has_a_keyboard:
            self._field().begin()

    def intercept(self, intent: Intent) -> bool:
        """Enter after typing is enough."""
        done = isinstance(intent, Confirm) and bool(self.stage.input.editing) and not self.trouble
        if done:
            self._done()
        return done

    @property
    def trouble(self) -> str:
        """Why what is typed is no code, if it is not."""
        try:
            read_code(self.text)
        except BadSetup as fault:
            return explain(fault)
        return ""

    def targets(self) -> list[Target]:
        top = complex(*self.box.midtop)
        paste = Token(name="paste", sign="page", label=_("Paste"), press=self._paste)
        cancel = Token(name="close", label=_("Cancel"), press=self.back)
        done = Token(name="done", sign="tick", label=_("Use this code"), press=self._done)
        done.main, done.enabled = True, not self.trouble
        paste.box = box_at(top + 220 + 178j, 190, 58)
        cancel.box, done.box = box_at(top - 205 + 308j, 220, 62), box_at(top + 120 + 308j, 390, 62)
        return [self._field(), paste, cancel, done]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        top = complex(*self.box.midtop)
        advice = _("Everyone who plays a code meets the same dice.")
        canvas.paragraph(advice, box_at(top + 114j, 640, 50), Style(21, bold=True), CENTRE)
        trouble = self.text.strip() and self.trouble
        words = trouble or _("You can paste your friend's whole message.")
        style = Style(18, ALARM if trouble else SOFT_INK)
        canvas.paragraph(words, box_at(top + 242j, 640, 52), style, CENTRE)

    def _field(self) -> Field:
        return Field(
            name="code",
            box=box_at(complex(*self.box.midtop) - 102 + 178j, 426, 58),
            stage=self.stage,
            text=self.text,
            blank=_("A code, like K7M-2QX"),
            longest=_LONGEST_LINE,
            change=self._change,
            suggested=True,
            code=True,
            wrong=bool(self.text.strip() and self.trouble),
        )

    def _change(self, text: str) -> None:
        self.text = printable(code_from(text), 60)

    def _paste(self) -> None:
        self._change(pasted() or self.text)

    def _done(self) -> None:
        self.back()
        self._choose(read_code(self.text))


def _draw_today(canvas: Canvas, box: FRect) -> None:
    canvas.block(box, _GROUND)
    draw_leaf(Tilted(canvas, middle(box) + 2j, -4, 0.86 * box.height / LEAF[1]), today())


def _draw_code(code: str, sign: str, canvas: Canvas, box: FRect) -> None:
    canvas.block(box, _GROUND)
    draw_ticket(
        Tilted(canvas, middle(box) - 17j, -5, 0.92 * box.width / TICKET[0]), code or "? ? ?"
    )
    canvas.stamp(icon(canvas.px(28), sign, PAPER), complex(*box.midbottom) - 22j)
