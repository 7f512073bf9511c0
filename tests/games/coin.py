"""A tiny game with chance and a forced move, for the parts of the contract that worms leave out."""

from dataclasses import dataclass
from enum import Enum

from games.contract import CHANCE, Event, Game, Move, Outcome
from games.faults import Illegal, Unreadable, Why


@dataclass(frozen=True)
class Say(Move):
    word: str

    def __str__(self):
        return f"{self.seat + 1} {self.word}"


Ending = Enum("Ending", "CALLED")


class Passed(Event):
    ends_turn = True


class Coin(Game):
    """Seats call in turn, say "toss", and win if the coin agrees. A state is the words so far."""

    name = "coin"
    seat_counts = range(1, 3)
    players = {}  # noqa: RUF012

    def start(self, seats, options):
        return seats, ()

    def actors(self, state):
        seats, words = state
        if self.outcome(state):
            return ()
        return (CHANCE if len(words) % 3 == 2 else len(words) // 3 % seats,)

    def moves(self, state, seat):
        if seat in self.actors(state):
            yield from (Say(seat, w) for w in (["toss"] if len(state[1]) % 3 == 1 else "ht"))

    def play(self, state, move):
        if move not in self.moves(state, move.seat):
            raise Illegal(Why.TURN_OVER, seat=move.seat)
        return (state[0], (*state[1], move.word)), (Passed(),) * (move.word == "toss")

    def view(self, state, seat):
        return state

    def sample_state(self, view, rng):
        return view

    def outcome(self, state):
        seats, words = state
        if len(words) >= 30 and len(words) % 3 == 0 and words[-1] == words[-3]:
            return Outcome(((len(words) // 3 - 1) % seats,), Ending.CALLED)
        return None

    def round_of(self, view):
        return len(view[1]) // 3 + 1

    def read(self, text):
        seat, _, word = text.lower().strip().partition(" ")
        if not seat.isdigit():
            raise Unreadable(Why.NOT_A_MOVE)
        return Say(int(seat) - 1, word.strip())

    def draw(self, state, rng):
        return Say(CHANCE, rng.choice("ht"))
