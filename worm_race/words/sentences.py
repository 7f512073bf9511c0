"""The sentence for each refusal and each award."""

from collections.abc import Sequence
from enum import Enum

from games import challenge
from games.awards import Award
from games.faults import Why
from worm_race.words import N_, _, bugs, dice, ngettext, worms

SENTENCES: dict[Enum, str] = {
    Why.UNKNOWN_GAME: N_("There is no game called '{name}'. The games are: {known}."),
    Why.SEAT_COUNT: N_("This game is for {least} to {most} seats, not {count}."),
    Why.UNKNOWN_OPTION: N_("This game has no option called '{option}'."),
    Why.OPTION_VALUE: N_("The option '{option}' can't be {value}. Its values are: {values}."),
    Why.HEAD_START_VALUE: N_(
        "Head starts are a list of whole numbers from 0 to {most}, not {value}."
    ),
    Why.HEAD_START_COUNT: N_("There must be a head start for each seat: {seats}, not {count}."),
    challenge.Why.CODE_NOT_TEXT: N_("A challenge's code is text in quotes, not {value}."),
    challenge.Why.CODE_LENGTH: N_("A code has 1 to {most} characters, not {count}."),
    challenge.Why.CODE_LETTER: N_(
        "A code has only the letters A to Z, digits and hyphens, and not '{letter}' ({code})."
    ),
    challenge.Why.NOT_ALONE: N_("A challenge is for one seat, not {count}."),
    challenge.Why.WITH_A_HEAD_START: N_("A challenge can't be played with a head start."),
    Why.NOT_A_MOVE: N_("That is not how a move of this game is written."),
    Why.FOREIGN_LETTER: N_("Moves are written in ASCII, and '{letter}' is {code}."),
    Why.NO_SUCH_SEAT: N_("There is no seat {number}."),
    Why.MATCH_OVER: N_("The match is already over."),
    Why.TURN_OVER: N_("{seat}'s turn is over."),
    Why.ANOTHERS_MOVE: N_("That move is another seat's."),
    Why.TOO_BIG: N_("The file is larger than {limit} bytes."),
    Why.TOO_MANY_MOVES: N_("The file has more than {limit} moves."),
    Why.TOO_DEEP: N_("The file's brackets are nested too deeply."),
    Why.TOO_NEW: N_(
        "The file is version {version}, and this program reads up to version {newest}. "
        "Update the program."
    ),
    Why.NOT_TEXT: N_("Line {line} is not UTF-8 text. Save the file as UTF-8."),
    Why.BROKEN_JSON: N_("The JSON is broken at line {line}, column {column}: {detail}."),
    Why.BAD_NUMBER: N_("The number {text} is out of range."),
    Why.REPEATED_KEY: N_("The key '{key}' is there twice."),
    Why.WRONG_FORMAT: N_("This is another kind of file: its 'format' must be '{format}'."),
    Why.WRONG_SHAPE: N_("A key is missing or has a wrong value: {detail}."),
    Why.NOT_A_DEMO: N_("This is a match and not a demo: it has no key '{key}'."),
    Why.STEP_SHAPE: N_("Step {step} has a key that is missing or wrong: {detail}."),
    Why.STEP_PAST_THE_END: N_("Step {step} goes past the last move, which is number {last}."),
    Why.TRY_UNREADABLE: N_("Step {step} tries '{text}', which is not how a move is written."),
    Why.NOT_REFUSED: N_("Step {step} says that '{text}' is refused, but it is legal."),
    Why.REFUSED_OTHERWISE: N_("Step {step} gives '{claim}' as the cause, but it is '{cause}'."),
    Why.AIM_NOT_A_TURN: N_("Step {step} has an aim, so it must stay within one person's turn."),
    Why.AIM_FORCED: N_("Step {step} has an aim that is met with no choice to make."),
    Why.AIM_MISSED: N_("Step {step} aims at '{event}', but its own moves bring about: {events}."),
    Why.NOTHING_TO_LAY: N_("Step {step} lays more things than the course has."),
    Why.NO_SUCH_PLACE: N_(
        "Step {step} names '{place}', which is no place for it. These are: {like}."
    ),
    **bugs.SENTENCES,
    **dice.SENTENCES,
    **worms.SENTENCES,
}


AWARDS = bugs.AWARDS | dice.AWARDS | worms.AWARDS


def award_words(award: Award, names: Sequence[str]) -> tuple[str, str]:
    """Its title, and what earned it."""
    title, forms = AWARDS[award.kind]
    sentence = ngettext(*forms, award.size)
    rival = "" if award.rival is None else names[award.rival]
    return _(title), sentence.format(who=names[award.seat], rival=rival, n=award.size)
