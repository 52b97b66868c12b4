import json
from random import Random

import pytest

from cotejo_training.meaning.corpora import Row, read_health
from cotejo_training.meaning.edits import Edit, change_number, clauses, spoiled_row, substitute
from cotejo_training.meaning.frames import SLOT, fill, frame_rows
from cotejo_training.meaning.wordlists import read_frames, read_opposites


def test_every_language_of_a_frame_has_the_same_slots():
    def slots(frame):
        return {(h + n or second, o.count("|")) for h, n, second, o in SLOT.findall(frame)}

    for frame in read_frames():
        for text in frame.values():
            for wording in text.split(" // "):
                assert slots(wording) == slots(frame["en"]), wording


def test_a_filled_frame_knows_where_its_facts_are():
    filled = fill(
        "{take|do not take} it for <number> days", "en", {"1:": 1, "number": 14}, Random(1)
    )
    assert filled.text == "Do not take it for 14 days"
    assert filled.spans == {"1:": [(0, 11)], "number": [(19, 21)]}


def test_frames_leave_no_markup_and_repeat_with_their_seed():
    rows = frame_rows(Random(3))
    assert rows == frame_rows(Random(3))
    assert not any(set(row.output) & set("<>{}[]|") for row in rows)
    assert all(bool(row.marks) == (row.kind != "faithful") for row in rows)


@pytest.mark.parametrize("seed", range(8))
def test_a_denial_is_removed_and_never_doubled(seed):
    text = "This is not safe."
    edit = substitute(text, "en", read_opposites()["negation", "en"], Random(seed))
    assert edit.apply(text) == "This is safe."


def test_a_changed_number_has_another_value():
    random = Random(1)
    edits = [change_number("Take 20 mg", random) for _ in range(300)]
    assert 20 not in {int(edit.apply("Take 20 mg")[5:-3]) for edit in edits if edit}


def test_only_the_new_word_is_marked():
    good = Row("es-en", "train", "1", "Es seguro.", "It is safe.")
    row = spoiled_row(good, good.output, "negation", Edit(3, 5, "is not"))
    assert row.output == "It is not safe."
    assert row.output[row.marks[0].start : row.marks[0].end] == " not"


def test_clauses_end_at_marks_and_before_conjunctions():
    text = "Drink more water, rest often and call your nurse."
    found = [text[start:end] for start, end in clauses(text)]
    assert found == ["Drink more water, ", "rest often ", "and call your nurse."]


def test_odd_rows_of_health_text_stay_unseen(tmp_path):
    (tmp_path / "health-text").mkdir()
    lines = [json.dumps({"source": f"s{i}", "hypothesis": f"h{i}"}) for i in range(5)]
    (tmp_path / "health-text" / "cdc-en-es-US.jsonl").write_text("\n".join(lines) + "\n")
    rows = read_health(tmp_path)
    assert [(row.pair, row.output) for row in rows] == [("en-es", f"h{i}") for i in (0, 2, 4)]
