"""What a demo's step is about, as a part of the table."""

from pygame import FRect

from games.demo import Demo, Passage
from worm_race.engine.geometry import union
from worm_race.table.screen import TableScreen
from worm_race.table.teaching import Action, Teachable


def subject(screen: TableScreen, demo: Demo, passage: Passage, acted: bool) -> FRect | None:
    """It is what the step zooms to. Or it is what the step points at, and where its moves happen.

    Once they are `acted`, what they were made with is left out. None if nothing stands out.
    """
    table, step = screen.table, passage.step
    assert isinstance(table, Teachable)
    places = table.places()
    named = step.zoom or (*step.point, step.hover)
    boxes = [table.surroundings(places[name]) for name in named if name in places]
    if not step.zoom:
        results, means = _action(table, demo, passage)
        boxes += results
        # The camera must not move from under a hand that stays on the table.
        weighing = passage.refused.seat if passage.refused else _hovering(screen, passage)
        if weighing is not None:
            boxes += table.considered(demo.match.view_after(passage.end), weighing, passage.refusal)
        if weighing is not None or not (acted and boxes):
            boxes += means
    return union(boxes) if boxes else None


def main_part(table: Teachable, demo: Demo, passage: Passage) -> FRect | None:
    """The one part that matters most: where a move is refused, or the first thing that changes."""
    if refused := passage.refused:
        view = demo.match.view_after(passage.end)
        boxes = table.considered(view, refused.seat, passage.refusal)[-1:]
    else:
        results, means = _action(table, demo, passage)
        boxes = [*results, *means]
    return next(iter(boxes), None)


def _action(table: Teachable, demo: Demo, passage: Passage) -> Action:
    return table.action(demo.match.view_after(passage.start), demo.match.view_after(passage.end))


def _hovering(screen: TableScreen, passage: Passage) -> int | None:
    return screen.table.turn.seat if passage.step.hover and screen.table.turn else None
