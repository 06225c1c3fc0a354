"""What holds on every page: contrast, names, plain text, and nothing clipped on a small screen."""

from datetime import timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QComboBox,
    QDateEdit,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QProgressBar,
    QWidget,
)

from desktop.window import pictures, theme
from desktop.window.language import tr
from desktop.window.pdf import Report
from desktop.window.sentence import changes
from scenes.shelf import Shelf
from tests.desktop.window.user import SMALL, name_of
from tests.engine.school.helpers import play
from tests.fakes import heard

TONES = ("good", "warn", "bad", "info", "care")
CONTROLS = QAbstractButton | QLineEdit | QPlainTextEdit | QComboBox | QDateEdit | QAbstractItemView
LONG_NAME = "Maximiliana <b>Featherstonehaugh</b>-Cholmondeley"
LOOKS = pytest.mark.parametrize(("spoken", "colours"), [("en", "light"), ("zh", "dark")])


def contrast(first, second):
    def luminance(name):
        parts = QColor(name).getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
        return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))

    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
def test_contrast_meets_wcag_aa(colours):
    grounds = ("page", "surface", "sunken", *(f"{tone}_soft" for tone in TONES))
    pairs = [(ink, ground, 4.5) for ink in ("text", "muted", *TONES) for ground in grounds]
    pairs += [("on_primary", ground, 4.5) for ground in ("primary", "primary_hover")]
    pairs += [(ink, ground, 3) for ink in ("outline", "primary") for ground in ("page", "surface")]
    assert contrast("black", "white") == pytest.approx(21)
    low = [p for p in pairs if contrast(getattr(colours, p[0]), getattr(colours, p[1])) < p[2]]
    assert not low


def test_every_scene_has_its_own_picture():
    stages = pictures._art("stages")
    assert set(Shelf().ids()) <= stages.keys()
    for stage in stages.values():
        assert all(
            pictures._picture(name).isValid() for name in (stage["character"], *stage["props"])
        )


def test_changes_are_marked_word_by_word():
    assert changes("I have dog", "I have a dog") == ([], [(7, 8, "added")])
    assert changes("he go to to school", "He goes to school")[1] == [(3, 7, "added")]


def test_a_report_keeps_markup_as_text(tmp_path):
    report = Report(LONG_NAME, "<img src=x>")
    report.table(["</table>"], [["&amp; <!--"]])
    report.save(tmp_path / "report.pdf")
    shown = report._document.toPlainText()
    assert all(text in shown for text in (LONG_NAME, "<img src=x>", "</table>", "&amp; <!--"))


def learners_tour(user, store):
    """Visits each page, dialog and state, and yields its name."""
    yield "learners"
    user.press(tr("New learner"))
    user.fill(tr("Name"), LONG_NAME)
    yield "new learner"
    user.press(tr("Start"))
    yield "home"
    for page in ("daily", "words", "progress", "scenes"):
        user.go(page)
        yield f"empty {page}"
    user.press(user.window.visit.scene_title("free_talk"))
    yield "topic"
    user.press(tr("Cancel"))
    user.play()
    user.say("I want booking a <i>room</i> " + "o" * 120, heard("I need two key."))
    user.press(tr("Hint"), tr("The rule"), tr("Try it again"))
    yield "lesson"
    user.talk.side.setCurrentIndex(1)
    user.press(tr("Skip"))
    user.say("I would like a quiet double room with a view of the garden for my family", "x " * 300)
    yield "key words"
    user.press(tr("Finish"))
    yield "review"
    user.go("progress")
    user.press(user.window.visit.scene_title("hotel_checkin"))
    yield "past review"
    user.press(tr("Forget this lesson"))
    yield "forget a lesson"
    user.press(tr("Cancel"))
    tomorrow = user.profile.now() + timedelta(days=1)
    user.profile.now = lambda: tomorrow
    user.go("daily")
    yield "daily"
    for page in ("words", "progress", "settings"):
        user.go(page)
        yield page
    for section, button in user.page.sections.buttons.items():
        button.click()
        user.settle()
        yield f"settings: {section}"
    user.press(tr("Set a PIN"), tr("Save"))
    yield "new PIN"
    user.press(tr("Cancel"))
    store.installed = False
    user.go("setup")
    yield "set-up"


def teachers_tour(user, chosen_path, folder):
    def tab(index):
        user.page.tabs.setCurrentIndex(index)
        user.settle()

    def form_sections():
        form = user.page.currentWidget()
        for index, section in enumerate(form.sections):
            form.menu.setCurrentRow(index)
            user.settle()
            for name in {tr("Edit"), tr("More (optional)")} & set(user.names()):
                user.press(name)
            yield f"form: {section.title}"

    user.press(tr("For teachers"), tr("Save"))
    yield "teacher's PIN"
    user.fill(tr("New PIN"), "1234")
    user.fill(tr("New PIN again"), "1234")
    user.press(tr("Save"))
    for index in (3, 2, 1, 0):
        tab(index)
        yield f"empty tab {index}"
    chosen_path(folder / "7B.csv").write_text(f"Year 7\nName\n{LONG_NAME}\n李伟\n李伟\n", "utf-8")
    user.press(tr("Import a class list…"))
    yield "preview"
    user.press(tr("Save the list"))
    yield "class list"
    user.open_row(tr("Class list"), 0)
    yield "pupil"
    user.press(tr("Cancel"))
    tab(1)
    user.press(tr("New assignment…"), tr("Save the file…"))
    yield "new assignment"
    user.fill(tr("Title"), "Week 1: travelling, hotels and other places to stay")
    user.front.scenes["hotel_checkin"].click()
    assignment = chosen_path(folder / "week1.assignment")
    user.press(tr("Save the file…"))
    yield "saved"
    user.press(tr("OK"), tr("Lock and leave"))
    user.window.welcome(user.tutor.profiles.create(LONG_NAME))
    user.settle()
    user.press(tr("Open an assignment…"))
    yield "offer"
    user.usable(QComboBox)[0].setCurrentText(LONG_NAME)
    user.press(tr("Open"))
    play(user.tutor, user.profile, kinds=["past_tense", "plural"])
    yield "homework"
    user.press(tr("Hand in…"))
    yield "hand in"
    chosen_path(assignment.parent)
    user.press(tr("Save to a folder…"), tr("OK"), tr("Change learner"), tr("For teachers"))
    yield "unlock"
    user.fill(tr("Teacher's PIN"), "1234")
    user.press(tr("Open"), tr("Collect reports…"), tr("OK"))
    yield "overview"
    user.open_row(tr("Most common errors"), 0)
    yield "corrections"
    user.press(tr("Close"))
    tab(2)
    user.press(tr("Start from a copy…"), tr("Copy"))
    yield from form_sections()
    user.press(tr("Save"))
    yield "own scenes"
    tab(3)
    user.press(tr("New rule card"), tr("Save"))
    yield from form_sections()


def faults(front):
    for widget in front.findChildren(QWidget):
        if not widget.isVisible() or widget.isWindow():
            continue
        parent = widget.parentWidget()
        what = f"{type(widget).__name__} {name_of(widget) or getattr(widget, 'text', str)()!r}"
        if isinstance(widget, QHeaderView) or isinstance(parent, QDateEdit):
            continue
        if isinstance(widget, CONTROLS | QProgressBar) and not name_of(widget):
            yield f"{what} has no name"
        by_arrows = isinstance(widget, QAbstractButton) and widget.group()
        unfocusable = widget.focusPolicy() == Qt.FocusPolicy.NoFocus
        if isinstance(widget, CONTROLS) and unfocusable and not by_arrows:
            yield f"{what} is out of the keyboard's reach"
        if isinstance(widget, QLabel) and widget.textFormat() != Qt.TextFormat.PlainText:
            yield f"{what} may show HTML"
        if isinstance(widget, QAbstractScrollArea) and widget.horizontalScrollBar().maximum():
            yield f"{what} scrolls sideways"
        if isinstance(parent.parentWidget(), QAbstractScrollArea):
            continue
        if not parent.rect().contains(widget.geometry()) and not widget.size().isEmpty():
            yield f"{what} sticks out"
        if isinstance(widget, QLabel | QAbstractButton) and not widget.layout():
            wraps = widget.hasHeightForWidth()
            needed = widget.heightForWidth(widget.width()) if wraps else widget.sizeHint().height()
            if widget.height() < needed or not wraps and widget.width() < widget.sizeHint().width():
                yield f"{what} is cut off"


def faults_on(tour, user):
    for place in tour:
        yield from (f"{place}: {fault}" for fault in faults(user.front))
        # A dialog fits itself to the real screen, and scrolls.
        least = user.front.minimumSizeHint() if user.front is not user.window else user.front.size()
        if least.width() > SMALL[0] or least.height() > SMALL[1] or user.front.width() > SMALL[0]:
            yield f"{place} is larger than the screen"


@LOOKS
def test_the_learners_pages_fit_a_small_screen_and_can_be_read_out(launch, store, spoken, colours):
    user = launch(size=SMALL, language=spoken, theme=colours)
    assert not list(faults_on(learners_tour(user, store), user))


@LOOKS
def test_the_teachers_pages_do_too(launch, chosen_path, tmp_path, spoken, colours):
    user = launch(size=SMALL, language=spoken, theme=colours)
    assert not list(faults_on(teachers_tour(user, chosen_path, tmp_path), user))
