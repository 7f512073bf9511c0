"""People's own demos: the ways into the recorder, and the dialog for one that is saved."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from games import matchfile
from games.demo import demo_of
from games.faults import BadFile
from games.look import only_look
from games.match import Match, new_seed
from sprites.palette import SAND, SOFT_INK
from worm_race.engine.app import App
from worm_race.engine.canvas import CENTRE, LEFT, RIGHT, Canvas, Style
from worm_race.engine.dialog import Behind, Dialog, MenuDialog, MenuItem
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, Token, place_row
from worm_race.screens.demos.gif_dialog import GifDialog
from worm_race.screens.demos.playback import check_places
from worm_race.screens.demos.player import Mode
from worm_race.screens.demos.recorder.recording import Recording
from worm_race.screens.demos.recorder.screen import Recorder
from worm_race.screens.demos.screen import DemoScreen
from worm_race.screens.demos.teacher import for_a_teacher
from worm_race.storage.courses import unused_name
from worm_race.storage.demos import OwnDemo, export, fresh_name
from worm_race.storage.files import export_folder
from worm_race.tables.catalogue import ENTRIES
from worm_race.words import N_, _, ngettext
from worm_race.words.faults import cant_write, explain
from worm_race.words.phrases import name_key, printable

_ROW, _TOP, _MARGIN = 96, 116, 32
_WAYS = {
    "watch": ("play", N_("Watch"), N_("It plays by itself.")),
    "present": ("easel", N_("Present to a class"), N_("Large words, and one step at each press.")),
    "race": ("flag", N_("Race from here"), N_("Play a real race from where it begins.")),
    "change": ("pencil", N_("Change"), N_("Its title, captions, marks and steps.")),
    "file": ("page", N_("Export as a demo file"), N_("To open in Worm Race on another computer.")),
    "gif": ("film", N_("Export as a GIF"), N_("A moving picture for slides or a web page.")),
}
"""Each button's sign, label and note."""


def record(app: App, match: Match) -> None:
    """Make a demo that begins where a match stands, or go on with one that was left unfinished."""
    game, behind = match.game.name, app.scene.draw
    others = app.home.demos.saved(game)
    title = unused_name(_("My demo {n}"), {name_key(one.demo.script.title) for one in others})
    recording = Recording(fresh_name(game), for_a_teacher(match), title, len(match.history))
    begin = partial(_open_recorder, app, behind, recording, resumed=False)
    if not (others and (draft := others[0]).is_draft):
        begin()
        return
    go_on = _("Go on with “{title}”").format(title=printable(draft.demo.script.title))
    items = [
        MenuItem("new", _("Start a new one here"), begin),
        MenuItem("go on", go_on, partial(change, app, behind, draft)),
    ]
    app.push(MenuDialog(app, behind, _("You have an unfinished demo"), items))


def change(app: App, behind: Behind, own: OwnDemo) -> None:
    """Open a demo in the recorder: its draft, if it has one."""
    own = next((one for one in app.home.demos.drafts() if one.path.name == own.path.name), own)
    demo, end = own.demo, own.demo.passages[-1].end
    match, script = for_a_teacher(demo.match.until(end)), demo.script
    recording = Recording(own.path.name, match, script.title, end, [*demo.passages], script.rule)
    _open_recorder(app, behind, recording, resumed=own.is_draft)


def take_in(app: App, path: Path, match: Match) -> None:
    """Keep a demo from a file that was dropped on the window, unless it is here already."""
    try:
        check_places(demo := demo_of(match))
        known = app.home.demos.saved(game := match.game.name)
        file = matchfile.encode(match)
        same = (one for one in known if matchfile.encode(one.demo.match) == file)
        own = next(same, None) or app.home.demos.save(fresh_name(game), demo)
    except BadFile as fault:
        app.tell(f"{printable(str(path))}: {explain(fault)}")
    except OSError as error:
        app.tell(cant_write(app.home.folder, error))
    else:
        app.push(OwnDemoDialog(app, app.scene.draw, own))


def _open_recorder(app: App, behind: Behind, recording: Recording, resumed: bool) -> None:
    def show(own: OwnDemo) -> None:
        app.push(OwnDemoDialog(app, behind, own))

    app.push(Recorder(app, recording, resumed, show))


class OwnDemoDialog(Dialog):
    """All that can be done with an own demo."""

    stage: App

    def __init__(self, stage: App, behind: Behind, own: OwnDemo) -> None:
        super().__init__(stage, behind)
        self._own, self._demo = own, own.demo
        self.size = (980, _TOP + _ROW * -(-len(self._tokens()) // 2) + 88)

    def title(self) -> str:
        return printable(self._demo.script.title)

    def targets(self) -> list[Target]:
        box, tokens = self.box, self._tokens()
        pitch = (box.width - 2 * _MARGIN + 12) / 2
        for number, token in enumerate(tokens, spare := len(tokens) % 2):
            row, column = divmod(number, 2)
            corner = box.left + _MARGIN + pitch * column, box.top + _TOP + _ROW * row
            token.box, token.letters = FRect(corner, (pitch - 12, _ROW - 12)), 22
        tokens[0].box.union_ip(tokens[0].box.move(-pitch * spare, 0))
        tokens[0].main = True
        close = Button(name="close", label=_("Back"), press=self.back, colour=SAND)
        delete = Button(name="delete", label=_("Delete"), press=self._ask_to_delete, colour=SAND)
        place_row(self.stage.canvas, [close], complex(*box.bottomleft) + _MARGIN - 50j, LEFT)
        place_row(self.stage.canvas, [delete], complex(*box.bottomright) - _MARGIN - 50j, RIGHT)
        return [*tokens, close, delete]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        count = len(self._demo.passages)
        saved = ngettext(
            "{n} step. It is saved in Learn.", "{n} steps. It is saved in Learn.", count
        )
        draft = ngettext(
            "{n} step so far. It is not finished.", "{n} steps so far. It is not finished.", count
        )
        words = (draft if self._own.is_draft else saved).format(n=count)
        canvas.text(words, complex(*self.box.midtop) + 86j, Style(19, SOFT_INK), CENTRE, 800)

    def _tokens(self) -> list[Token]:
        """The likeliest first."""
        tokens = [
            _token("watch", partial(self._show, Mode.WATCH)),
            _token("present", partial(self._show, Mode.PRESENT)),
        ]
        if self.stage.race_from and ENTRIES[self._demo.match.game.name].free_table:
            tokens.append(_token("race", self._race))
        change = _token("change", self._change)
        if self._own.is_draft:
            change.label, change.note = _("Go on recording"), _("Add steps, and save it.")
            tokens.insert(0, change)
        elif all(step.lay is None for step in self._demo.script.steps):  # it records no editor
            tokens.append(change)
        return [*tokens, _token("file", self._export_file), _token("gif", self._export_gif)]

    def _show(self, mode: Mode) -> None:
        self.stage.push(DemoScreen(self.stage, self._demo, mode=mode))

    def _race(self) -> None:
        assert self.stage.race_from
        start = self._demo.match.until(self._demo.passages[0].start)
        start.seed, start.extras = new_seed(), only_look(start.extras)
        self.stage.race_from(start)

    def _change(self) -> None:
        self.back()
        change(self.stage, self.behind, self._own)

    def _export_file(self) -> None:
        self._export(".json", matchfile.encode(self._demo.match))

    def _export_gif(self) -> None:
        self.stage.push(
            GifDialog(self.stage, self.behind, self._demo, partial(self._export, ".gif"))
        )

    def _export(self, suffix: str, data: bytes) -> None:
        folder = export_folder(self.stage.home.folder)
        with self.stage.writing_to(folder):
            path = export(self._demo, data, suffix, folder)
            self.stage.tell(_("A copy is in {path}.").format(path=printable(str(path))))

    def _ask_to_delete(self) -> None:
        items = [
            MenuItem("keep", _("Keep it"), lambda: None),
            MenuItem("delete it", _("Delete"), self._delete),
        ]
        self.stage.push(MenuDialog(self.stage, self.behind, _("Delete this demo?"), items))

    def _delete(self) -> None:
        demos = self.stage.home.demos
        with self.stage.writing_to(demos.bin):
            demos.delete(self._own)
            self.back()
            where = printable(str(demos.bin))
            self.stage.mention(_("It is set aside in {path}.").format(path=where))


def _token(name: str, press: Callable[[], None]) -> Token:
    sign, label, note = _WAYS[name]
    return Token(name=name, sign=sign, label=_(label), note=_(note), press=press)
