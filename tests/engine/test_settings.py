import json
from pathlib import Path

import pytest

from engine.errors import TutorError
from engine.settings import FILE_NAME, Settings


def test_choices_come_back_also_after_notepad(home):
    chosen = Settings().but(language_model=Path("模型/a.gguf"), text_scale=1.5, pause_seconds=2.0)
    chosen.save(home)
    (home / FILE_NAME).write_bytes((home / FILE_NAME).read_text("utf-8").encode("utf-16"))
    assert Settings.load(home) == chosen


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{"text_scale": 9}', "text_scale"),
        (b'{"theme": "pink"}', "theme"),
        (b'{"recogniser": 3}', "recogniser"),
        (b"{", "line 1"),
        (b'{"mirror": "\xc4\xe3"}', "utf-8"),
    ],
)
def test_a_damaged_file_is_refused_with_the_cause(home, data, cause):
    (home / FILE_NAME).write_bytes(data)
    with pytest.raises(TutorError, match=f"damaged.*{cause}"):
        Settings.load(home)


def test_an_unknown_key_is_reported_and_survives_a_save(home, caplog):
    (home / FILE_NAME).write_text('{"theme": "dark", "speak": false, "future": {"size": 2}}')
    settings = Settings.load(home)
    assert settings.theme == "dark" and "unknown keys: future" in caplog.text
    settings.but(speak=True, language="zh").save(home)
    expected = {"theme": "dark", "language": "zh", "future": {"size": 2}}
    assert json.loads((home / FILE_NAME).read_text()) == expected
