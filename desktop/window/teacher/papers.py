"""The class overview in words: tables for the page, the spreadsheet and the PDF."""

import sys
from datetime import date
from pathlib import Path
from statistics import median_high

from desktop.window.language import day, language, tr
from engine.errors import TutorError
from engine.school.documents import HandedCorrection
from engine.school.overview import Overview, PupilRow
from scenes.cards import Cards

COMMON_ERRORS = 10
Table = list[list[str | int]]
"""The first row holds the headings."""


def out_of(count: int, total: int) -> str:
    """Not 3/5, which a spreadsheet takes for a date."""
    return tr("{count} of {total}").format(count=count, total=total)


def status(row: PupilRow) -> str:
    return {
        "done": tr("Done"),
        "started": tr("Started"),
        "nothing done": tr("Not started"),
        "not handed in": tr("Not handed in"),
    }[row.status]


def example(fix: HandedCorrection) -> str:
    return f"{fix.text} ({fix.original} → {fix.correction})"


def headlines(view: Overview) -> list[tuple[str, str, str]]:
    """Each with its picture and its name."""
    rows = view.pupils
    minutes = median_high([row.minutes for row in rows if row.lessons] or [0])
    return [
        ("trophy", tr("Done"), out_of(sum(row.status == "done" for row in rows), len(rows))),
        ("clipboard", tr("Handed in"), str(sum(row.handed_in is not None for row in rows))),
        ("alarm-clock", tr("Typical time"), tr("{count} min").format(count=minutes)),
    ]


def summary(view: Overview) -> str:
    return " ".join(f"{name}: {value}." for _, name, value in headlines(view))


def pupils(view: Overview, cards: Cards, whole: bool = False) -> Table:
    """Only a spreadsheet has room for the `whole` of it."""
    table: Table = [
        [tr("Pupil"), tr("Status"), tr("Scenes"), tr("Minutes"), tr("Level"), tr("Common errors")]
    ]
    if whole:
        table[0] += [tr("Student ID"), tr("Lessons"), tr("Goals"), tr("Corrections")]
        table[0] += [tr("Suggested level"), tr("Last handed in"), tr("Learner name")]
    for row in view.pupils:
        cells: list[str | int] = [
            row.label,
            status(row),
            out_of(row.scenes_done, len(view.assignment.scenes)),
            row.minutes,
            str(row.level),
            "; ".join(cards.title(kind, language()) for kind in row.common_kinds),
            row.number,
            row.lessons,
            out_of(row.goals_met, row.goals),
            row.corrections,
            str(row.suggested_level or ""),
            day(row.handed_in, year=True) if row.handed_in else "",
            "; ".join(row.profiles),
        ]
        shown = [c if row.handed_in or at in (0, 1, 6) else "" for at, c in enumerate(cells)]
        table.append(shown[: len(table[0])])
    return table


def errors(view: Overview, cards: Cards) -> Table:
    table: Table = [[tr("Error"), tr("Pupils"), tr("Times"), tr("Example")]]
    for each in view.errors:
        title = cards.title(each.kind, language())
        table.append([title, each.pupils, each.times, example(each.example)])
    return table


def _corrections(view: Overview, cards: Cards) -> Table:
    table: Table = [[tr("Pupil"), tr("Error"), tr("Sentence"), tr("Said"), tr("Correction")]]
    for row in view.corrections:
        if not row.struck:
            fix, title = row.fix, cards.title(row.fix.kind, language())
            table.append([row.label, title, fix.text, fix.original, fix.correction])
    return table


def save(view: Overview, cards: Cards, path: Path) -> None:
    from engine.review.sheets import write_csv, write_xlsx

    suffix, everyone = path.suffix.lower(), pupils(view, cards, whole=True)
    if suffix == ".pdf":
        _save_pdf(view, cards, path)
    elif suffix == ".csv":
        write_csv(path, everyone)
    elif suffix == ".xlsx":
        sheets = {tr("Pupils"): everyone, tr("Common errors"): errors(view, cards)}
        write_xlsx(path, sheets | {tr("Corrections"): _corrections(view, cards)})
    else:
        raise TutorError(f"{path.name} must end in .xlsx, .csv or .pdf.")


def _save_pdf(view: Overview, cards: Cards, path: Path) -> None:
    from PySide6.QtWidgets import QApplication

    from desktop.window import theme
    from desktop.window.pdf import Report

    # Fonts need an application, which the command line has not made. It may have no display.
    if not QApplication.instance():
        QApplication(["greenroom", *["-platform", "offscreen"] * (sys.platform == "linux")])
        theme.apply("light")
    assignment = view.assignment
    report = Report(f"{assignment.class_name}: {assignment.title}", day(date.today(), year=True))
    report.figures(*headlines(view))
    tables = {
        tr("Pupils"): pupils(view, cards),
        tr("Most common errors"): errors(view, cards)[: 1 + COMMON_ERRORS],
    }
    for title, (headings, *rows) in tables.items():
        if rows:
            report.paragraph(title, "heading")
            report.table(headings, rows)
    report.paragraph(tr("Levels are a guide for practice, not a grade."), "muted")
    report.save(path)
