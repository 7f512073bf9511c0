import json
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games import matchfile
from games.faults import BadMove, Fault, Why
from tests.helpers import CASES, VERSION_1, saved_files, written
from worm_race.storage.loading import Refused, load
from worm_race.storage.stamp import stamp_of
from worm_race.words.phrases import day

FILE = {
    "format": "worm-race-match",
    "version": 1,
    "game": "worms",
    "seats": [{"name": "Игорь", "player": "human"}, {"player": "hard"}, {}],
    "seed": 7,
    "moves": ["1 bid 4", "3 bid 7", "2 bid 7", "1 step 0", "1 step 15"],
}
TEXT = json.dumps(FILE, indent=1, ensure_ascii=False)


def changed(**keys):
    return json.dumps({k: v for k, v in {**FILE, **keys}.items() if v is not ...}).encode()


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        b"\xff\xfe" + TEXT.encode("utf-16-le"),
        b"\xfe\xff" + TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode(),
        json.dumps(dict(reversed(FILE.items()))).encode(),
        changed(game="  WORMS "),
        changed(moves=[f"  {move.upper().replace(' ', '  ')}\t" for move in FILE["moves"]]),
        changed(options={}),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(data):
    clean = matchfile.decode(TEXT.encode()).replay()
    assert matchfile.encode(matchfile.decode(data).replay()) == matchfile.encode(clean)


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", Why.BROKEN_JSON),
        (b"[]", Why.WRONG_FORMAT),
        (changed(format="chess"), Why.WRONG_FORMAT),
        (changed(version=2, seats="new"), Why.TOO_NEW),
        (changed(version=0), Why.WRONG_SHAPE),
        (changed(version=True), Why.WRONG_SHAPE),
        (changed(version=...), Why.WRONG_SHAPE),
        (changed(moves=...), Why.WRONG_SHAPE),
        (changed(moves="1 bid 4"), Why.WRONG_SHAPE),
        (changed(seed=2**53), Why.WRONG_SHAPE),
        (changed(seed=-1), Why.WRONG_SHAPE),
        (changed(seed=1.5), Why.WRONG_SHAPE),
        (changed(seed=None), Why.WRONG_SHAPE),
        (changed(seats=[{"name": 1}, {}, {}]), Why.WRONG_SHAPE),
        (changed(seats=[{}] * 2), Why.SEAT_COUNT),
        (changed(seats=[{}] * 6), Why.SEAT_COUNT),
        (changed(game="chess"), Why.UNKNOWN_GAME),
        (changed(options={"speed": 2}), Why.UNKNOWN_OPTION),
        (changed(note=float("nan")), Why.BAD_NUMBER),
        (changed()[:-1] + b', "n": 1e999}', Why.BAD_NUMBER),
        (changed()[:-1] + b', "n": ' + b"9" * 5000 + b"}", Why.BAD_NUMBER),
        (changed()[:-1] + b', "seed": 8}', Why.REPEATED_KEY),
        (changed().replace(b"{}", b'{"name": "a", "name": "b"}'), Why.REPEATED_KEY),
        (b"[" * 1_000_000, Why.TOO_DEEP),
        (TEXT.encode("cp1251"), Why.NOT_TEXT),
        (TEXT.encode("utf-16-le"), Why.NOT_TEXT),
        (changed(note="x" * 5_000_000), Why.TOO_BIG),
        (changed(moves=["1 leave"] * 100_001), Why.TOO_MANY_MOVES),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_bad_file_is_refused_with_its_cause(data, why):
    with pytest.raises(Fault) as refused:
        matchfile.decode(data)
    assert refused.value.why is why


def test_broken_json_names_its_line():
    with pytest.raises(Fault) as refused:
        matchfile.decode(TEXT.replace('"worms",', '"worms"').encode())
    assert refused.value.facts["line"] == 5


@pytest.mark.parametrize("bad", ["2 dance", 17, None, "1 bid 5"])
def test_the_first_bad_move_is_numbered(bad):
    with pytest.raises(BadMove) as refused:
        matchfile.decode(changed(moves=["1 bid 4", bad, "nonsense"])).replay()
    assert refused.value.number == 2


def test_it_is_written_one_move_a_line():
    lines = matchfile.encode(matchfile.decode(changed()).replay()).decode().splitlines()
    assert [line.strip(' ",') for line in lines[-7:-2]] == FILE["moves"]


def test_unknown_keys_and_players_survive_a_save():
    seats = [{"player": "oracle", "age": 8, "\ud800": 0}, {"player": "easy"}, {"player": "human"}]
    saved = matchfile.encode(matchfile.decode(changed(seats=seats, x={"y": [1]})).replay())
    assert json.loads(saved) == {**FILE, "seats": seats, "x": {"y": [1]}, "options": {}}


@given(st.text(st.characters(exclude_categories=[])))
def test_any_name_survives_a_save(name):
    first = matchfile.decode(changed(seats=[{"name": name, name + "?": 1}, {}, {}])).replay()
    second = matchfile.decode(matchfile.encode(first)).replay()
    assert (second.seats, written(second)) == (first.seats, FILE["moves"])
    assert second.seats[0].name == json.loads(json.dumps(name))


SAMPLES = [path.read_bytes() for path in sorted(CASES.glob("*.json"))[::5] + saved_files(VERSION_1)]
JUNK = [
    None,
    True,
    -1,
    2**64,
    0.5,
    "",
    "\ud800",
    "{0}%s",
    "1 step 0",
    "9 done",
    [],
    [[]],
    {},
    {"a": 1},
]


def mutated(data, rng):
    """Damaged as a disk would do it, or as an editor would."""
    if rng.random() < 0.3:
        at = rng.randrange(len(data))
        return (
            data[:at] + rng.randbytes(rng.randrange(3)) + data[at + rng.choice([0, 1, 40, 10**6]) :]
        )
    keys = holder = json.loads(data)
    key = rng.choice([*holder, "moves", "moves"])
    while isinstance(holder[key], list | dict) and holder[key] and rng.random() < 0.8:
        holder = holder[key]
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    value, others = holder[key], list(holder.values() if isinstance(holder, dict) else holder)
    if isinstance(value, str) and value and rng.random() < 0.5:
        at = rng.randrange(len(value))
        holder[key] = value[:at] + rng.choice("0123456789 +-XWab") + value[at + rng.randrange(2) :]
    elif rng.random() < 0.2:
        del holder[key]
    else:
        holder[key] = rng.choice(rng.choice([JUNK, others]))
    return json.dumps(keys).encode()


def test_a_mutated_file_gives_a_verdict_or_a_clear_refusal(tmp_path, rounds):
    rng, path, verdicts = Random(1), tmp_path / "match.json", Counter()
    for _ in range(400 * rounds):
        path.write_bytes(mutated(rng.choice(SAMPLES), rng))
        try:
            match = load(str(path))
        except Refused as refused:
            verdicts["refused" if refused.reason.isprintable() else "garbled"] += 1
        else:
            verdicts["ok"] += 1
            stamp = stamp_of(match)
            assert not stamp or day(stamp.date)
            assert matchfile.decode(matchfile.encode(match)).replay().moves == match.moves
    assert not verdicts["garbled"]
    assert min(verdicts["ok"], verdicts["refused"]) > 20
