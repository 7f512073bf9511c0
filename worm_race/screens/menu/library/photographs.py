"""The photographs of saved matches, of which only the last few pages are kept."""

from collections import OrderedDict
from collections.abc import Hashable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from sprites.icons import icon
from sprites.palette import ACCENT, INK, WHITE
from worm_race.engine.app import App
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.photos import Photo, picture_size
from worm_race.screens.menu.emblems import draw_person
from worm_race.screens.menu.library import card
from worm_race.screens.menu.library.filters import Faces
from worm_race.screens.menu.match_picture import MatchPicture, chosen_for
from worm_race.storage.cups import stage_of
from worm_race.storage.library import Listing
from worm_race.tables.catalogue import ENTRIES
from worm_race.words import _
from worm_race.words.phrases import day

KEPT = 18


class Marks(NamedTuple):
    """What is stuck on a photograph."""

    faces: Faces
    copy: bool
    """Whether another file has the same match further on."""
    opens: bool
    """Whether a press opens it."""


class Photographs:
    """The maker of photographs of one size."""

    def __init__(self, app: App, size: tuple[float, float]) -> None:
        self._app, self._size = app, picture_size(*size)
        self.pictures: OrderedDict[Hashable, MatchPicture] = OrderedDict()

    def update(self, page: Sequence[Listing]) -> bool:
        """Work at one of their pictures, starting all before it ends any. False if all are made."""
        pictures = sorted(map(self._picture, page), key=lambda picture: picture.started)
        return any(picture.update() for picture in pictures)

    def photo(self, name: str, listing: Listing, marks: Marks) -> Photo:
        entry = ENTRIES[listing.start.game.name]
        where = entry.pictures.caption(chosen_for(listing.start)) or entry.title
        note = f"{day(listing.stamp.date)} · {where}"
        picture = partial(self._draw, listing, marks)
        return Photo(name=name, picture=picture, label=card.result(listing), note=note)

    def _picture(self, listing: Listing) -> MatchPicture:
        if (key := (listing.path, listing.progress)) not in self.pictures:
            self.pictures[key] = MatchPicture(self._app, listing, self._size)
        self.pictures.move_to_end(key)
        if len(self.pictures) > KEPT:
            self.pictures.popitem(last=False)
        return self.pictures[key]

    def _draw(self, listing: Listing, marks: Marks, canvas: Canvas, box: FRect) -> None:
        self._picture(listing).draw(canvas, middle(box))
        if stage := stage_of(listing.start, listing.stamp):  # a trophy would look like a win
            words = _("Stage {n} of {all}").format(n=stage[1] + 1, all=len(stage[0].stages))
            canvas.tag(
                words, middle(canvas.tag_box(words, 0).move_to(topright=box.topright)) - 4 + 4j
            )
        if marks.copy or listing.stamp.practice:
            words = _("An earlier copy") if marks.copy else _("Practice")
            canvas.tag(words, complex(*box.midtop) + (52j if stage else 20j))
        for number, person in enumerate(marks.faces.values()):
            at = complex(*box.bottomleft) + 18 + 34 * number - 15j
            canvas.disc(at, 18, WHITE)
            draw_person(person, canvas, at - 1j, 28)
        if marks.opens:
            at = complex(*box.bottomright) - 32 - 30j
            canvas.chrome("button", box_at(at, 54, 54), 24, ACCENT)
            canvas.stamp(icon(canvas.px(26), "play", INK), at + 1 - 1.5j)
