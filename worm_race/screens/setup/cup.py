"""The set-up of a cup: who enters, and which cup."""

from collections.abc import Sequence
from functools import partial
from os import urandom

from msgspec.structs import replace
from pygame import FRect

from games.cup import KEY, LENGTHS, CupStage, Plan
from games.match import new_seed
from sprites.icons import icon
from sprites.palette import ACCENT, FELT, INK, PAPER
from worm_race.engine.app import App
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.dialog import MenuDialog, MenuItem
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.photos import Photo
from worm_race.engine.widgets import Widget
from worm_race.screens.match.cup import play_stage
from worm_race.screens.match.screen import MatchScreen, standings
from worm_race.screens.setup.lineup import Lineup, regulars
from worm_race.screens.setup.seating import Seating
from worm_race.screens.setup.stages import StagesDialog
from worm_race.storage.cups import Cup, saved_cups
from worm_race.storage.settings import SetupChoices
from worm_race.tables import cups as shown
from worm_race.tables.catalogue import ENTRIES
from worm_race.tables.cups import BUILT_IN, CAST, OWN, cup_title, stage_title
from worm_race.words import _
from worm_race.words.phrases import all_of
from worm_race.words.seats import COLOURS

_ENTRANTS = range(2, max(entry.game.seat_counts[-1] for entry in ENTRIES.values()) + 1)
_MOST_UNFINISHED = 3


class CupSetup(Seating):
    """The scene from which a cup is started, or an unfinished one taken up again."""

    def __init__(self, stage: App) -> None:
        settings = stage.settings
        last = settings.setups.get(KEY) or SetupChoices(regulars(settings))
        super().__init__(stage, Lineup(CAST, _ENTRANTS, last.seats))
        while not last.chosen and len(self.lineup.seats) < CAST.game.seat_counts[0]:
            self.lineup.add()
        self._offers, listed = shown.offers(stage), last.chosen.get(OWN)
        self._own = [str(one) for one in listed] if isinstance(listed, list) else []
        self._own = [one for one in self._own if one in self._offers][: LENGTHS[-1]]
        self._asked = str(last.chosen.get(KEY, ""))
        begun = saved_cups(stage.home.library)
        self._unfinished = [cup for cup in begun if cup.due is not None][:_MOST_UNFINISHED]
        self._news: dict[tuple[object, ...], str] = {}

    @property
    def ready(self) -> bool:
        return super().ready and bool(self._picked)

    def cover(self, box: FRect) -> Widget:
        return Photo(name="cover", box=box, picture=partial(_draw_cup, []), label=_("Cups"))

    def photos(self) -> list[Photo]:
        photos = [
            Photo(
                name=f"cup {name}",
                picture=partial(_draw_cup, self._stages(name)),
                label=cup_title(name),
                press=self._list_stages if name == OWN else partial(setattr, self, "_asked", name),
                enabled=name == OWN or self._seats_everyone(name),
                chosen=name == self._picked,
                ticked=name == self._picked,
            )
            for name in [*BUILT_IN, OWN]
        ]
        photos[0].apart = True
        unfinished = [
            Photo(
                name=f"unfinished {number}",
                picture=partial(_draw_cup, cup.plan.stages, done=len(cup.results)),
                label=_("Continue: {cup}").format(cup=cup_title(cup.plan.name)),
                press=partial(self._take_up, cup),
            )
            for number, cup in enumerate(self._unfinished, 1)
        ]
        return unfinished + photos

    def advice(self) -> str:
        kind, _space, which = (self.stage.input.focus or self.stage.input.hot).partition(" ")
        if kind == "unfinished":
            cup = self._unfinished[int(which) - 1]
            words = _("{who}, at stage {n} of {all}.")
            return words.format(
                who=all_of(cup.names), n=(cup.due or 0) + 1, all=len(cup.plan.stages)
            )
        if not self._picked:
            return _("Choose a cup.")
        stages = " → ".join(map(stage_title, self._stages(self._picked)))
        advice = _("{stages}. Each stage scores a star for every rival beaten.")
        return advice.format(stages=stages)

    def head_start_advice(self) -> str:
        return _(
            "For each head start: three steps for a worm, one section for a bug, or a +1 for dice."
        )

    def lowered(self) -> str:
        names, asked = self.lineup.names, tuple(self.lineup.head_starts)
        if (key := (*self._listed(self._picked), *names, *asked)) not in self._news:
            plan = Plan("", "", tuple(self._stages(self._picked)), asked)
            news = (shown.lowered_in(plan, n, names, asked) for n in range(len(plan.stages)))
            self._news[key] = next(filter(None, news), "")
        return self._news[key]

    def start(self) -> None:
        """Those who are in the middle of a cup most likely mean that one."""
        names = set(self.lineup.names)
        if not (cup := next((one for one in self._unfinished if set(one.names) == names), None)):
            self._start_anew()
            return
        go_on = _("Go on with stage {n}").format(n=(cup.due or 0) + 1)
        items = [
            MenuItem("go on", go_on, partial(self._take_up, cup)),
            MenuItem("new", _("Start a new cup"), self._start_anew),
        ]
        self.stage.push(MenuDialog(self.stage, self.draw_whole, _("Your cup is not over"), items))

    def _start_anew(self) -> None:
        app, lineup, stages = self.stage, self.lineup, list[CupStage]()
        for name in self._listed(self._picked):
            if not (stage := self._laid_out(*self._offers[name])):
                return
            stages.append(stage)
        told = ("", self.lowered())
        lineup.fix_colours()
        lineup.remember_people(app.settings)
        chosen = {KEY: self._picked, OWN: self._own}
        app.settings.setups[KEY] = SetupChoices(lineup.choices(), chosen)
        if any(COLOURS[one.game] != COLOURS[CAST.game.name] for one in stages):
            lineup.fix_names()
        plan = Plan(urandom(8).hex(), self._picked, tuple(stages), tuple(lineup.head_starts))
        play_stage(app, MatchScreen, plan, 0, lineup.seats, lineup.head_starts)
        if (news := shown.lowered_in(plan, 0, lineup.names, plan.head_starts)) not in told:
            app.mention(news)  # a surprise course is not known before

    @property
    def _picked(self) -> str:
        """The one that was asked for while it seats everyone, and else the first that does."""
        names = [self._asked, *BUILT_IN] if self._asked in (*BUILT_IN, OWN) else BUILT_IN
        return next(filter(self._seats_everyone, names), "")

    def _listed(self, name: str) -> list[str]:
        """Of people's own list, the stages that seat everyone."""
        return list(filter(self._is_offered, self._own)) if name == OWN else BUILT_IN.get(name, [])

    def _stages(self, name: str) -> list[CupStage]:
        return [self._offers[one].stage for one in self._listed(name)]

    def _is_offered(self, stage: str) -> bool:
        return len(self.lineup.seats) in self._offers[stage].stage.rules.seat_counts

    def _seats_everyone(self, name: str) -> bool:
        return len(listed := self._listed(name)) in LENGTHS and all(map(self._is_offered, listed))

    def _laid_out(self, stage: CupStage, value: str) -> CupStage | None:
        """With its whole course, and else as that game was last set up to look."""
        app, entry = self.stage, ENTRIES[stage.game]
        option, last = entry.open_option, app.settings.setups.get(stage.game, SetupChoices()).chosen
        laid = option.options(app, value, len(self.lineup.seats), new_seed()) if option else {}
        looks = (one for one in entry.choices if one.in_cups and one.key not in entry.game.options)
        look = {one.key: one.pick(last) for one in looks if one.key in last} | stage.look
        return None if laid is None else replace(stage, options=stage.options | laid, look=look)

    def _list_stages(self) -> None:
        offered = {name: one.stage for name, one in self._offers.items() if self._is_offered(name)}
        self._own, self._asked = self._listed(OWN), OWN
        self.stage.push(StagesDialog(self.stage, self.draw_whole, offered, self._own))

    def _take_up(self, cup: Cup) -> None:
        self.stage.replace(standings(self.stage, cup))


def _draw_cup(stages: Sequence[CupStage], canvas: Canvas, box: FRect, done: int = -1) -> None:
    """Its trophy, with its first stages in the other quarters."""
    canvas.block(box, FELT)
    width, height = box.width / 2 - 1, box.height / 2 - 1
    quarters = [FRect(x, y, width, height) for y in (0, height + 2) for x in (0, width + 2)]
    own, *others = (one.move(box.topleft) for one in quarters)
    for stage, quarter in zip(stages, others, strict=False):
        shown.draw_stage(stage, canvas, quarter)
    if done >= 0:
        style = Style(24, PAPER, bold=True, grows=False)
        canvas.text(f"{done + 1} / {len(stages)}", middle(own), style, CENTRE)
        canvas.chrome(
            "button", box_at(at := complex(*box.bottomright) - 27 - 27j, 50, 50), 24, ACCENT
        )
        canvas.stamp(icon(canvas.px(24), "play", INK), at + 1 - 1.5j)
    else:
        shown.draw_trophy(
            canvas, middle(own if stages else box), (own if stages else box).height - 6
        )
