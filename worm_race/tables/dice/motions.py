"""What moves on a sheet while an event is shown."""

from games.dice import events
from games.dice.sheet import ROUND_GIFTS, Free, Token
from games.dice.state import Due, State
from sprites.palette import Paint
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import clamp, ease, middle
from worm_race.table.playback import EventMotion
from worm_race.tables.dice import printed
from worm_race.tables.dice.icons import draw_bonus
from worm_race.tables.dice.writing import draw_mark


def draw_motion(page: Canvas, motion: EventMotion[State], paint: Paint, track: complex) -> None:
    """The seat's pencil writes, and bonuses fly to their place. `track` is the round's gift's."""

    def fly(bonus: Token | Free, start: complex, end: complex, progress: float) -> None:
        lift = 4 * progress * (1 - progress)
        at = start + (end - start) * ease(progress) - 24j * lift
        draw_bonus(page, bonus, at, 23 + round(4 * lift) * 3)

    def draw_pencil(tip: complex) -> None:
        page.picture("sheets/pencil-shadow", tip, 3)
        page.picture(f"sheets/pencil-{paint.name}", tip, 3)

    match motion.event:
        case events.Marked(mark=mark, cell=cell, source=Due(prize=prize, choices=choices)):
            [free] = [free for free in choices if free.zone is mark.zone]
            start = printed.prize_place(prize) if prize else track
            draw_pencil(draw_mark(page, mark, cell, clamp((motion.progress - 0.5) / 0.5, 0, 1)))
            if motion.progress < 0.6:
                fly(free, start, middle(printed.cell_box(mark.zone, cell)), motion.progress / 0.6)
        case events.Marked(mark=mark, cell=cell):
            draw_pencil(draw_mark(page, mark, cell, motion.progress))
        case events.Kept(prize=prize) if isinstance(prize.bonus, Token):
            start, end = printed.prize_place(prize), printed.TOKENS[prize.bonus]
            fly(prize.bonus, start, end, motion.progress)
        case events.RoundBegan(round=number) if number in ROUND_GIFTS:
            fly(ROUND_GIFTS[number], track, printed.TOKENS[ROUND_GIFTS[number]], motion.progress)
