import json
import threading
from datetime import timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from desktop.window import language, theme
from desktop.window.charts import ChartView
from desktop.window.word_card import WordCard
from engine.memory.records import AgeBand, Entry
from engine.school import policy
from engine.tutor import Tutor
from models.errors import ModelError
from tests.desktop.window.user import SMALL
from tests.fakes import fake_runtime

LINES = ("I want booking a room", "My name is Mei and I have come a long way by train today")


def take_lesson(user):
    user.play()
    user.say(*LINES)
    user.press("Finish")


def later(user, **gap):
    moment = user.profile.now() + timedelta(**gap)
    user.profile.now = lambda: moment


def under_policy(text):
    policy.POLICY_FILE.write_text(text)
    return Tutor(runtime=fake_runtime())


def test_first_run_downloads_what_was_chosen_from_the_mirror(store, launch):
    store.installed = False
    user = launch()
    assert "Standard" in user.sees()
    user.page.voice.click()
    user.press("Use a mirror")
    user.fill("Mirror address", "http://127.0.0.1:9")
    user.press("Download")
    assert store.asked == [("http://127.0.0.1:9", [user.tutor.store.entry("language").id])]
    assert "Who is learning?" in user.sees()


def test_set_up_can_wait_until_the_first_lesson(store, launch):
    store.installed = False
    user = launch()
    user.press("Not now", "Guest", "Start", "Download", "Start")
    assert user.talk.conversation.entries


def test_a_failed_download_says_why_and_offers_the_other_ways(store, launch, qtbot):
    store.installed, store.failure = False, ModelError("The hub cannot be reached.")
    user = launch(size=SMALL)
    user.press("Download")
    words = user.page.problem.words
    qtbot.waitUntil(lambda: words.visibleRegion().boundingRect() == words.rect())
    assert "The hub cannot be reached." in user.sees() and user.page.mirror.isVisible()
    assert {"Download", "Import from a folder…"} <= set(user.names())


@pytest.mark.parametrize("how", ["cancel", "close"])
def test_a_download_can_be_stopped(store, launch, how):
    go_on = threading.Event()
    store.installed, store.each_step = False, staticmethod(lambda: go_on.wait(10))
    user = launch()
    user.find("Download").click()
    user.find("Cancel").click() if how == "cancel" else user.window.close()
    go_on.set()
    user.settle()
    assert not store.installed and ("Download" in user.names()) == (how == "cancel")


def test_a_folder_without_models_is_refused_with_the_cause(store, launch, chosen_path, tmp_path):
    store.installed = False
    user = launch()
    chosen_path(tmp_path)
    user.press("Import from a folder…")
    assert tmp_path.name in user.page.problem.words.text()


def test_a_pin_is_asked_for_and_can_be_removed(tutor, launch):
    tutor.profiles.create("Mei", pin="2468").close()
    user = launch()
    user.press("Mei")
    user.fill("PIN", "1111")
    user.press("Open")
    assert "not right" in user.sees() and user.window.visit is None
    user.fill("PIN", "2468")
    user.press("Open", "Settings", "My data", "Remove")
    assert not user.profile.has_pin
    user.press("Set a PIN")
    user.fill("New PIN", "1357")
    user.fill("New PIN again", "1357")
    user.press("Save")
    assert "Change the PIN" in user.names()


def test_a_new_learner_picks_level_and_age_and_a_free_name(mei):
    mei.press("Change learner", "New learner", "B1", "Adult", "Start")
    assert "Type a name" in mei.sees()
    mei.fill("Name", "MEI")
    mei.press("Start")
    assert "already" in mei.sees()
    mei.fill("Name", "<b>Tom</b> & Co")
    mei.press("Start")
    assert (mei.profile.level, mei.profile.age_band) == ("B1", AgeBand.ADULT)
    assert "Hello, <b>Tom</b> & Co!" in mei.sees()


def test_a_learner_open_in_another_window_is_refused(mei, launch):
    second = launch(Tutor(runtime=fake_runtime()))
    second.press("Mei")
    assert "another Greenroom window" in second.sees()


def test_a_guest_leaves_no_file_unless_kept(user, home):
    user.press("Guest")
    take_lesson(user)
    assert not [path for path in home.rglob("*") if path.is_file()]
    user.press("Keep my progress")
    user.fill("Name", "Ana")
    user.press("Save", "Home", "Change learner", "Ana")
    assert len(user.profile.history()) == 1


def test_a_guest_is_warned_before_losing_a_lesson(user):
    user.press("Guest")
    take_lesson(user)
    user.press("Home", "Change learner", "Cancel", "Change learner", "Leave")
    assert "Who is learning?" in user.sees()


def test_scenes_suit_the_learner_and_can_be_searched(mei):
    mei.press("Scenes")
    assert "Hotel check-in" in mei.names() and not mei.page.tiles["business_deal"].isVisible()
    mei.fill("Search", "面试")
    assert mei.page.tiles["job_interview"].isVisible() and "Hotel check-in" not in mei.names()
    mei.fill("Search", "qqq")
    assert "No scene matches" in mei.sees()


def test_free_talk_takes_an_english_topic(mei):
    mei.press(mei.window.visit.scene_title("free_talk"))
    mei.fill("Topic", "恐龙")
    mei.press("Start")
    assert "in English" in mei.sees()
    mei.fill("Topic", "dinosaurs")
    mei.press("Start")
    assert mei.page.session.lesson.state.details["topic"] == "dinosaurs"


def test_a_journey_is_ticked_off_on_the_map(mei):
    journey = mei.tutor.shelf.journeys()[0]
    mei.window.visit.play(journey.scenes[0], "", journey.id)
    mei.settle()
    mei.say("Hello, it is nice to meet you")
    mei.press("Finish", "Next scene")
    assert mei.page.session.scene.id == journey.scenes[1]
    mei.press("Leave for now")
    assert mei.sees().count("✓ Done") == 1


def test_a_lesson_left_for_an_hour_is_closed_with_its_review(mei):
    mei.play()
    mei.say(LINES[0])
    later(mei, hours=2)
    mei.press("Leave for now", "See the review")
    assert "I want to book a room" in mei.sees() and mei.profile.unfinished() is None


def test_the_word_book_turns_pages_searches_and_removes(mei):
    for number in range(15):
        mei.profile.save_word(Entry(f"word{number}", "a meaning"))
    mei.press("Word book", "Older")
    assert [card.accessibleName() for card in mei.usable(WordCard)] == ["word2", "word1", "word0"]
    mei.fill("Search", "word14")
    mei.press("Remove “word14”")
    assert mei.profile.word_count() == 14 and "No word matches" in mei.sees()


def test_word_book_search_finds_and_saves_dictionary_entries(mei):
    mei.press("Word book")
    mei.fill("Search", "草莓")
    mei.settle()
    assert "I love strawberry ice cream." in mei.sees() and "草莓" in mei.sees()
    mei.press("Save “strawberry”")
    assert mei.profile.word("strawberry").entry.zh == "草莓"
    mei.fill("Search", "straw")
    mei.settle()
    assert [card.accessibleName() for card in mei.usable(WordCard)] == ["strawberry", "straw"]


def test_word_saved_without_chinese_gets_it_from_the_dictionary(tutor, launch):
    with tutor.profiles.create("Mei") as profile:
        profile.save_word(Entry("watch", "(noun) a small portable timepiece\n(noun) a vigil"))
    user = launch(language="zh")
    user.press("Mei")
    user.go("words")
    assert all(text in user.sees() for text in ("手表", "portable timepiece", "a vigil"))


def test_tab_stops_at_the_chosen_option_and_arrows_change_it(mei):
    mei.press("Settings")
    mei.find("Coach").setFocus()
    QTest.keyClick(mei.window.focusWidget(), Qt.Key.Key_Tab)
    assert mei.window.focusWidget() is mei.find("A2")
    QTest.keyClick(mei.window.focusWidget(), Qt.Key.Key_Right)
    mei.settle()
    assert mei.profile.level == "B1"


def test_the_daily_review_reschedules_words_and_errors(mei):
    take_lesson(mei)
    later(mei, days=1)
    mei.press("Home", "Today's review")
    errors = 0
    while "All done for today!" not in mei.sees():
        if "Check" in mei.names():
            mei.fill("Your answer", "I want to book a room")
            mei.press("Check")
            errors += "That's right!" in mei.sees()
            mei.press("Continue")
        else:
            mei.press("Show the meaning", "I knew it")
    assert errors == 1 and not mei.profile.due_words(9) and not mei.profile.due_corrections(9)


def test_progress_has_charts_and_every_export(mei, tmp_path):
    mei.press("Progress")
    assert "Nothing to show yet" in mei.sees()
    take_lesson(mei)
    mei.go("progress")
    assert "Level" not in [chart.accessibleName() for chart in mei.usable(ChartView)]
    take_lesson(mei)
    mei.go("progress")
    assert all(chart.accessibleDescription() for chart in mei.usable(ChartView))
    assert len(mei.usable(ChartView)) >= 3
    for name, (_, write) in mei.page.exports.items():
        write(tmp_path / name)
    assert (tmp_path / "progress.pdf").read_bytes().startswith(b"%PDF")
    assert "to book" in (tmp_path / "corrections.csv").read_text(encoding="utf-8-sig")
    assert (tmp_path / "cards.apkg").read_bytes().startswith(b"PK")


def test_a_lesson_can_be_forgotten(mei):
    take_lesson(mei)
    mei.go("progress")
    mei.press("Hotel check-in", "Forget this lesson", "Forget")
    assert not mei.profile.lessons() and "Nothing to show yet" in mei.sees()


def test_a_learner_is_exported_forgotten_and_imported(mei, home, tmp_path, chosen_path):
    take_lesson(mei)
    path = chosen_path(tmp_path / "Mei.json")
    mei.press("Home", "Settings", "My data", "Export…")
    assert len(json.loads(path.read_bytes())["corrections"]) == 1
    mei.press("Forget me", "Forget")
    assert "Mei" not in mei.names() and not list(home.glob("learners/*"))
    mei.press("Import a learner…", "Import")
    assert len(mei.profile.history()) == 1
    mei.press("Change learner", "Import a learner…", "Import")
    assert "already" in mei.sees()
    mei.fill("Name", "Mei Lin")
    mei.fill("PIN (optional)", "2468")
    mei.press("Import")
    assert mei.profile.name == "Mei Lin" and mei.profile.has_pin


def test_the_look_changes_at_once_and_is_saved(mei):
    mei.press("Settings", "Display", "Night", "130%", "简体中文")
    assert (theme.colours(), theme.px(10), language.language()) == (theme.DARK, 13, "zh")
    assert "设置" in mei.sees() and Tutor().settings.text_scale == 1.3


def test_a_wrong_model_or_server_is_not_saved(mei, tmp_path, chosen_path):
    chosen_path(tmp_path / "notes.gguf").write_text("notes")
    mei.press("Settings", "Models", "Choose…")
    mei.fill("School server", "not an address")
    mei.press("Save")
    assert "notes.gguf" in mei.sees() and "http" in mei.sees()
    assert Tutor().settings.recogniser is Tutor().settings.server is None


def test_a_school_can_allow_guests_only(launch):
    user = launch(under_policy("guest_only: true"))
    assert "New learner" not in user.names() and "Import a learner…" not in user.names()
    user.press("Guest")
    take_lesson(user)
    assert "Keep my progress" not in user.names()
    user.go("progress")
    assert "Export" not in user.names()


def test_a_school_server_is_shown_and_cannot_be_changed(launch):
    user = launch(under_policy("server: http://127.0.0.1:9\nmodel_tier: light"))
    assert "127.0.0.1" in user.sees()
    user.press("Guest")
    assert "School server: 127.0.0.1" in user.sees()
    user.press("Start")
    assert "School server: 127.0.0.1" in user.sees()
    user.press("Leave for now", "Settings", "Models")
    assert "Set by your school" in user.sees() and not {"Standard", "Save"} & set(user.names())


def test_a_school_can_turn_downloads_off(store, launch):
    store.installed = False
    user = launch(under_policy("no_downloads: true"))
    assert "Download" not in user.names() and "Import from a folder…" in user.names()
