"""In a long log, patterns are filed anew and lines are known by their shapes. That must lose no match."""

import json
import re

import pytest
from harness import ROOT, alarms_of, explain

RULE = """\
- id: site-torn-mesh
  kind: bad-api-use
  match: '{pattern}'
  unless_line: 'harmless at level 1'
  summary: the mesh is torn
  cause: A site's own failure.
  fixes: mend it
  example: '{example}'
  near_miss: all is well
"""
LINES = 70_000  # enough for two tunings


def step(number):
    """Spelled in letters, so that no two lines have one shape."""
    return "step " + str(number).translate(str.maketrans("0123456789", "bcdfghjklm"))


def first_alarm(tmp_path, pattern, example, text):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "site.yaml").write_text(RULE.format(pattern=pattern, example=example))
    (tmp_path / "log.txt").write_text(text)
    [alarm] = alarms_of(explain(tmp_path / "log.txt", "--rules", tmp_path / "rules"))
    return alarm["id"], alarm["evidence"][0]["text"].split(":")[0]


@pytest.mark.parametrize("words", [["meshwork"], ["torn apart"], ["meshwork", "torn apart"]])
def test_a_failure_is_found_after_many_lines_with_a_part_of_it(tmp_path, words):
    failure = "meshwork 7 was torn apart"
    text = "".join(f"{step(i)} {words[i % len(words)]}\n" for i in range(LINES)) + failure
    found = first_alarm(tmp_path, r"meshwork \d+ was torn apart", failure, text)
    assert found == ("site-torn-mesh", f"line {LINES + 1}")


def test_a_level_that_the_line_does_not_spell_is_not_searched_for(tmp_path):
    text = "".join(f"{step(i)} meshwork torn apart\n" for i in range(LINES))
    text += json.dumps({"level": "warn", "msg": "7 meshwork torn apart"}) + "\n"
    found = first_alarm(tmp_path, r"WARNING: \d+ meshwork torn apart", "WARNING: 7 meshwork torn apart", text)
    assert found == ("site-torn-mesh", f"line {LINES + 1}")


@pytest.mark.parametrize(
    ("pattern", "healthy", "failure"),
    [
        (r"mesh status 17$", "mesh status 10", "mesh status 17"),
        (r"mesh status [1-9]", "mesh status 0", "mesh status 4"),
        (r"mesh status (?!0)\d", "mesh status 0", "mesh status 4"),
        (r"mesh status (?![1-9])\d", "mesh status 4", "mesh status 0"),
        (r"mesh (\d) to (?!\1)", "mesh 1 to 1", "mesh 1 to 2"),
        (r"mesh torn", "mesh torn, harmless at level 1", "mesh torn, harmless at level 2"),
        (r"mesh (?>11|1)2", "mesh 13", "mesh 12"),
        (r"^mesh status 4", "10:11:12 mesh status 0", "10:11:13 mesh status 4"),
    ],
)
def test_a_failure_is_found_after_many_healthy_lines_with_other_digits(tmp_path, pattern, healthy, failure):
    found = first_alarm(tmp_path, pattern, failure, f"{healthy}\n" * 5000 + failure)
    assert found == ("site-torn-mesh", "line 5001")


def test_a_level_is_part_of_a_lines_shape(tmp_path):
    lines = [{"level": "info", "msg": "7 torn"}] * 5000 + [{"level": "warn", "msg": "7 torn"}]
    found = first_alarm(tmp_path, r"WARNING: \d torn", "WARNING: 7 torn", "\n".join(map(json.dumps, lines)))
    assert found == ("site-torn-mesh", "line 5001")


def test_real_logs_give_the_same_answer_after_their_look_alikes(tmp_path):
    compared = 0
    for log in sorted((ROOT / "tests" / "cases" / "logs").glob("*.txt")):
        alike = re.sub(r"\d", "5", log.read_text())
        (tmp_path / "alike.txt").write_text("all is well\n" * 3000 + alike * 20)
        (tmp_path / "cold.txt").write_text(alike)
        cold, warm = (explain(tmp_path / name, log)["findings"] for name in ("cold.txt", "alike.txt"))
        assert {finding["id"] for finding in warm} == {finding["id"] for finding in cold}, log
        compared += bool(cold)
    assert compared > 80
