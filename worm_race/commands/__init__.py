"""The command line: which commands there are, and their flags."""

import argparse
from collections.abc import Sequence
from pkgutil import resolve_name
from typing import NoReturn

from games.catalogue import GAMES
from games.match import SEEDS
from worm_race import __version__
from worm_race.commands.system import system_language
from worm_race.commands.values import (
    MODES,
    address,
    file,
    files,
    option,
    path,
    players,
    size,
    whole,
)
from worm_race.failure import BAD_USAGE, Failure
from worm_race.storage.settings_file import saved_language
from worm_race.words import LANGUAGES, _, use_language
from worm_race.words.phrases import printable


class _Parser(argparse.ArgumentParser):
    """A parser whose errors are failures, like any other."""

    def error(self, message: str) -> NoReturn:
        advice = _("{message} (see '{command} --help')")
        raise Failure(advice.format(message=printable(message), command=self.prog), BAD_USAGE)


def run(arguments: Sequence[str]) -> int:
    # The language comes first, since the help is written in it.
    early = _Parser(prog="worm-race", add_help=False, allow_abbrev=False)
    early.add_argument("--lang", choices=LANGUAGES)
    vars(argparse)["_"] = lambda text: text and _(text)  # it asks the system's gettext otherwise
    use_language(saved_language() or system_language())
    if asked := early.parse_known_args(arguments)[0].lang:
        use_language(asked)
    args = _parser().parse_args(arguments)
    status: int = resolve_name(f"{__name__}.{args.command}")(args)  # only that one is imported
    return status


def _parser() -> _Parser:
    everywhere = _Parser(add_help=False)
    everywhere.add_argument("--version", action="version", version=f"worm-race {__version__}")
    everywhere.add_argument(
        "--lang",
        choices=LANGUAGES,
        help=_("the language; by default the saved one, or the system's"),
    )
    parser = _Parser(
        prog="worm-race",
        description=_("Tabletop games at one computer. With no command, opens the menu."),
        parents=[everywhere],
        allow_abbrev=False,
    )
    parser.set_defaults(command="show:menu")
    commands = parser.add_subparsers(title=_("commands"), metavar="COMMAND")

    def add(command: str, summary: str) -> _Parser:
        sub = commands.add_parser(
            command.partition(":")[2],
            help=summary,
            description=summary,
            parents=[everywhere],
            allow_abbrev=False,
        )
        sub.set_defaults(command=command)
        return sub

    sub = add("show:play", _("go straight into a match"))
    _add_setup(sub, _("a player for each seat, like human,easy,easy"), required=False)
    _add_phones(sub)

    sub = add("show:open", _("resume an unfinished match, or replay a finished one"))
    sub.add_argument("file", type=file, metavar="FILE", help=_("a match file"))
    _add_phones(sub)

    sub = add("demo:demo", _("show, list or export the rules demos"))
    sub.add_argument(
        "game", nargs="?", metavar="GAME", help=_("a game, or the path of your own demo file")
    )
    sub.add_argument("rule", nargs="?", metavar="RULE", help=_("one of its demos, by name"))
    sub.add_argument("--mode", choices=MODES, help=_("how to show it; by default watch"))
    sub.add_argument("--list", action="store_true", help=_("print their names"))
    sub.add_argument("--export", type=path, metavar="DIR", help=_("write each there as a GIF"))

    _add_files(add("check:check", _("replay match files through the rules")))
    _add_files(add("review:review", _("split each seat's result into luck and mistakes")))

    sub = add("simulate:simulate", _("let computer players play each other"))
    _add_setup(sub, _("a computer player for each seat, like easy,easy,random"), required=True)
    sub.add_argument(
        "--games", type=whole(1, 10**9), required=True, metavar="N", help=_("how many to play")
    )
    sub.add_argument(
        "--jobs", type=whole(1, 1024), default=1, metavar="N", help=_("processes to play them in")
    )
    sub.add_argument(
        "--out", type=path, metavar="DIR", help=_("write each game there as a match file")
    )
    sub.add_argument("--json", action="store_true", help=_("the results as JSON"))

    sub = add("hint:hint", _("say what the strongest computer player would do"))
    sub.add_argument("file", type=file, metavar="FILE", help=_("a match file"))
    sub.add_argument(
        "--seat", type=whole(1, 10**9), required=True, metavar="N", help=_("whose move")
    )
    sub.add_argument(
        "--seed", type=whole(0, SEEDS - 1), metavar="N", help=_("in place of the file's own")
    )
    sub.add_argument("--json", action="store_true", help=_("the hint as JSON"))

    sub = add("show:render", _("draw a position of a match file"))
    sub.add_argument("file", type=file, metavar="FILE", help=_("a match file"))
    sub.add_argument(
        "--out", type=path, required=True, metavar="PNG", help=_("the picture to write")
    )
    sub.add_argument(
        "--move", type=whole(0, 10**9), metavar="N", help=_("after this move; by default the last")
    )
    sub.add_argument(
        "--size", type=size, default=(1600, 900), metavar="WxH", help=_("by default 1600x900")
    )
    sub.add_argument("--physics", action="store_true", help=_("draw the bodies and joints over it"))
    return parser


def _add_files(sub: _Parser) -> None:
    sub.add_argument("files", nargs="+", type=files, metavar="FILE", help=_("a match file"))
    sub.add_argument("--json", action="store_true", help=_("one line of JSON for each file"))


def _add_phones(sub: _Parser) -> None:
    sub.add_argument(
        "--phones",
        type=address,
        nargs="?",
        const=True,
        metavar="ADDRESS",
        help=_("let phones join, at this address of this computer or at its private one"),
    )


def _add_setup(sub: _Parser, about_seats: str, required: bool) -> None:
    sub.add_argument("game", metavar="GAME", help=", ".join(GAMES))
    sub.add_argument("--seats", type=players, required=required, metavar="LIST", help=about_seats)
    sub.add_argument(
        "--seed", type=whole(0, SEEDS - 1), metavar="N", help=_("fixes all that is left to chance")
    )
    sub.add_argument(
        "--option",
        type=option,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help=_("one of the game's options"),
    )
