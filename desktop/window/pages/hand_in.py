"""The preview of a report, in which the pupil can exclude sentences before saving it."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QLabel, QPushButton, QWidget

from desktop.window.dialogs import Dialog, choose_folder, tell
from desktop.window.language import day, tr
from desktop.window.layouts import row
from desktop.window.teacher.papers import out_of
from desktop.window.visit import Visit
from desktop.window.widgets import Banner, Card, button, label, restyle
from engine.school.enrolment import Homework
from engine.school.hand_in import ReportDraft
from engine.school.pupil import Satchel


class HandInDialog(Dialog):
    def __init__(
        self, parent: QWidget, visit: Visit, homework: Homework, draft: ReportDraft
    ) -> None:
        super().__init__(parent, tr("What your teacher will see"), width=560)
        self._visit, self._draft, self._owner = visit, draft, parent
        self._sentence_rows: dict[str, tuple[QLabel, QPushButton]] = {}
        if not draft.public_key:
            warning = tr(
                "This assignment file is old, so anyone can read your report. "
                "Ask your teacher for a new file."
            )
            self.add(Banner(warning, "warn"))
        self._add_summary(homework)
        self._add_sentences()
        self.add(label(tr("The rest of your conversations and your voice are not in it."), "muted"))
        if draft.public_key:
            self.add(label(tr("The file is locked, so your classmates cannot read it."), "muted"))
        self.ask(tr("Save to a folder…"), self._choose_directory)

    def _add_summary(self, homework: Homework) -> None:
        report = self._draft.full_report
        text = tr("Name: {label} (on this computer: {name}). Level: {level}.")
        self.add(
            label(text.format(label=report.label, name=report.profile_name, level=report.level))
        )
        if report.suggested_level:
            self.add(label(tr("The coach suggests {level}.").format(level=report.suggested_level)))
        for lesson in report.lessons:
            facts = [day(lesson.started), tr("{count} min").format(count=-(-lesson.seconds // 60))]
            goals = tr("Goals: {count}").format(count=out_of(lesson.goals_met, lesson.goals))
            facts.append(goals if lesson.finished else tr("Not finished"))
            title = self._visit.scene_title(homework.get_playable_scene_id(lesson.scene))
            details = label("  ·  ".join(facts), "muted")
            self.add(Card(label(title, "strong"), details, gap=3, margin=10))
        if not report.lessons:
            self.add(label(tr("You have not played this assignment's scenes yet."), "strong"))

    def _add_sentences(self) -> None:
        if not (groups := self._draft.group_corrections()):
            return
        self.add(label(tr("Your sentences. You can take any of them out."), "strong"))
        if not self._draft.public_key:
            checkbox = QCheckBox(tr("Add my sentences, although anyone can read them"))
            checkbox.toggled.connect(self._allow_unencrypted_sentences)
            self.add(checkbox)
        for text, corrections in groups.items():
            edits = "; ".join(dict.fromkeys(f"{c.original} → {c.correction}" for c in corrections))
            sentence_label = label(f"{text} ({edits})")
            toggle = button(tr("Take out"), partial(self._toggle_sentence, text))
            toggle.setAccessibleDescription(text)
            self._sentence_rows[text] = sentence_label, toggle
            self.add(Card(row(sentence_label, toggle, grow=0), margin=8))
            self._update_row(text)

    def _toggle_sentence(self, text: str) -> None:
        self._draft.excluded_sentences ^= {text}
        self._update_row(text)

    def _allow_unencrypted_sentences(self, is_allowed: bool) -> None:
        self._draft.allow_unencrypted_sentences = is_allowed
        for text in self._sentence_rows:
            self._update_row(text)

    def _update_row(self, text: str) -> None:
        sentence_label, toggle = self._sentence_rows[text]
        is_included = self._draft.includes_sentence(text)
        restyle(sentence_label, role="body" if is_included else "muted")
        sentence_label.setStyleSheet("" if is_included else "text-decoration: line-through")
        toggle.setText(tr("Take out") if is_included else tr("Put back"))
        toggle.setAccessibleName(toggle.text())
        toggle.setEnabled(self._draft.can_include_sentences)

    def _choose_directory(self) -> None:
        choose_folder(self, tr("Choose the USB stick or the shared folder"), self._save_report)

    def _save_report(self, output_directory: Path) -> None:
        draft, owner = self._draft, self._owner
        satchel = Satchel(self._visit.profile, self._visit.tutor.policy)

        def write_report() -> Path:
            satchel.save_exclusions(draft)
            return draft.write_file(output_directory)

        self.attempt(write_report, lambda path: tell(owner, tr("Your report is saved"), str(path)))
