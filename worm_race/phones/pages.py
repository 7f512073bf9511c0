"""Pages as HTML, the pages that belong to no game, and the files that they may load."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

import jinja2
from PIL import Image

import sprites
from games.look import look_of
from sprites import dice, palette
from worm_race.engine.frame import Placement
from worm_race.engine.widgets import Button
from worm_race.phones.host import Host
from worm_race.table.prompt import Prompt
from worm_race.table.remote import Page, pictures
from worm_race.words import N_, _, speaking
from worm_race.words.seats import LONGEST_NAME

_OWN, _SPRITES = Path(__file__).with_name("page"), Path(sprites.__file__).parent
_PLAIN, _JOINING = "phones/page/page.html", "phones/page/joining.html"
FAREWELLS = {
    "put away": N_("The phones have been put away. Thanks for playing!"),
    "removed": N_("This phone has been removed. To come back, scan the new code."),
    "moved": N_("The game is open in another tab. To play here, reload this page."),
}


@cache
def _size(picture: str) -> complex:
    with Image.open(_SPRITES / "pictures" / f"{picture}.png") as image:
        return complex(*image.size)


_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(_OWN.parents[1]),
    autoescape=True,
    auto_reload=False,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals["size_of"] = _size
_TEMPLATES.filters["xy"] = lambda at: f"{at.real:.1f} {at.imag:.1f}"
_TEMPLATES.filters["rgb"] = lambda colour: "#" + bytes(colour).hex()


def files() -> dict[str, Path | str]:
    """All that the server may send, by name: a file, or the text itself.

    The templates are compiled now too, or the first page of each game would hold up a frame.
    """
    for name in _TEMPLATES.list_templates(["html"]):
        _TEMPLATES.get_template(name)
    art = [*(_SPRITES / "pictures").rglob("*.*g"), *(_SPRITES / "fonts").glob("*.ttf")]
    colours = _TEMPLATES.get_template("phones/page/colours.css")
    return {
        **{path.relative_to(_SPRITES).as_posix(): path for path in art},
        **{name: _OWN / name for name in ("page.css", "page.js")},
        "colours.css": colours.render(palette=palette, zones=dice.PAINTS),
    }


def shell(language: str, secret: str) -> str:
    """The empty page that the others are shown in. With no secret, it only says what to do."""
    with speaking(language):
        return _TEMPLATES.get_template("phones/page/shell.html").render(
            language=language,
            secret=secret,
            title=_("Worm Race"),
            unknown=_("This address is old or mistyped. Scan the code on the big screen."),
            lost=_("Looking for the table… If the game was restarted, scan its new code."),
        )


def render(page: Page, host: Host | None = None, seat: int | None = None) -> str:
    who = None if host is None or seat is None else _person(host, seat)
    buttons = {button.name: button for button in page.buttons}
    template = _TEMPLATES.get_template(page.template)
    return template.render(page.facts, page=page, pad=page.pad, buttons=buttons, who=who)


def farewell(why: str) -> str:
    return render(Page(_PLAIN, prompt=Prompt(_(FAREWELLS[why]))))


def between_games() -> Page:
    return Page(_PLAIN, prompt=Prompt(_("Watch the big screen"), _("The next game starts there.")))


def seated(leave: Callable[[], None]) -> Page:
    change = Button(name="leave", label=_("Change seat or name"), press=leave)
    prompt = Prompt(
        _("You are in!"), _("The game is started on the big screen."), controls=[change]
    )
    return Page(_PLAIN, prompt=prompt)


def joining(
    host: Host, vacant: list[int], sit: Callable[[int], None], name: str, clash: bool
) -> Page:
    if not vacant:
        hint = _(
            "On the big screen, open the menu and choose Join with a phone. "
            "For a computer's seat, then press To a phone."
        )
        return Page(_PLAIN, prompt=Prompt(_("No seat is free"), hint))
    prompt = Prompt(_("Type your name, and pick a seat"), host.entry.title)
    if clash:
        twice = _("More than one player is called {name}. Give each a different name.")
        prompt.alarm = twice.format(name=name)
    seats, buttons = [], []
    for seat in vacant:
        who = _person(host, seat) if seat < len(host.seats) else None
        note = _("instead of the computer") if who and seat not in host.people else ""
        label = host.names[seat] if who else _("A new seat")
        buttons.append(Button(name=f"seat {seat + 1}", label=label, press=partial(sit, seat)))
        seats.append((buttons[-1], who, note))
    facts = {"seats": seats, "name": name, "field": _("Your name"), "longest": LONGEST_NAME}
    return Page(_JOINING, facts, prompt, buttons)


def _person(host: Host, seat: int) -> tuple[str, str, list[Placement]]:
    """A seat's name, colour and face."""
    colour, chosen = host.colours[seat], {**host.chosen, **look_of(host.seats[seat].extras)}
    draw = partial(host.entry.pictures.draw_face, paint=palette.PAINTS[colour], chosen=chosen)
    return host.names[seat], colour, pictures(draw)
