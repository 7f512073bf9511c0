"""What a seat's moves brought about, in the words that a demo's aim uses."""

from collections.abc import Iterator, Sequence

from games.contract import Event
from games.dice import events
from games.dice.moves import Die
from games.dice.sheet import BLUE, ZONES, Token
from games.dice.state import State

_TOKENS = {Token.REROLL: "reroll", Token.PLUS_ONE: "+1", Token.WOLF: "wolf"}


def feats(before: State, after: State, happened: Sequence[Event], seat: int) -> Iterator[str]:
    bonuses = 0
    for event in happened:
        match event:
            case events.Marked(mark=mark, source=source):
                yield from ("marked", f"marked {mark.zone.name.lower()}")
                if mark.zone is BLUE:
                    yield f"marked blue {mark.value}"
                if isinstance(source, Die):
                    yield f"used {source.name.lower()}"
                else:
                    bonuses += 1
                    yield "bonus" if bonuses == 1 else "chain"
                    if bonuses > 1:
                        yield f"chain of {bonuses}"
            case events.Kept(prize) if isinstance(prize.bonus, Token):
                yield f"won {_TOKENS[prize.bonus]}"
            case events.Rerolled():
                yield "rerolled"
            case events.Passed():
                yield "passed"
    was, now = before.sheets[seat], after.sheets[seat]
    if len(after.extras) > len(before.extras):
        yield "spent +1"
    for zone in ZONES:
        if now.zone_scores()[zone] > was.zone_scores()[zone]:
            yield f"scored {zone.name.lower()}"
    if now.total() > was.total():
        yield f"total {now.total()}"
    if min(now.zone_scores()) > min(was.zone_scores()):
        yield "raised lowest"
    if len(after.taken) > len(before.taken):
        yield from (f"kept {count} dice" for count in range(2, len(after.hand) + 1))
