"""The card that tells of the chosen match: where it was played, by whom, and how it stands."""

from pygame import FRect

from games.head_start import head_starts
from games.look import look_of
from games.players import is_computer
from sprites import pieces
from sprites.icons import icon
from sprites.palette import PAINTS, PAPER, SAND, SOFT_INK, WALNUT, mix
from worm_race.engine.canvas import CENTRE, RIGHT, Canvas, Style
from worm_race.engine.geometry import middle
from worm_race.screens.menu.emblems import draw_person
from worm_race.screens.menu.library.filters import Faces
from worm_race.screens.menu.match_picture import chosen_for, details
from worm_race.storage.cups import stage_of
from worm_race.storage.library import Listing
from worm_race.tables.catalogue import ENTRIES
from worm_race.tables.cups import draw_trophy, stage_heading
from worm_race.words import _, ngettext
from worm_race.words.phrases import all_of, day
from worm_race.words.seats import player_name, seat_colours, seat_names

_SOFT = Style(17, SOFT_INK)


def draw_card(canvas: Canvas, box: FRect, listing: Listing, copy: bool, faces: Faces) -> None:
    """`copy` if another file has the same match further on."""
    start, stamp = listing.start, listing.stamp
    entry, room = ENTRIES[start.game.name], box.width - 16
    band = FRect(box.topleft, (box.width, 84))
    canvas.panel(band, entry.lid.colour if entry.lid else WALNUT, 14, lift=2)
    canvas.text(entry.title, middle(band) - 15j, Style(30, PAPER, bold=True), CENTRE, room)
    where = ", ".join(details(listing))
    canvas.text(where[:1].upper() + where[1:], middle(band) + 20j, Style(19, PAPER), CENTRE, room)
    when = f"{day(stamp.date)} {stamp.date.astimezone():%H:%M}"
    canvas.text(when, complex(box.centerx, band.bottom + 20), _SOFT, CENTRE, room)
    top = band.bottom + 36
    if stage := stage_of(start, stamp):
        draw_trophy(canvas, complex(box.left + 24, top + 24), 48)
        words = FRect(box.left + 54, top, box.width - 58, 48)
        canvas.paragraph(stage_heading(*stage), words, Style(18, bold=True))
        top += 50
    words = FRect(box.left, top, box.width, 56)
    canvas.paragraph(_standing(listing, copy), words, Style(22, bold=True), CENTRE)
    seats = sorted(range(len(start.seats)), key=lambda seat: stamp.places[seat : seat + 1])
    pitch = min(72, (box.bottom - words.bottom) / len(seats))
    for row, seat in enumerate(seats):
        line = FRect(box.left, words.bottom + pitch * row + 2, box.width, pitch - 4)
        _draw_seat(canvas, line, listing, seat, faces)


def result(listing: Listing) -> str:
    names = seat_names(listing.start)
    winners = [names[number - 1] for number in listing.stamp.winners]
    if not winners:
        return _("Not finished") if listing.progress.begun else _("Not begun")
    if len(names) == 1:
        return _("Finished")
    return ngettext("{who} won", "{who} shared the win", len(winners)).format(who=all_of(winners))


def _standing(listing: Listing, copy: bool) -> str:
    if copy:
        return _("{result} (an earlier copy)").format(result=result(listing))
    if listing.stamp.practice:
        return _("{result} (practice)").format(result=result(listing))
    return result(listing)


def _draw_seat(canvas: Canvas, box: FRect, listing: Listing, seat: int, faces: Faces) -> None:
    start, stamp, sitter = listing.start, listing.stamp, listing.start.seats[seat]
    paint = PAINTS[seat_colours(start.game.name, start.seats)[seat]]
    won = seat + 1 in stamp.winners and len(start.seats) > 1
    canvas.panel(box, mix(PAPER, paint.colour, 0.2) if won else mix(PAPER, SAND, 0.6), 14)
    at, size = complex(box.left + 34, box.centery), min(46, box.height - 14)
    entry, chosen = ENTRIES[start.game.name], {**chosen_for(start), **look_of(sitter.extras)}
    if entry.picks_colours:
        entry.pictures.draw_character(canvas.inset(at + 2j, size / 42), paint, chosen, 0)
    elif seat in faces:  # the seat's number would be read as its place
        draw_person(faces[seat], canvas, at + 2j, size)
    else:
        sign = "robot" if is_computer(start, seat) else "person"
        canvas.stamp(icon(canvas.px(size * 0.8), sign, paint.colour), at)
    end = complex(box.right - 12, box.centery)
    if stamp.scores:
        end -= canvas.text(str(stamp.scores[seat]), end, Style(24, bold=True), RIGHT) + 8
    if won:
        canvas.stamp(pieces.crown(canvas.px(34)), end - 17)
        end -= 40
    ahead = head_starts(start.options, len(start.seats))[seat]
    computer = is_computer(start, seat)
    notes = [player_name(sitter.player)] if computer else []
    if ahead:
        notes.append(_("Head start {n}").format(n=ahead))
    if stamp.had_hints(seat) and not computer:
        notes.append(_("with hints"))
    at, room = at + 34, (end - at).real - 36
    name = Style(20, bold=True, grows=False)
    canvas.text(seat_names(start)[seat], at - 10j * bool(notes), name, room=room)
    canvas.text(", ".join(notes), at + 11j, Style(16, SOFT_INK, grows=False), room=room)
