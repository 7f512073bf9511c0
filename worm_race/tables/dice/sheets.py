"""The seats' sheets as far as they have been shown. Several may be written on at once."""

from collections.abc import Hashable

from games.dice import events
from games.dice.sheet import Sheet
from games.dice.state import State
from worm_race.engine.canvas import Canvas
from worm_race.table.playback import DraftPlayback, EventMotion, Playback
from worm_race.table.roster import Roster
from worm_race.tables.dice import page
from worm_race.tables.dice.layout import Layout
from worm_race.tables.dice.motions import draw_motion
from worm_race.tables.dice.writing import draw_written


def same_picks(a: State, b: State) -> bool:
    """Whether both are in the picking from one turn's platter."""
    return a.passive and b.passive and (a.round, a.active) == (b.round, b.active)


class Sheets:
    """Each seat's sheet: from the match's playback, or from its own draft's while all pick."""

    def __init__(self, playback: Playback[State], roster: Roster) -> None:
        self._playback, self._roster = playback, roster
        self.earlier = list(playback.shown.sheets)
        """Each before its seat's latest turn, so that what that did can be looked at."""
        self._part: Hashable = None

    def __getitem__(self, seat: int) -> Sheet:
        """A mark is not on it until the pencil has finished."""
        own, motion = self._beside(seat, self._playback.shown), self.motion(seat)
        if motion and isinstance(motion.event, events.Marked):
            return motion.before.sheets[seat]
        if own:
            return (motion.after if motion else own.view).sheets[seat]
        return self._playback.shown.sheets[seat]

    def motion(self, seat: int) -> EventMotion[State] | None:
        """What is happening on it."""
        if own := self._beside(seat, self._playback.shown):
            return own.motion
        motion = self._playback.motion
        for_all = motion and isinstance(motion.event, events.RoundBegan)
        return motion if motion and (for_all or motion.before.seat == seat) else None

    def has_shown(self, motion: EventMotion[State]) -> bool:
        """Whether it is of a pick that was seen as it was drafted."""
        own = self._beside(motion.before.seat, motion.before)
        return bool(
            own and motion is not own.motion and type(motion.event) is not events.RoundBegan
        )

    def update(self) -> None:
        motion = self._playback.motion
        start = motion.before if motion else self._playback.view
        if self._part != (part := (start.round, start.active, start.passive)):
            self._part = part
            for seat, sheet in enumerate(start.sheets):
                if seat == start.seat or (start.passive and seat != start.active):
                    self.earlier[seat] = sheet

    def draw(self, table: Canvas, layout: Layout) -> None:
        for seat, place in enumerate(layout.pages):
            paper, sheet = place.canvas(table), self[seat]
            page.draw_blank(paper, self._roster.name(seat), self._roster.paints[seat])
            page.draw_tokens(paper, sheet)
            draw_written(paper, sheet, self.earlier[seat])
            writing = (motion := self.motion(seat)) and isinstance(motion.event, events.Marked)
            if place.scale == 1 and not writing:
                paper.picture(
                    f"sheets/pencil-{self._roster.paints[seat].name}", 140 - 12j, 3, turn=48
                )

    def draw_motions(self, table: Canvas, layout: Layout) -> None:
        for seat, place in enumerate(layout.pages):
            if motion := self.motion(seat):
                gift = place.to_page(layout.round(motion.after.round, motion.after.rounds) + 11j)
                draw_motion(place.canvas(table), motion, self._roster.paints[seat], gift)

    def _beside(self, seat: int, state: State) -> DraftPlayback[State] | None:
        own = self._playback.beside(seat)
        return own if own and same_picks(own.view, state) else None
