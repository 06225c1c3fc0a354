"""Progress: charts, weak points and past lessons, on the page and as a report."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from pathlib import Path
from typing import Literal

from PySide6.QtWidgets import QMenu, QWidget

from desktop.window.bridge import background
from desktop.window.charts import Chart, ChartView
from desktop.window.dialogs import choose_save
from desktop.window.language import day, language, tr
from desktop.window.layouts import Flow, column, holder, row
from desktop.window.theme import px
from desktop.window.visit import Visit
from desktop.window.widgets import Banner, Card, Page, Tile, button, empty_state, figures, label
from engine.review.progress import LessonRow, Progress, progress
from scenes.levels import Level


def charts(found: Progress) -> list[Chart]:
    weeks = [(day(week.start), week) for week in found.weeks]
    kinds = [(rate.kind.title.text(language()), rate.recent) for rate in found.errors[:6]]
    levels, rates = (
        [(day(at), value) for at, value in s] for s in (found.levels, found.error_rates)
    )
    every = [
        Chart(tr("Level"), levels, "line", steps=list(Level)),
        Chart(tr("Mistakes in 100 words"), rates, "line", "amber"),
        Chart(tr("Mistakes in 100 words, by kind"), kinds, "bars", "amber"),
        Chart(tr("Minutes of practice each week"), [(at, w.minutes) for at, w in weeks]),
        Chart(
            tr("Minutes of speaking each week"),
            [(at, w.speaking_minutes) for at, w in weeks],
            ink="info",
        ),
        Chart(
            tr("Words learned each week"), [(at, w.words_learned) for at, w in weeks], ink="care"
        ),
    ]
    return [chart for chart in every if chart.is_telling]


def headlines(found: Progress) -> list[tuple[str, str, str]]:
    """Each with its picture and its name."""
    return [
        ("seedling", tr("Level"), str(found.level)),
        ("performing-arts", tr("Lessons"), f"{found.lessons:,}"),
        ("fire", tr("Days in a row"), f"{found.streak_days:,}"),
        ("books", tr("Words learned"), f"{found.words_learned:,} / {found.words_saved:,}"),
    ]


def kinds_to_show(found: Progress) -> dict[str, list[str]]:
    lists = {tr("To work on"): found.weak_points, tr("Going well"): found.strengths}
    return {
        name: [k.title.text(language()) for k in kinds[:6]]
        for name, kinds in lists.items()
        if kinds
    }


def level_note() -> str:
    return tr("The level is a guide for choosing practice, not a grade.")


def write_report(name: str, found: Progress, path: Path) -> None:
    from desktop.window.pdf import Report

    today = day(date.today(), year=True)
    report = Report(tr("{name}: English progress").format(name=name), f"Greenroom · {today}")
    report.figures(*headlines(found))
    report.paragraph(level_note(), "muted")
    report.images(*(chart.image(330, 180) for chart in charts(found)))
    for heading, kinds in kinds_to_show(found).items():
        report.paragraph(heading, "heading")
        report.paragraph(" · ".join(kinds))
    if found.recent:
        report.paragraph(tr("Recent lessons"), "heading")
        spoken = language()
        rows = [
            (day(r.started), r.title.text(spoken), f"{r.goals_met} / {r.goals}", r.overall or "–")
            for r in found.recent
        ]
        report.table([tr("Date"), tr("Scene"), tr("Goals"), tr("Score")], rows)
    report.save(path)


class ProgressPage(Page):
    def __init__(self, visit: Visit) -> None:
        self.export = button(tr("Export"), None, icon="download")
        self.export.hide()
        super().__init__(tr("Progress"), self.export)
        self._visit = visit
        self.saved = Banner(tone="good")
        self.add(self.saved)
        background(self, partial(progress, visit.profile, visit.tutor.cards), self._fill)

    def _fill(self, found: Progress) -> None:
        if not self._visit.profile.is_guest:
            self._offer_exports(found)
        self.add_gradually(self.body, self._parts(found))

    def _parts(self, found: Progress) -> Iterator[QWidget]:
        if not found.lessons:
            start = button(tr("Choose a scene"), partial(self._visit.go, "scenes"), "primary")
            text = tr("Finish a lesson, and watch your English grow here.")
            yield empty_state("seedling", tr("Nothing to show yet"), text, start)
            return
        yield holder(figures(*headlines(found)))
        yield label(level_note(), "small")
        lists = [
            Card(label(name, "strong"), Flow(*(label(kind, "chip") for kind in kinds), gap=4), None)
            for name, kinds in kinds_to_show(found).items()
        ]
        if lists:
            yield holder(Flow(*lists, gap=12, cell=px(290), filled=True))
        drawn = [Card(label(c.title, "strong"), ChartView(c), None) for c in charts(found)]
        yield holder(Flow(*drawn, gap=12, cell=px(290), filled=True))
        if len(drawn) < 3:
            yield label(tr("More charts appear as you take more lessons."), "small")
        yield label(tr("Recent lessons"), "heading")
        lessons = Flow(gap=10, cell=px(290))
        yield holder(lessons)
        self.add_gradually(lessons, map(self._lesson, found.recent))

    def _lesson(self, lesson: LessonRow) -> Tile:
        title = lesson.title.text(language())
        goals = tr("Goals: {met} of {all}").format(met=lesson.goals_met, all=lesson.goals)
        about = label(f"{day(lesson.started)}  ·  {goals}", "small")
        score = label(str(lesson.overall or "–"), "heading", "good", wrap=False)
        words = row(column(label(title, "strong"), about, gap=0), score, grow=0)
        tile = Tile(title, partial(self._visit.review_wanted.emit, lesson.id), words)
        tile.setAccessibleDescription(about.text())
        return tile

    def _offer_exports(self, found: Progress) -> None:
        profile, name = self._visit.profile, self._visit.name

        def table(which: Literal["words", "corrections", "lessons"], path: Path) -> None:
            from engine.review.exports import write_table

            write_table(profile, which, path)

        def anki(path: Path) -> None:
            from engine.review.exports import write_anki

            write_anki(profile, path)

        self.exports: dict[str, tuple[str, Callable[[Path], None]]] = {
            "progress.pdf": (
                tr("Report for a parent or teacher (PDF)"),
                partial(write_report, name, found),
            ),
            "words.csv": (tr("Words (CSV)"), partial(table, "words")),
            "corrections.csv": (tr("Corrections (CSV)"), partial(table, "corrections")),
            "lessons.csv": (tr("Lessons (CSV)"), partial(table, "lessons")),
            "cards.apkg": (tr("Cards for Anki"), anki),
        }
        menu = QMenu(self.export)
        for file, (title, write) in self.exports.items():
            ask = partial(choose_save, self, title, f"{name} {file}", partial(self._write, write))
            menu.addAction(title, ask)
        self.export.clicked.connect(
            lambda: menu.popup(self.export.mapToGlobal(self.export.rect().bottomLeft()))
        )
        self.export.show()

    def _write(self, write: Callable[[Path], None], path: Path) -> None:
        saved = tr("Saved as {file}").format(file=path)
        background(self, partial(write, path), lambda _: self.saved.say(saved))
