import pytest

from games.faults import Unreadable, Why
from games.worms.moves import Bid, Choose, Face, Leave, Reverse, Step, Swing, read
from games.worms.table import Post


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("2 bid 5", Bid(1, Face.FIVE)),
        ("2 bid X", Bid(1, Face.X)),
        ("2 choose 6", Choose(1, 6)),
        ("2 step 345", Step(1, 345)),
        ("2 reverse", Reverse(1)),
        ("2 swing A -40", Swing(1, Post.A, -40)),
        ("2 leave", Leave(1)),
    ],
)
def test_each_move_reads_and_writes(text, move):
    assert (read(text), str(move)) == (move, text)


@pytest.mark.parametrize(("text", "degrees"), [("+40", 40), ("−40", -40), ("− 40", -40)])
def test_a_swing_may_have_a_sign(text, degrees):
    assert read(f"1 SWING b {text}") == Swing(0, Post.B, degrees)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "bid 4",
        "0 bid 4",
        "1 bid 8",
        "1 bid",
        "1 step 1.5",
        "1 step 1_0",
        "1 swing C 4",
        "1 leave 2",
    ],
)
def test_nonsense_is_unreadable(text):
    with pytest.raises(Unreadable):
        read(text)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("1 bid Х", "U+0425"),
        ("1 step −4", "U+2212"),
        ("1 step ٤", "U+0664"),
        ("1\xa0leave", "U+00A0"),
    ],
)
def test_a_character_outside_ascii_is_named(text, code):
    with pytest.raises(Unreadable) as refused:
        read(text)
    assert refused.value.why is Why.FOREIGN_LETTER
    assert refused.value.facts["code"].startswith(code)
