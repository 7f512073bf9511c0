"""What the bar says in Bug Track."""

from functools import partial

from games.bugs import events, rules
from games.bugs.bug import Card, without
from games.bugs.moves import Done
from games.bugs.race import Phase, Race
from games.contract import Event
from worm_race.bugs.choices import STEPS
from worm_race.bugs.preview import gain, passed, steps
from worm_race.bugs.turn import BugTurn
from worm_race.engine.widgets import Button, Widget
from worm_race.screens.tabletop import Prompt
from worm_race.words import _, ngettext
from worm_race.words.phrases import all_of


def ask(turn: BugTurn) -> Prompt:
    if turn.curtained:
        button = Button(name="show", label=_("Show my cards"), press=turn.lift_curtain, main=True)
        title = _("{name}'s cards are next").format(name=turn.name)
        return Prompt(title, _("Everyone else, look away!"), turn.seat, [button], curtain=True)
    prompt = _keeping(turn) if turn.drafting else _by_hand(turn) if turn.by_hand else _walking(turn)
    prompt.title, prompt.seat = prompt.title.format(name=turn.name), turn.seat
    label = _(STEPS.values[turn.other_way])
    switch = Button(name="switch", label=label, press=turn.switch_walking, shortcut="h")
    prompt.controls[:0] = [switch] if turn.drafting else [switch, turn.undo_button()]
    return prompt


def _keeping(turn: BugTurn) -> Prompt:
    following = turn.cast.name((turn.seat + 1) % len(turn.view.race.runners))
    rest = len(turn.cards) - 1
    hint = ngettext(
        "Lit legs step. The other card goes to {next}.",
        "Lit legs step. The other cards go to {next}.",
        rest,
    )
    facts = {"next": following}
    if card := turn.considered:
        _seat, bug, best = passed(turn, card)
        hint = ngettext(
            "This gives you {own}. The other card gives {next} {theirs}.",
            "This gives you {own}. The best of the others gives {next} {theirs}.",
            rest,
        )
        facts |= {"own": steps(gain(turn.start, card)), "theirs": steps(gain(bug, best))}
    return Prompt(_("{name}: click the card to keep"), hint.format(**facts))


def _walking(turn: BugTurn) -> Prompt:
    choice = turn.order_matters
    walk: list[Widget] = [
        Button(name="walk", label=_("Walk!"), press=turn.walk, main=True, enabled=not choice)
    ]
    if not choice:
        total = steps(turn.start.after(turn.cards).leg_sum - turn.runner.bug.leg_sum)
        hint = _("Any order of your cards gives {steps}.").format(steps=total)
        return Prompt(_("{name}: press Walk!"), hint, controls=walk)
    title = (
        _("{name}: click the card to play next")
        if turn.runner.played
        else _("{name}: click the card to play first")
    )
    card = turn.considered
    hint = (
        _order(turn, card) if card else _("The order matters: one card can make room for another.")
    )
    return Prompt(title, hint, controls=walk)


def _order(turn: BugTurn, card: Card) -> str:
    rest, first = without(turn.cards, card), gain(turn.start, card)
    if len(rest) > 1:
        return _("This card gives {steps} now.").format(steps=steps(first))
    both = _("This card gives {steps}, and then the other gives {more}.")
    return both.format(steps=steps(first), more=steps(gain(turn.start, card, *rest) - first))


def _by_hand(turn: BugTurn) -> Prompt:
    runner, forgotten = turn.runner, turn.body_forgotten
    stepping = not all(map(runner.bug.snag, runner.owed))
    finish = partial(turn.flow.confirm, Done(turn.seat))
    done = Button(
        name="done", label=_("Done"), press=finish, main=True, enabled=not (stepping or turn.cards)
    )
    if stepping:
        prompt = Prompt(
            _("{name}: step the lit legs"), _("Click a leg, or drag it to its next notch.")
        )
    elif turn.cards:
        prompt = Prompt(
            _("{name}: click a card to play it"), _("The body may step whenever it is lit.")
        )
    else:
        prompt = Prompt(_("{name}: press Done"), _("All your cards are played."))
    if forgotten:
        prompt.alarm = _("Don't forget the body: it can step!")
        if done.enabled:
            done.name, done.label = "done anyway", _("Done anyway")
    prompt.controls = [done]
    return prompt


def commentary(race: Race, event: Event | None, names: list[str]) -> Prompt:
    """While people watch."""
    match event:
        case events.Shuffled():
            return Prompt(_("The stack is empty, so the played cards are shuffled"))
        case events.Passed():
            return Prompt(_("The cards pass to the next player"))
        case events.AllWalked():
            return Prompt(_("All the bugs walk"))
        case events.Kept(seat=seat):
            return Prompt(_("{name} keeps a card").format(name=names[seat]), seat=seat)
        case events.Played(seat=seat) | events.Stepped(seat=seat) | events.Finished(seat=seat):
            return Prompt(_("{name} walks").format(name=names[seat]), seat=seat)
    if event or race.phase is Phase.DEAL:
        return Prompt(_("The cards are dealt"))
    waiting = [names[seat] for seat in rules.actors(race)]
    if race.phase is Phase.DRAFT:
        title = ngettext("{who} is choosing a card", "{who} are choosing a card", len(waiting))
    else:
        title = ngettext("{who} has still to walk", "{who} have still to walk", len(waiting))
    return Prompt(title.format(who=all_of(waiting)))
