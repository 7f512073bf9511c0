"""`demo`: show, list or export the rules demos."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path

from games.catalogue import GAMES
from games.demo import Demo, Script, demo_of
from games.faults import Fault
from worm_race.commands.show import open_window
from worm_race.commands.system import import_pygame
from worm_race.commands.values import MODES, write_out, writing
from worm_race.failure import BAD_USAGE, Failure
from worm_race.screens.demos import builtin
from worm_race.storage.loading import Refused, load
from worm_race.words import _
from worm_race.words.faults import explain
from worm_race.words.phrases import one_of, printable

Chosen = dict[tuple[str, str], tuple[Script, Callable[[], Demo]]]
"""For a game and a name, the script and the way to load the whole demo."""


def demo(args: Namespace) -> int:
    game = args.game.strip().lower() if args.game else None
    own = game is not None and game not in GAMES
    chosen = _own(args.game, args.rule) if own else _built_in(game, args.rule)
    if args.list:
        for (of, name), (script, _load) in chosen.items():
            title = printable(script.title) if own else _(script.title)
            print(f"{of:<6}{printable(name):<12} {title}")
    if args.export:
        _export(chosen, args.export)
    if not (args.list or args.export):
        _show(chosen, own, one=own or bool(args.rule), mode=args.mode)
    return 0


def _built_in(game: str | None, rule: str | None) -> Chosen:
    if game and not builtin.scripts(game):
        raise Failure(_("This game has no demos."))
    chosen: Chosen = {
        (of, name): (script, partial(builtin.load, of, name))
        for of in ([game] if game else GAMES)
        for name, script in builtin.scripts(of).items()
        if rule is None or name == rule.strip().lower()
    }
    if game and rule is not None and not chosen:
        wrong = _("There is no demo called '{rule}'. Choose {names}.")
        names = one_of(builtin.scripts(game))
        raise Failure(wrong.format(rule=printable(rule), names=names), BAD_USAGE)
    return chosen


def _own(file: str, rule: str | None) -> Chosen:
    path = Path(file)
    if rule is not None or not (path.suffix or path.exists()):
        wrong = _("'{name}' is neither a game nor a demo file. The games are: {known}.")
        raise Failure(wrong.format(name=printable(file), known=", ".join(GAMES)), BAD_USAGE)
    match = load(file)
    import_pygame()
    from worm_race.screens.demos.playback import check_places

    try:
        whole = demo_of(match)
        check_places(whole)
    except Fault as fault:
        raise Refused(file, explain(fault)) from None
    return {(match.game.name, path.stem): (whole.script, lambda: whole)}


def _export(chosen: Chosen, folder: Path) -> None:
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    import_pygame()
    from worm_race.screens.demos.export import gif

    for (game, name), (_script, load_demo) in chosen.items():
        path, film = folder / f"{game}-{name}.gif", gif(load_demo())
        write_out(path, film)
        print(printable(str(path)), flush=True)


def _show(chosen: Chosen, own: bool, one: bool, mode: str | None) -> None:
    import_pygame()
    from worm_race.screens.demos.player import Mode
    from worm_race.screens.demos.screen import DemoScreen
    from worm_race.screens.menu.screen import Menu

    (game, name), (_script, load_demo) = next(iter(chosen.items()))

    def begin(menu: Menu) -> None:
        menu.navigator.learn(game)
        if one or mode:
            how = Mode(mode or MODES[0])
            menu.app.push(DemoScreen(menu.app, load_demo(), "" if own else name, how))

    open_window(begin)
