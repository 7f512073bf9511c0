"""Set-up: who plays a match, and on what."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from games import challenge
from games.head_start import that_fit, with_head_starts
from games.look import look_keys
from games.match import Match, new_seed
from worm_race.engine.app import App
from worm_race.engine.canvas import Canvas, grouped
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.photos import Photo
from worm_race.engine.widgets import Token, Widget
from worm_race.screens.demos.takeover import Takeover
from worm_race.screens.learn.cover import lid
from worm_race.screens.learn.screen import Leaflet
from worm_race.screens.match.screen import MatchScreen
from worm_race.screens.setup.challenge import Challenges
from worm_race.screens.setup.lineup import Lineup, regulars
from worm_race.screens.setup.more import MoreChoices
from worm_race.screens.setup.seating import Seating
from worm_race.storage.challenges import begin
from worm_race.storage.settings import Settings, SetupChoices
from worm_race.table.entry import AnyEntry, OpenOption
from worm_race.table.pictures import Chosen
from worm_race.words import _
from worm_race.words.seats import lowered


def last_lineup(settings: Settings, entry: AnyEntry) -> Lineup:
    """For a game that has not been played yet, those who played the others."""
    last = settings.setups.get(entry.game.name)
    return Lineup(entry, entry.game.seat_counts, last.seats if last else regulars(settings))


class Setup(Seating):
    """The scene from which a match is started."""

    def __init__(self, stage: App, entry: AnyEntry, teaching: bool = False) -> None:
        super().__init__(stage, last_lineup(stage.settings, entry), teaching)
        self._entry = entry
        option = entry.open_option
        first = SetupChoices(chosen={option.KEY: option.STARTER} if option else {})
        last = stage.settings.setups.get(entry.game.name, first).chosen
        self.chosen.update({one.key: one.pick(last) for one in entry.choices if one.key in last})
        self._picked = str(last.get(option.KEY, "")) if option else ""
        """The name of the open option's value."""
        self.challenges = Challenges(stage, self.draw_whole, self.lineup)
        self.uncovered()

    def uncovered(self) -> None:
        option = self._entry.open_option
        self._offered = option.offered(self.stage) if option else {}
        self._fits: dict[tuple[object, ...], list[int]] = {}

    def cover(self, box: FRect) -> Widget:
        entry, rules = self._entry, self._entry.has_demos and not self.teaching
        return Photo(
            name="rules",
            box=box,
            picture=self._draw_lid,
            label=_("How to play") if rules else entry.title,
            press=(lambda: self.stage.push(Leaflet(self.stage, entry))) if rules else None,
        )

    def photos(self) -> list[Photo]:
        option, photos = self._entry.open_option, list[Photo]()
        for choice in (one for one in self._entry.choices if one.pictured):
            for number, (value, label) in enumerate(choice.values.items()):
                chosen = choice.pick(self.chosen) == value and not self.challenges.code
                changed = {choice.key: value}
                photos.append(
                    Photo(
                        name=f"{choice.key} {value}",
                        picture=partial(self._draw_table, self.chosen | changed, choice.key),
                        label=_(label),
                        press=partial(self._choose, changed),
                        chosen=chosen,
                        ticked=chosen,
                        apart=not number,
                    )
                )
        if option:
            photos += self._values(option)
        if challenge.KEY in self._entry.game.open_options and not self.teaching:
            photos += self.challenges.photos()
        only = partial(self._draw_table, self.chosen, "")
        return photos or [Photo(name="table", picture=only, label=self._entry.title, chosen=True)]

    def advice(self) -> str:
        counts = self.lineup.counts
        if self.teaching:
            return _("{game}: you will play every seat").format(game=self._entry.title)
        if self.challenges.code:
            return self.challenges.advice(self._entry.game)
        for choice in self._entry.choices:
            if words := choice.advice.get(choice.pick(self.chosen)):
                return _(words)
        if self._entry.at_once and len(self.lineup.people) > 1:
            return _(
                "With a phone, keys or a gamepad each, people choose in secret and all at once."
            )
        advice = _("{least} to {most} players. Click a name to change it.")
        return advice.format(least=counts[0], most=counts[-1])

    def fitting(self) -> Sequence[int]:
        if (asked := (self._picked, *self.lineup.head_starts)) not in self._fits:
            options = self._options | self._offered.get(self._picked, {})
            self._fits[asked] = that_fit(self._entry.game, options, self.lineup.head_starts)
        return self._fits[asked]

    def lowered(self) -> str:
        return self._news(self.fitting())

    def _news(self, fitting: Sequence[int]) -> str:
        where = self._entry.pictures.caption(self._offered.get(self._picked, {}))
        return lowered(self.lineup.names, self.lineup.head_starts, fitting, where)

    def more(self) -> list[Widget]:
        if not (choices := [one for one in self._entry.choices if not one.pictured]):
            return []
        dialog = partial(MoreChoices, self.stage, self.draw_whole, choices, self.chosen)
        return [
            Token(name="more", label=_("More choices"), press=lambda: self.stage.push(dialog()))
        ]

    def start(self) -> None:
        app, lineup = self.stage, self.lineup
        game, option = self._entry.game, self._entry.open_option
        look = {key: value for key, value in self.chosen.items() if key not in game.options}
        seed, code = new_seed(), self.challenges.code
        laid = option.options(app, self._picked, len(lineup.seats), seed) if option else {}
        if laid is None:
            return
        sizes = that_fit(game, options := self._options | laid, lineup.head_starts)
        if code:
            options, look = options | {challenge.KEY: code}, {}
        match = Match(game, lineup.seats, with_head_starts(options, sizes), seed, look_keys(look))
        news = sizes != self.fitting() and self._news(sizes)  # a surprise course was not known
        if self.teaching:
            app.replace(Takeover.of(app, match))
        else:
            picked = {option.KEY: self._picked} if option and self._picked else {}
            lineup.remember_people(app.settings)
            lineup.play_alone(False)
            app.settings.setups[game.name] = SetupChoices(lineup.choices(), self.chosen | picked)
            app.replace(MatchScreen(app, begin(app.home.library, match)))
        if news:
            app.mention(news)

    def _choose(self, changed: Chosen) -> None:
        self.chosen.update(changed)
        self.challenges.choose("")

    @property
    def _options(self) -> dict[str, object]:
        return {key: one for key, one in self.chosen.items() if key in self._entry.game.options}

    def _values(self, option: OpenOption) -> list[Photo]:
        """The built-in ones, and then the way to people's own."""
        pictures, choose = self._entry.pictures, partial(setattr, self, "_picked")
        picked = self._picked or option.BUILT_IN[0]
        photos = [
            Photo(
                name=name,
                picture=partial(self._draw_table, self._offered[name], ""),
                label=pictures.caption(self._offered[name]),
                press=partial(choose, name),
            )
            for name in option.BUILT_IN
        ]
        pick = partial(option.pick, self.stage, self.draw_whole, picked, self.lineup.seats, choose)
        own = Photo(name=option.KEY, picture=option.draw_own, label=_("Your own"), press=pick)
        if picked not in option.BUILT_IN:
            laid = self._offered.get(picked, {option.KEY: {"name": picked}})
            own.picture, own.label = partial(self._draw_table, laid, ""), pictures.caption(laid)
        chosen = photos[option.BUILT_IN.index(picked)] if picked in option.BUILT_IN else own
        chosen.chosen = chosen.ticked = True
        return [*photos, own]

    def _draw_lid(self, canvas: Canvas, box: FRect) -> None:
        if self._entry.lid:
            _draw_lid(canvas, self._entry.game.name, middle(box), box.size)
        else:
            self._draw_table(self.chosen, "", canvas, box)

    def _draw_table(self, chosen: Chosen, about: str, canvas: Canvas, box: FRect) -> None:
        self._entry.pictures.draw_table(canvas, chosen, box, about)


@grouped
def _draw_lid(canvas: Canvas, game: str, at: complex, size: tuple[float, float]) -> None:
    canvas.thumbnail(lid(canvas, game, box := box_at(at, *size)), box, 4)
