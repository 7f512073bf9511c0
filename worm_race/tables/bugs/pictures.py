"""Bug Track in small pictures: its bugs, tables and layouts."""

from functools import cache

from pygame import FRect

from games.bugs.bug import Bug
from sprites import bugs
from sprites.palette import PAINTS, Paint
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import box_at, middle, union
from worm_race.engine.physics.world import World
from worm_race.table.pictures import Chosen, Pictures
from worm_race.tables.bugs.choices import BUG, CARDS, LAYOUT, LEVELS, TABLE
from worm_race.tables.bugs.figures import Figure
from worm_race.tables.bugs.grounds import GROUNDS, draw_track
from worm_race.tables.bugs.layout import Track, lay_out
from worm_race.tables.bugs.moods import Mood
from worm_race.tables.bugs.walker import Stance, Walker
from worm_race.words import N_, _

_UPWARDS = Track(0, -90, 3, 0, 0)


class BugPictures(Pictures):
    """A whole bug, and a table from near or from far."""

    head_start = N_("With each head start, a bug begins one section nearer home.")

    def draw_character(self, canvas: Canvas, paint: Paint, chosen: Chosen, at: complex) -> None:
        figure = Figure(_UPWARDS, paint, self.kind(chosen) == {BUG.key: "robot"})
        _draw_bug(canvas.inset(at - 15j, 0.33), figure, Bug(0))

    def draw_face(self, canvas: Canvas, paint: Paint, chosen: Chosen) -> None:
        figure = Figure(_UPWARDS, paint, self.kind(chosen) == {BUG.key: "robot"})
        figure.draw_portrait(Mood.EAGER, canvas, 2j)

    def kinds(self) -> list[Chosen]:
        return [{BUG.key: "insect"}, {BUG.key: "robot"}]

    def kind(self, chosen: Chosen) -> Chosen:
        return self.kinds()[GROUNDS[str(TABLE.pick(chosen))].is_robot(BUG.pick(chosen))]

    def draw_table(self, canvas: Canvas, chosen: Chosen, box: FRect, about: str = "") -> None:
        values = (choice.pick(chosen) for choice in (TABLE, LAYOUT, LEVELS))
        canvas.group(_draw_table, *values, about or TABLE.key, middle(box), box.size, clip=box)

    def caption(self, chosen: Chosen) -> str:
        table, levels = (_(one.values[one.pick(chosen)]) for one in (TABLE, LEVELS))
        return table if LEVELS.pick(chosen) == LEVELS.pick({}) else f"{table}, {levels.lower()}"

    def contest(self, chosen: Chosen, seats: int) -> str:
        track, usual = _(LEVELS.values[LEVELS.pick(chosen)]), CARDS.pick(chosen) == CARDS.pick({})
        return track if usual else _("{track}, four cards").format(track=track)

    def stages(self) -> list[Chosen]:
        lengths = sorted(LEVELS.values)
        return [{TABLE.key: one, LEVELS.key: n} for one in TABLE.values for n in lengths]


def _draw_table(
    canvas: Canvas,
    table: str,
    layout: str,
    levels: int,
    about: str,
    at: complex,
    size: tuple[float, float],
) -> None:
    ground, meeting = GROUNDS[table], about == TABLE.key or (about, layout) == ("layout", "meeting")
    if about == TABLE.key:
        tracks, seen, bug = lay_out(2, 2, 2, True)[:1], box_at(-95, 400, 260), Bug(2)
    elif about == LAYOUT.key:
        tracks, bug = lay_out(4 if meeting else 3, 3 if meeting else 9, 2, meeting), Bug(3)
        seen = union(track.board for track in tracks).inflate(30, 40)
    else:
        tracks, bug = lay_out(2, levels, 2, False), Bug(levels)
        seen = box_at(tracks[0].middle.real, 640, 300)
    canvas.stamp(bugs.ground(table).scaled(canvas.scale * max(size) / 1100), at)
    zoom = min(size[0] / seen.width, size[1] / seen.height)
    onto = canvas.inset(at - middle(seen) * zoom, zoom)
    for track, paint in zip(tracks, PAINTS.values(), strict=False):
        draw_track(onto, f"bugs/{table}", track)
        _draw_bug(onto, Figure(track, paint, ground.robots), bug)
    if meeting:
        ground.draw_stand(onto)
        ground.draw_prize(onto, 0, None)


def _draw_bug(table: Canvas, figure: Figure, bug: Bug) -> None:
    figure.draw(table, _stance(figure.track, bug), Mood.CALM, 0)


@cache
def _stance(track: Track, bug: Bug) -> Stance:
    return Walker(World(), track, bug, robot=False).stance()
