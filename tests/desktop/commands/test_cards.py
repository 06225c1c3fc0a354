import json

from desktop.cli import main


def test_a_shown_card_can_be_edited_checked_and_used(home, capsys):
    assert main(["cards", "show", "age"]) == 0
    text = capsys.readouterr().out.replace("Saying your age", "How old?")
    assert main(["cards", "folder"]) == 0
    assert capsys.readouterr().out.strip() == str(home / "cards")
    (home / "cards" / "age.yaml").write_text(text, encoding="utf-8")
    assert main(["cards", "check", str(home / "cards" / "age.yaml")]) == 0
    assert capsys.readouterr().out == "age.yaml is fine: age.\n"
    assert main(["cards", "--json"]) == 0
    listed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [card["title"] for card in listed if card["own"]] == ["How old?"]


def test_cards_are_listed_in_another_language(capsys):
    assert main(["cards", "--language", "zh", "list"]) == 0
    assert "一般过去时" in capsys.readouterr().out


def test_mistakes_are_named(tmp_path, capsys):
    (tmp_path / "mine.yaml").write_text("cards:\n  age:\n    level: A9\n")
    assert main(["cards", "check", str(tmp_path / "mine.yaml")]) == 1
    assert "mine.yaml, line 3, cards.age.level" in capsys.readouterr().err
    assert main(["cards", "show", "plurals"]) == 1
    assert "Did you mean plural?" in capsys.readouterr().err
    assert main(["cards", "--language", "fr"]) == 1
    assert "only en, zh" in capsys.readouterr().err
