import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scenes.errors import ContentError
from scenes.text import decode, read_text

seeded = settings(max_examples=150, derandomize=True, database=None, deadline=None)


@seeded
@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")), st.booleans())
def test_utf8_is_never_taken_for_anything_else(text, with_mark):
    assert decode(text.encode("utf-8-sig" if with_mark else "utf-8"), "x") == text


@seeded
@given(st.binary())
def test_any_bytes_are_text_or_refused(data):
    try:
        assert "\0" not in decode(data, "x")
    except ContentError as error:
        assert "not a text file" in str(error)


def test_a_few_chinese_words_in_a_long_english_file():
    text = "Say: Good morning, and welcome.\n" * 300 + "面包店\n" + "Say: Goodbye.\n" * 100
    assert decode(text.encode("gbk"), "x") == text


def test_refusals_name_the_cause(tmp_path):
    (tmp_path / "big").write_bytes(b"x" * 1001)
    for name, cause in {"big": "limit of 1 kB", "none": "no file", "": "is a folder"}.items():
        with pytest.raises(ContentError, match=cause):
            read_text(tmp_path / name, 1000)
