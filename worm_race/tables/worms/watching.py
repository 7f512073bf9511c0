"""What the event that is being shown does to the board and the dice."""

import math

from games.worms import events
from games.worms.moves import Face
from games.worms.race import Phase, View
from games.worms.table import SEGMENTS
from worm_race.engine.geometry import ease
from worm_race.table.playback import CELEBRATION, EventMotion, Playback
from worm_race.tables.worms import reveal
from worm_race.tables.worms.board import Board
from worm_race.tables.worms.strip import Aim
from worm_race.tables.worms.turn import QUICKLY


def lay(board: Board, playback: Playback[View]) -> None:
    """A computer's pieces are moved as a person's are."""
    table, pace = playback.shown.race.table, QUICKLY
    match playback.motion:
        case EventMotion(events.Stepped(seat) | events.Reversed(seat)) as motion:
            table, pace = motion.after.race.table, motion.seconds
            board.gloves.crawler = seat
        case EventMotion(events.Swung(seat, pin)):
            board.gloves.pinning = seat, table.line.post(pin)
            board.gloves.pulls = True
    board.lay(table, pace, swing(playback))


def swing(playback: Playback[View]) -> Aim | None:
    match playback.motion:
        case EventMotion(events.Swung(pin=pin, degrees=degrees), progress=progress):
            return Aim(playback.shown.race.table, pin, degrees * ease(progress, 0.15, 0.75))
    return None


def reveal_time(playback: Playback[View]) -> float | None:
    """Seconds into the reveal at normal speed, while there is one."""
    match playback.motion:
        case EventMotion(events.Revealed(), progress=progress):
            return progress * reveal.SECONDS
    return None


def open_bids(playback: Playback[View]) -> tuple[Face, ...]:
    """Empty while the cups are down."""
    match playback.motion:
        case EventMotion(events.Revealed(bids), progress=progress):
            return bids if progress * reveal.SECONDS > reveal.LIFT else ()
    race = playback.shown.race
    return () if race.phase is Phase.BID else race.bids


def dance(playback: Playback[View]) -> list[list[float]]:
    """The height of each seat's segments, as waves run down a winner."""
    if not (outcome := playback.outcome):
        return []
    time = playback.celebrated
    spirit = 0.6 * min(1, time * 4, max(0, CELEBRATION - time))
    wave = [spirit * max(0, math.sin(9 * time - 0.8 * i)) for i in range(SEGMENTS)]
    return [
        wave if seat in outcome.winners else [0] * SEGMENTS for seat in playback.view.race.seats
    ]
