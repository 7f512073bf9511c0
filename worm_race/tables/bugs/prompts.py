"""What the bar says in Bug Track."""

from functools import partial

from games.bugs import events, rules
from games.bugs.bug import Bug, Card
from games.bugs.moves import Done
from games.bugs.race import Phase, Race
from games.contract import Event
from games.tuples import without
from worm_race.engine.widgets import Button
from worm_race.table.prompt import Prompt
from worm_race.tables.bugs.choices import STEPS
from worm_race.tables.bugs.preview import gain, passed, worth
from worm_race.tables.bugs.turn import BugTurn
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
    prompt.controls[:0] = [switch] if turn.drafting else [switch, *turn.undo_buttons()]
    return prompt


def _keeping(turn: BugTurn) -> Prompt:
    race, rest = turn.view.race, len(turn.cards) - 1
    facts = {"next": turn.roster.name((turn.seat + 1) % len(race.runners))}
    hint = ngettext(
        "A card moves the legs that have feet on it. The other card goes to {next}.",
        "A card moves the legs that have feet on it. The other cards go to {next}.",
        rest,
    )
    if card := turn.previewed:
        _seat, bug, best = passed(turn, card)
        hint = ngettext(
            "This gives you {own}. The other card gives {next} {theirs}.",
            "This gives you {own}. The best of the others gives {next} {theirs}.",
            rest,
        )
        facts |= {"own": _gives(turn.start, card), "theirs": _gives(bug, best)}
        if gain(turn.start, card) < len(card):
            faded, crossed = (
                _("A faded leg is stuck for now."),
                _("A crossed leg is stuck for now."),
            )
            hint += " " + (faded if turn.remote else crossed)
    title = _("{name}: pick the card to keep")
    if race.cards > 2:
        title += " " + _("({n} of {all})").format(n=race.passes + 1, all=race.cards - 1)
    return Prompt(title, hint.format(**facts))


def _gives(bug: Bug, *cards: Card) -> str:
    return worth(bug, bug.after(cards))


def _walking(turn: BugTurn) -> Prompt:
    choice = turn.order_matters
    walk = Button(name="walk", label=_("Walk!"), press=turn.walk, main=True, enabled=not choice)
    if not choice:
        total = worth(turn.runner.bug, turn.start.after(turn.cards))
        hint = _("The order makes no difference this time: {steps}.").format(steps=total)
        hint = hint if turn.previews else _("The order makes no difference this time.")
        return Prompt(_("{name}: press Walk!"), hint, controls=[walk])
    first = _("{name}: pick the card to play first")
    later = _("{name}: pick the card to play next")
    card = turn.previewed
    hint = (
        _order(turn, card) if card else _("The order matters: one card can make room for another.")
    )
    return Prompt(later if turn.runner.played else first, hint, controls=[walk])


def _order(turn: BugTurn, card: Card) -> str:
    rest, first = without(turn.cards, card), _gives(turn.start, card)
    if len(rest) > 1:
        return _("This card gives {steps} now.").format(steps=first)
    both = _("This card gives {steps}, and then the other gives {more}.")
    return both.format(steps=first, more=_gives(turn.start.after([card]), *rest))


def _by_hand(turn: BugTurn) -> Prompt:
    finish, last = partial(turn.confirm, Done(turn.seat)), not (turn.stepping or turn.cards)
    done = Button(name="done", label=_("Done"), press=finish, main=True, enabled=last)
    if turn.stepping:
        hint = _("Pick a leg, or drag it to its next notch.")
        if any(map(turn.runner.bug.snag, turn.runner.owed)):
            hint += " " + _("A leg with a pause sign is stuck for now.")
        prompt = Prompt(_("{name}: step the lit legs"), hint)
    elif turn.body_forgotten and turn.runner.played:
        prompt = Prompt(_("{name}: step the body"), _("Don't forget the body: it can step!"))
        if last:
            done = Button(name="done anyway", label=_("Done anyway"), press=finish)
    else:
        title = _("{name}: pick a card to play") if turn.cards else _("{name}: press Done")
        stuck = _("The rest of the card's legs are stuck, and lose their step.")
        prompt = Prompt(title, stuck if turn.runner.owed else "")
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
        case events.CardPlayed(seat=seat) | events.Stepped(seat=seat) | events.Finished(seat=seat):
            return Prompt(_("{name} walks").format(name=names[seat]), seat=seat)
    if event or race.phase is Phase.DEAL:
        return Prompt(_("The cards are dealt"))
    waiting = [names[seat] for seat in rules.actors(race)]
    if race.phase is Phase.DRAFT:
        title = ngettext("{who} is choosing a card", "{who} are choosing a card", len(waiting))
    else:
        title = ngettext("{who} has still to walk", "{who} have still to walk", len(waiting))
    return Prompt(title.format(who=all_of(waiting)))
