"""What the bar says while people watch."""

from games.contract import Event, OfASeat
from games.worms import events, rules
from games.worms.moves import Face
from games.worms.race import Phase, Race, moving_order, open_numbers
from worm_race.table.prompt import Prompt
from worm_race.table.roster import Roster
from worm_race.words import N_, _, ngettext
from worm_race.words.phrases import all_of, one_of

_PLACES = (N_("moves 1st"), N_("moves 2nd"), N_("moves 3rd"), N_("moves 4th"), N_("moves 5th"))
_DOINGS: dict[type[Event], str] = {
    events.NoNumber: N_("{name} can't crawl: all four numbers were bid"),
    events.Reversed: N_("{name} is blocked, and reverses"),
    events.Stuck: N_("{name} is shut in at both ends, and loses the move"),
    events.Swung: N_("{name} swings the finish line"),
    events.Left: N_("{name} leaves the finish line where it is"),
}
_DUE = {
    Phase.CHOOSE: N_("{name} bid X, and picks a number"),
    Phase.CRAWL: N_("{name} crawls"),
    Phase.SWING: N_("{name} may swing the finish line"),
}


def commentary(race: Race, event: Event | None, roster: Roster, looking_away: bool) -> Prompt:
    names = roster.names
    match event:
        case events.Covered(seat=seat):
            title = _("{name} has bid").format(name=names[seat])
            hint = _("Tell the others that they may look.") if looking_away else ""
            return Prompt(title, hint, seat, banner=title)
        case events.TurnBegan(seat=seat) if seat in roster.people:
            title = _("{name}'s turn").format(name=names[seat])
            banner = title if roster.secretive else ""
            return Prompt(title, cancellations(race.bids, names), seat, banner=banner)
        case events.RoundBegan():
            return Prompt(_("On to the next bids"), cancellations(race.bids, names))
        case events.Chose(seat=seat, number=number):
            title = _("{name} takes {n} for X").format(name=names[seat], n=number)
            return Prompt(title, cancellations(race.bids, names), seat)
        case OfASeat(seat=seat) if type(event) in _DOINGS:
            return Prompt(_(_DOINGS[type(event)]).format(name=names[seat]), "", seat)
    if race.phase in _DUE:
        title = _(_DUE[race.phase]).format(name=names[race.mover])
        return Prompt(title, cancellations(race.bids, names), race.mover)
    bidders = [names[seat] for seat in rules.actors(race)]
    if not bidders:
        return Prompt(_("The race is over"))
    waiting = ngettext("{who} is bidding", "{who} are bidding", len(bidders))
    return Prompt(
        waiting.format(who=all_of(bidders)), _("The cups lift when all the dice are set.")
    )


def place(bids: tuple[Face, ...], seat: int) -> str:
    """A seat's place in the moving order, in a word or two."""
    order = moving_order(bids)
    return _(_PLACES[order.index(seat)]) if seat in order else _("cancelled")


def open_to_x(bids: tuple[Face, ...]) -> str:
    numbers = open_numbers(bids)
    return _("takes {numbers}").format(numbers=one_of(numbers)) if numbers else _("only swings")


def cancellations(bids: tuple[Face, ...], names: list[str]) -> str:
    ties = [
        _("{who} made the same bid, {face}, so they stay still.").format(
            who=all_of(name for name, bid in zip(names, bids, strict=True) if bid is face),
            face=str(face),
        )
        for face in Face
        if bids.count(face) > 1
    ]
    return " ".join(ties) or _("No bids were equal, so everyone moves, lowest first.")
