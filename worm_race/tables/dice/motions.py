"""What moves on the sheet while an event is shown."""

from games.dice import events
from games.dice.sheet import ROUND_GIFTS, Free, Token
from games.dice.state import Due, State
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import clamp, ease, middle
from worm_race.table.playback import EventMotion
from worm_race.tables.dice import layout
from worm_race.tables.dice.icons import draw_bonus
from worm_race.tables.dice.layout import CORNER
from worm_race.tables.dice.page import draw_mark


def draw_motion(page: Canvas, motion: EventMotion[State]) -> None:
    """Ink is drawn, and bonuses fly to their place."""

    def fly(bonus: Token | Free, start: complex, end: complex, progress: float) -> None:
        lift = 4 * progress * (1 - progress)
        draw_bonus(
            page,
            bonus,
            start + (end - start) * ease(progress) - 24j * lift,
            23 + round(4 * lift) * 3,
        )

    state = motion.after
    track = layout.round_place(state.round, state.rounds) + 13j - CORNER
    match motion.event:
        case events.Marked(mark=mark, cell=cell, source=Due(prize=prize, choices=choices)):
            [free] = [free for free in choices if free.zone is mark.zone]
            start, end = (
                layout.prize_place(prize) if prize else track,
                layout.cell_box(mark.zone, cell),
            )
            draw_mark(page, mark, cell, clamp((motion.progress - 0.6) / 0.4, 0, 1))
            if motion.progress < 0.7:
                fly(free, start, middle(end), motion.progress / 0.7)
        case events.Marked(mark=mark, cell=cell):
            draw_mark(page, mark, cell, motion.progress)
        case events.Kept(prize=prize) if isinstance(prize.bonus, Token):
            fly(prize.bonus, layout.prize_place(prize), layout.TOKENS[prize.bonus], motion.progress)
        case events.RoundBegan(round=number) if number in ROUND_GIFTS:
            fly(ROUND_GIFTS[number], track, layout.TOKENS[ROUND_GIFTS[number]], motion.progress)
