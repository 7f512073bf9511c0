"""A match that people play: its table, with the menu, the coach and the rematch."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from games.challenge import code_in
from games.contract import Outcome
from games.cup import Plan, seated
from games.head_start import head_starts
from games.live import LiveMatch
from games.look import device_of
from games.match import Match, Seat
from sprites.palette import ALARM, PAPER
from worm_race.engine.app import App
from worm_race.engine.canvas import LEFT, RIGHT, Canvas
from worm_race.engine.dialog import Dialog
from worm_race.engine.geometry import box_at
from worm_race.engine.intents import Confirm, Intent
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, Token, Widget
from worm_race.phones.host import Hosting
from worm_race.phones.party import Party
from worm_race.screens.demos import builtin
from worm_race.screens.demos.own import record
from worm_race.screens.demos.screen import DemoScreen
from worm_race.screens.dialogs.devices import DevicesDialog
from worm_race.screens.dialogs.help import HelpDialog
from worm_race.screens.dialogs.phones import AWAY, ask_again, invite
from worm_race.screens.match.challenge import ChallengeEnding, draw_standing
from worm_race.screens.match.coach import Coach
from worm_race.screens.match.correction import correct_button
from worm_race.screens.match.cup import CupScreen
from worm_race.screens.match.ending import Ending
from worm_race.screens.match.hint import Hint
from worm_race.screens.match.host import MatchHost
from worm_race.screens.match.pause import Pause
from worm_race.screens.match.players import StartDialog
from worm_race.screens.match.simultaneous import SimultaneousInput
from worm_race.screens.match.slow_replay import SlowReplay
from worm_race.screens.review.replay import Replay
from worm_race.screens.review.screen import Review
from worm_race.storage.challenges import begin
from worm_race.storage.cups import Cup, cup_of, stage_of
from worm_race.storage.settings import Speed
from worm_race.storage.stamp import BRANCHED, POSITION
from worm_race.table import bar, mats
from worm_race.table.entry import WaysOn
from worm_race.table.help import Help
from worm_race.table.prompt import Prompt
from worm_race.table.screen import TableScreen, floating
from worm_race.table.teaching import Teachable
from worm_race.tables.catalogue import ENTRIES
from worm_race.words import _
from worm_race.words.phrases import all_of
from worm_race.words.seats import lowered

_PAUSE = 0.6  # seconds between the last move and its replay
_READING, _BETWEEN_TAPS = 2.5, 0.8  # seconds to see who has won, and of a pause in tapping a key


class MatchScreen(TableScreen, Hosting):
    """The table screen of a match that people play."""

    stage: App

    def __init__(self, stage: App, live: LiveMatch[Any]) -> None:
        entry, self._party = ENTRIES[live.game.name], Party.of(stage)
        self.host = host = MatchHost(entry, live) if entry.takes_phones else None
        if host and not live.match.history:
            self._party.forget_strangers(host)
        super().__init__(stage, entry, live)
        self.coach = Coach(self)
        self._in_a_cup = stage_of(live.match, stage.home.library.stamp(live))
        self.simultaneous = SimultaneousInput(self)
        if host:
            host.shown(self, lambda: self.simultaneous.count)
        self.away: set[int] = set()
        """The seats whose phones are not there."""
        self.ending: Ending | None = None
        """From when the result is seen. Its panel is on show once the table has `ended`."""
        self._pause, self.playback.celebrates = _PAUSE, False
        self._guard = 0.0
        """Seconds for which Confirm starts no rematch, as it may be meant for the last move."""
        if self.playback.outcome:
            self.ending = self._new_ending()
            self.table.ended = self.playback.celebrates = True

    @property
    def hint(self) -> Hint | None:
        return self.coach.hint

    @property
    def tally(self) -> list[int]:
        wins = self.live.wins if self.playback.outcome else self.live.earlier_wins
        return list(wins) if len(wins) > 1 and not self._in_a_cup else []  # alone, all are won

    def may_ask(self) -> bool:
        return not self.simultaneous.due()

    def prompt(self) -> Prompt:
        prompt = super().prompt()
        asked = self.table.turn or self.simultaneous.due()
        if self._is_new and asked and not prompt.curtain:
            tour = Button(name="tour", label=_("Watch the tour"), press=self._tour, colour=PAPER)
            prompt.controls.insert(0, tour)
            if self.stage.input.hot == "tour":
                prompt.hint = _("New to this game? The tour takes under three minutes.")
        elif self.simultaneous.would_help and len(prompt.controls) == 1 and not prompt.curtain:
            at_once = Button(
                name="at once", label=_("All at once"), press=self._claim, colour=PAPER
            )
            prompt.controls.insert(0, at_once)
            if self.stage.input.hot == "at once":
                prompt.hint = _("Give each person five keys or a gamepad, and nobody waits.")
        if missed := sorted(self.away.intersection(self.live.awaited)):
            who = all_of(map(self.roster.name, missed))
            asleep = self.host and all(self._party.phone_of(self.host, seat) for seat in missed)
            wake = _("{who}: wake your phone, or press the red button.")
            scan = _("{who}: press the red button, and scan the code.")
            prompt.alarm = (wake if asleep else scan).format(who=who)
        if (hint := self.hint) and not self.refusal:
            prompt.title, prompt.alarm = hint.title(prompt), ""
        return prompt

    @property
    def shows_focus(self) -> bool:
        return not self.simultaneous.due() or bool(self.stage.input.focus)

    @property
    def plays_itself(self) -> bool:
        return not (self.roster.people or self.playback.outcome)

    @property
    def advised(self) -> str:
        target = self.hint and self.hint.target
        return target.name if target else ""

    def asking(self) -> Prompt:
        return self.simultaneous.prompt() or super().asking()

    def intercept(self, intent: Intent) -> bool:
        if isinstance(intent, Confirm) and self._guard > 0 and not self.stage.input.focus:
            self._guard = max(self._guard, _BETWEEN_TAPS)
            return True
        return self.simultaneous.take(intent)

    def unplugged(self, device: str) -> None:
        """Its seat is offered to another device."""
        owners = [s for s in self.roster.people if device_of(self.match.seats[s]) == device]
        if self.playback.outcome or isinstance(self.stage.scene, DevicesDialog):
            return
        if owners:
            while self.stage.scene is not self:
                self.stage.pop()
            self.stage.push(DevicesDialog.of(self.stage, self.draw, self.live, owners[0]))
        elif self.stage.scene is self and self.stage.input.device == device:
            self.back()

    def result(self, outcome: Outcome) -> Prompt:
        prompt = super().result(outcome)
        prompt.banner = ""  # the ribbon says it
        if not (self.ending and self.table.ended):
            return prompt
        again, small = self.ending.again(), partial(Token, letters=17)
        main = Token(name="rematch", label=again, sign="again", press=self._rematch)
        if self._in_a_cup:
            onward = partial(self._standings, self._in_a_cup[0])
            main = Token(name="cup", label=_("Cup standings"), sign="play", press=onward)
        main.main, main.letters = True, 26
        prompt.controls = [
            small(name="replay", label=_("Replay"), press=self._replay),
            small(name="home", label=_("Main menu"), press=self.stage.go_home),
            main,
        ]
        if self.live.game.advises:
            prompt.controls.insert(0, small(name="review", label=_("Review"), press=self._review))
        self.ending.place(prompt.controls)
        return prompt

    @property
    def legend_at(self) -> complex:
        if not self.table.ended:
            return super().legend_at
        return complex(self.table_area().centerx, self.stage.canvas.box.bottom - 14)

    def table_area(self) -> FRect:
        if self.ending and self.table.ended:
            return self.ending.table_area
        return self.coach.table_area()

    def arrange(self) -> None:
        self.coach.arrange()
        super().arrange()

    def targets(self) -> list[Target]:
        if not (self.ending and self.table.ended):
            return super().targets()
        prompt, panel = self.prompt(), Target(name="panel", box=self.ending.box)
        own = [*self.ending.widgets(), *prompt.controls]
        return [*self._on_table(), panel, *own, *self.buttons(prompt)]

    def draw(self, canvas: Canvas) -> None:
        if self.ending and self.table.ended:
            self.draw_table(canvas)
            self.ending.draw(canvas, self.prompt())
        else:
            super().draw(canvas)
            self.coach.draw(canvas)
            draw_standing(canvas, self, self.stage.home.library)

    def finish_animation(self) -> bool:
        if self.ending and not self.table.ended:
            self._show_the_ending()
            return True
        return super().finish_animation()

    def uncovered(self) -> None:
        if self.ending and not self.table.ended:
            self._show_the_ending()

    def buttons(self, prompt: Prompt) -> list[Widget]:
        left, right = self._corners()
        bar.place_in_corner(self.stage.canvas, left, LEFT)
        bar.place_in_corner(self.stage.canvas, right, RIGHT)
        return [
            *super().buttons(prompt),
            *correct_button(self),
            *left,
            *right,
            *self.coach.targets(),
            *self._away_buttons(),
        ]

    def draw_over(self, canvas: Canvas) -> None:
        self.simultaneous.draw(canvas)
        if self.hint:
            self.hint.draw(canvas)

    def update(self, seconds: float) -> bool:
        if self._is_new and self.live.people_have_moved:
            self.stage.settings.known.append(self.match.game.name)
        changed = self._watch_the_phones()
        changed |= self.simultaneous.update(seconds) | super().update(seconds)
        changed |= self.coach.update(seconds)  # after the computers, whose thinking goes first
        if self.table.camera.area != (area := self.table_area()) and not self.stage.input.busy:
            self.table.camera.glide_into(area)
        return changed | self._update_the_ending(seconds)

    def closed(self) -> None:
        super().closed()
        self.coach.close()
        if self.ending:
            self.ending.close()

    def back(self) -> None:
        self.stage.push(Pause(self.stage, self, partial(open_freely, self.stage), self.host))

    def invite(self) -> None:
        if self.host:
            invite(self.stage, self.draw, self.host)

    def _away_buttons(self) -> list[Button]:
        """Over their mats. They lead to where a seat can be given to another."""
        if self.playback.outcome or not self.away:
            return []
        boxes, buttons = mats.boxes(self.stage.canvas, len(self.match.seats)), []
        for seat in sorted(self.away):
            buttons.append(button := floating(f"away {seat + 1}", _(AWAY), self.invite))
            button.box = box_at(complex(*boxes[seat].midtop) - 20j, 220, 48)
            button.colour, button.inset = ALARM, 5
        return buttons

    def _watch_the_phones(self) -> bool:
        """True if one has gone or come back."""
        if not self.host:
            return False
        was, self.away = self.away, self._party.away(self.host)
        if self.away and not (self._party.server or self.match.outcome):
            ask_again(self.stage, self.draw, self.host)
        return was != self.away

    @property
    def _is_new(self) -> bool:
        """Whether nobody has played this game here before, or seen its tour."""
        known = self.match.game.name in self.stage.settings.known
        return bool(self.roster.people) and self.entry.has_demos and not known

    def _new_ending(self) -> Ending:
        kind = ChallengeEnding if code_in(self.match.options) else Ending
        return kind(self, self.stage.home.library)

    def _update_the_ending(self, seconds: float) -> bool:
        """The result is seen for a moment. Then come the slow replay, and after it the panel."""
        if not self.playback.outcome:
            return False
        self.ending = self.ending or self._new_ending()
        if self.table.ended:
            self._guard -= seconds
            return self.ending.update()
        self._pause -= seconds
        moves = self.live.game.deciding(self.match.history)
        if not moves or self.stage.settings.calm or self.stage.settings.speed is Speed.INSTANT:
            self._show_the_ending()
        elif self._pause <= 0:
            self.stage.push(SlowReplay(self.stage, self.entry, self.match, moves))
        return True

    def _show_the_ending(self) -> None:
        self.table.ended = self.playback.celebrates = True
        self._guard = _READING
        self.table.camera.restore()
        self.arrange()
        self.stage.invalidate()

    def _corners(self) -> tuple[list[Button], list[Button]]:
        """The buttons to the left of the bar, and those to its right."""
        left, right = [floating("menu", _("Menu"), self.back, "menu")], []
        if self.entry.has_demos:
            left.append(floating("help", _("Show me the rule"), self._help, "question"))
            left[-1].shortcut = "help"
        playing = self.roster.people and not self.playback.outcome
        if playing and (help := self.entry.help):
            choose = partial(self._choose_help, help)
            right.append(floating("levels", _("How much help?"), choose, "eye"))
        if self.coach.offered:
            right.append(self.coach.hint_button())
        return left, right

    def _choose_help(self, help: Help) -> None:
        self.stage.push(HelpDialog.of(self.stage, self.draw, help, self.roster))

    def _help(self) -> None:
        """The demo of the refusal on show, if one has it, and otherwise of the rule in play."""
        assert isinstance(self.table, Teachable)
        name = self.refusal and builtin.refusing(self.match.game.name, self.refusal)
        self._show_demo(name or self.table.rule())

    def _claim(self) -> None:
        self.stage.push(DevicesDialog.of(self.stage, self.draw, self.live))

    def _review(self) -> None:
        self.stage.push(Review(self.stage, self.match))

    def _tour(self) -> None:
        self._show_demo(builtin.TOUR)

    def _show_demo(self, name: str) -> None:
        self.stage.push(DemoScreen.of_rule(self.stage, self.match.game.name, name, in_match=True))

    def _rematch(self) -> None:
        live = self.stage.home.library.keep(self.live.rematch(self.roster.colours))
        self.stage.replace(screen := MatchScreen(self.stage, live))
        had, has = (head_starts(one.options, len(one.seats)) for one in (self.match, live.match))
        where = self.entry.pictures.caption(live.match.options)
        if news := lowered(screen.roster.names, seated(had, 1), has, where):
            self.stage.mention(news)

    def _standings(self, plan: Plan) -> None:
        if cup := cup_of(self.stage.home.library, plan):
            self.stage.replace(standings(self.stage, cup))

    def _replay(self) -> None:
        replay(self.stage, self.match)


def play(app: App, match: Match, practice: str = "") -> None:
    """Open a match that is new here, and save it as it goes."""
    library = app.home.library
    live = library.keep(LiveMatch(match), practice) if practice else begin(library, match)
    app.push(MatchScreen(app, live))


def standings(app: App, cup: Cup) -> CupScreen:
    return CupScreen(app, cup, MatchScreen)


def replay(app: App, match: Match, result_of: int | None = None) -> None:
    branch = partial(play, app, practice=BRANCHED)
    app.push(Replay(app, match, branch, partial(open_freely, app), result_of))


def race_from(app: App, start: Match) -> None:
    """Ask who plays, and then play on from a position."""

    def seat(seats: Sequence[Seat]) -> None:
        start.seats = tuple(seats)
        play(app, start, BRANCHED if start.history else POSITION)

    scene = app.scene
    app.push(
        StartDialog(app, scene.behind if isinstance(scene, Dialog) else scene.draw, start, seat)
    )


def open_freely(app: App, match: Match, as_it_stands: bool = True) -> None:
    """Open the free table for a match's seats, and unless told otherwise, for its position."""
    opener = ENTRIES[match.game.name].free_table
    assert opener
    ways = WaysOn(partial(race_from, app), partial(record, app))
    opener(app, match.seats, match if as_it_stands else None, ways)
