"""The commands that draw. Only they import pygame, and only when they run."""

import gc
import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from worm_race.commands.system import import_pygame
from worm_race.commands.values import new_match, write_out, writing
from worm_race.failure import BAD_USAGE, Failure
from worm_race.storage.files import home_folder
from worm_race.storage.home import Home
from worm_race.storage.loading import load
from worm_race.storage.settings_file import saved_settings
from worm_race.storage.stamp import SEEDED
from worm_race.words import _

if TYPE_CHECKING:
    from worm_race.engine.app import App
    from worm_race.screens.menu.screen import Menu


def menu(args: Namespace) -> int:
    open_window(lambda menu: None)
    return 0


def play(args: Namespace) -> int:
    match = new_match(args, people=True)
    import_pygame()
    from worm_race.screens.match.screen import play

    open_window(
        lambda menu: play(menu.app, match, "" if args.seed is None else SEEDED), args.phones
    )
    return 0


def open(args: Namespace) -> int:
    match = load(args.file)
    import_pygame()
    from worm_race.screens.menu.opening import open_file

    open_window(lambda menu: open_file(menu.app, Path(args.file), match), args.phones)
    return 0


def render(args: Namespace) -> int:
    match = load(args.file)
    if args.move is not None:
        if args.move > len(match.history):
            beyond = _("--move must be from 0 to {last} for this file.")
            raise Failure(beyond.format(last=len(match.history)), BAD_USAGE)
        match = match.until(args.move)
    out: Path = args.out
    with writing(out):
        if out.exists() and out.samefile(args.file):
            raise Failure(_("--out would overwrite the match file."), BAD_USAGE)
    import_pygame()
    from worm_race.screens.review.picture import png

    write_out(out, png(match, args.size, args.physics))
    return 0


def open_window(begin: Callable[["Menu"], None], phones: str | bool | None = None) -> None:
    """At the menu, or at whatever `begin` opens from it. `phones` is as `--phones` gives it."""
    import_pygame()
    from worm_race import workers
    from worm_race.engine.app import App
    from worm_race.engine.window import NoDisplay, Window
    from worm_race.screens.menu.running import run
    from worm_race.storage.reviewer import Reviewer

    try:
        window = Window(saved_settings())
    except NoDisplay:
        raise Failure(
            _(
                "There is no display to open a window on. "
                "These work without one: check, simulate, hint, render and demo --list or --export."
            )
        ) from None
    gc.freeze()  # or a frame would now and then wait 40 ms for a look at all that is imported
    worker, home = workers.Worker(), Home(home_folder())
    app = App(window.size, worker, home)
    try:
        if phones:
            begin = _with_phones(app, "" if phones is True else phones, begin)
        app.reviewer = Reviewer(home, worker)
        # The worker is then ready for the first move, and does not slow the first frame.
        run(app, lambda app: window.run(app, worker.start), begin)
    finally:
        if app.phones:
            app.phones.stop()
        if unsaved := home.finish():
            print(f"worm-race: {unsaved}", file=sys.stderr)
        window.close()
        workers.stop(worker)


def _with_phones(
    app: "App", address: str, begin: Callable[["Menu"], None]
) -> Callable[["Menu"], None]:
    """Start the server and print where to join. The match then opens with the code on show."""
    from worm_race.screens.dialogs.phones import listen
    from worm_race.screens.match.screen import MatchScreen

    print(listen(app, address).url, flush=True)

    def begin_and_invite(menu: "Menu") -> None:
        begin(menu)
        if isinstance(app.scene, MatchScreen):
            app.scene.invite()

    return begin_and_invite
