import pytest

from conflicts.games.fabula.imports.formulas import worked_out


@pytest.mark.parametrize(
    ("text", "level", "expected"),
    [
        ("3*$sl", 5, 9),
        ("-(10 + $SL × 5)", 5, -25),
        ("7 + floor($cl/2) - max(1, 2)", 5, 7),
        ("$cl/2", 5, 2),
        ("&step(12,13,14)", 19, 12),
        ("&step(12,13,14)", 20, 13),
        ("&step(12, 13, 14)", 60, 14),
        ("&step(1,2,3,4)+1", 60, 5),
    ],
)
def test_a_sum(text, level, expected):
    assert worked_out(text, {"$sl": 3, "$cl": level}.get) == expected


@pytest.mark.parametrize(
    "text",
    [
        "",
        "$hp",
        "1/0",
        "9**9",
        "2(3)",
        "1d6",
        "min()",
        "(1,2)",
        "&step(1,2)",
        "print(1)",
        "(" * 199,
    ],
    ids=lambda text: text[:10],
)
def test_any_other_text_is_unknown(text):
    assert worked_out(text, {}.get) is None
