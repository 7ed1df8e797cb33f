import pytest

from haarrier.core.json_file import read_json
from haarrier.core.text import TextError


def test_a_number_reads_the_same_however_it_was_typed(tmp_path):
    (path := tmp_path / "a.json").write_text('[640, 640.0,\n"640"]', "utf-8-sig", newline="\r\n")
    assert read_json(path, list[int]) == [640] * 3


@pytest.mark.parametrize(
    ("text", "said"),
    [('{"üüüüü":\n [1,\n]\n}\n', "line 3"), ('{"a": [null]}', r"\[0\]"), ("\n", "empty")],
)
def test_a_slip_is_placed(tmp_path, text, said):
    (path := tmp_path / "a.json").write_text(text, "utf-8")
    with pytest.raises(TextError, match=said):
        read_json(path, dict[str, list[int]])
