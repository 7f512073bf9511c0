"""Listing the stages of a cup of one's own."""

from collections.abc import Hashable, Mapping
from functools import partial

from games.cup import LENGTHS, CupStage
from sprites.palette import FELT, PAPER, SOFT_INK
from worm_race.engine.canvas import CENTRE, RIGHT, Canvas, Style
from worm_race.engine.dialog import Behind, Dialog
from worm_race.engine.geometry import box_at
from worm_race.engine.pages import Pages
from worm_race.engine.photos import PHOTO, Photo, place_photos
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, place_row
from worm_race.tables.cups import OWN, cup_title, draw_stage, stage_title
from worm_race.words import _

_OFFERS, _LIST, _ROOM = 212j, 462j, 1180  # from the top of the dialog


class StagesDialog(Dialog):
    """The dialog in which a click adds a stage to the list, or takes one off it, in place."""

    size = (1240, 680)

    def __init__(
        self, stage: Stage, behind: Behind, offered: Mapping[str, CupStage], listed: list[str]
    ) -> None:
        super().__init__(stage, behind)
        self._offered, self._listed, self._pages = offered, listed, Pages(LENGTHS[-1])

    def title(self) -> str:
        return cup_title(OWN)

    @property
    def input_context(self) -> Hashable:
        return len(self._listed)

    def targets(self) -> list[Target]:
        canvas, top, listed = self.stage.canvas, complex(*self.box.midtop), self._listed
        offers = [self._photo(name, name) for _number, name in self._pages.of(list(self._offered))]
        for photo in offers:
            photo.press, photo.guarded = partial(listed.append, photo.name), False
            photo.enabled = len(listed) < LENGTHS[-1]
        stages = [self._photo(f"stage {n}", name) for n, name in enumerate(listed, 1)]
        for index, photo in enumerate(stages):
            photo.press, photo.label = partial(listed.pop, index), f"{index + 1}. {photo.label}"
        place_photos(offers, top + _OFFERS, _ROOM)
        place_photos(stages, top + _LIST, _ROOM - 20)
        done = Button(name="close", label=_("Done"), press=self.back, main=True)
        place_row(canvas, [done], complex(*self.box.bottomright) - 30 - 50j, RIGHT)
        return [*offers, *self._pages.buttons(canvas, self._pager), *stages, done]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        top, style = complex(*self.box.midtop), Style(19, SOFT_INK)
        advice = _("Click a picture to add it. A cup has {least} to {most} stages.")
        advice = advice.format(least=LENGTHS[0], most=LENGTHS[-1])
        canvas.text(advice, top + 94j, style, CENTRE, _ROOM)
        canvas.panel(box_at(top + _LIST, _ROOM + 10, PHOTO[1] + 24), FELT, 18)
        if self._listed:
            canvas.text(_("Click a stage to take it off the list."), top + 586j, style, CENTRE, 800)
        else:
            canvas.text(_("Your stages will lie here."), top + _LIST, Style(22, PAPER), CENTRE, 800)
        self._pages.draw(canvas, self._pager)

    @property
    def _pager(self) -> complex:
        return complex(*self.box.midtop) + 332j

    def _photo(self, name: str, offer: str) -> Photo:
        stage = self._offered[offer]
        return Photo(name=name, picture=partial(draw_stage, stage), label=stage_title(stage))
