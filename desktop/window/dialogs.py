"""Dialogs. None of them blocks: each is opened, and calls back."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QPushButton, QWidget

from desktop.window.bridge import Result, exclusively
from desktop.window.language import tr
from desktop.window.layouts import Item, column, row
from desktop.window.theme import px
from desktop.window.widgets import Banner, Kind, Scroller, button, label


class Dialog(QDialog):
    """A title, a body that scrolls on a small screen, a place for a problem, and buttons."""

    def __init__(self, parent: QWidget | None, title: str, *items: Item, width: int = 460) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._width = width
        self._scroller = Scroller(gap=10)
        self._scroller.body.setContentsMargins(0, 0, 4, 0)
        self._scroller.add(label(title, "heading"), *items)
        self.body, self.add = self._scroller.body, self._scroller.add
        self.problem = Banner(tone="bad")
        self._buttons = row(None)
        self.setLayout(
            column(self._scroller, self.problem, self._buttons, gap=12, margin=18, grow=0)
        )

    def add_button(
        self, text: str, on_click: Callable[[], object], kind: Kind = "plain"
    ) -> QPushButton:
        """Enter presses the `primary` one."""
        made = button(text, on_click, kind)
        self._buttons.addWidget(made)
        made.setDefault(kind == "primary")
        return made

    def ask(self, action: str, on_click: Callable[[], object], kind: Kind = "primary") -> None:
        """Opens the dialog with Cancel and one `action`, after any other buttons."""
        self.add_button(tr("Cancel"), self.reject)
        self.action = self.add_button(action, on_click, kind)
        self.open()

    def complain(self, text: str) -> None:
        self.problem.say(text)
        self.fit()

    def attempt(self, work: Callable[[], Result], done: Callable[[Result], object]) -> None:
        """Closes if `work` succeeds, and shows the problem if not. It cannot be left meanwhile."""

        def succeeded(result: Result) -> None:
            self.accept()
            done(result)

        exclusively(self, work, succeeded, self.complain)

    def reject(self) -> None:
        if self.isEnabled():
            super().reject()

    def fit(self) -> None:
        """Makes the dialog as tall as its body, or as the screen allows."""
        self.ensurePolished()
        room = self.screen().availableSize()
        width = min(max(px(self._width), self.minimumSizeHint().width()), room.width() - 24)
        height = self.body.totalHeightForWidth(width - 36) + self._buttons.sizeHint().height()
        if not self.problem.isHidden():
            height += self.problem.heightForWidth(width - 36) + 12
        self.resize(width, min(height + 60, room.height() - 48))

    def open(self) -> None:
        self.fit()
        super().open()


def tell(parent: QWidget | None, title: str, text: str) -> Dialog:
    words = label(text)
    words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    words.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    dialog = Dialog(parent, title, words)
    dialog.setAccessibleDescription(text)
    dialog.add_button(tr("OK"), dialog.accept, "primary")
    dialog.open()
    return dialog


def tell_problem(parent: QWidget, text: str) -> Dialog:
    return tell(parent, tr("That did not work"), text)


def confirm(
    parent: QWidget,
    title: str,
    text: str,
    action: str,
    on_yes: Callable[[], object],
    danger: bool = False,
) -> None:
    dialog = Dialog(parent, title, label(text))
    dialog.setAccessibleDescription(text)
    dialog.accepted.connect(on_yes)
    dialog.ask(action, dialog.accept, "danger" if danger else "primary")


def confirm_loss(parent: QWidget, leave: Callable[[], object]) -> None:
    title, text = tr("Leave without saving?"), tr("Your changes will be lost.")
    confirm(parent, title, text, tr("Leave"), leave, danger=True)


def _file_dialog(parent: QWidget, title: str, kinds: str = "") -> QFileDialog:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, folder, kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog


def choose_file(parent: QWidget, title: str, kinds: str, done: Callable[[Path], object]) -> None:
    """`kinds` is a Qt name filter, such as `PDF (*.pdf)`."""
    dialog = _file_dialog(parent, title, kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    _ask_for_path(dialog, done)


def choose_folder(parent: QWidget, title: str, done: Callable[[Path], object]) -> None:
    dialog = _file_dialog(parent, title)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    _ask_for_path(dialog, done)


def choose_save(parent: QWidget, title: str, name: str, done: Callable[[Path], object]) -> None:
    """Suggests `name`, whose suffix is added if the user leaves it out."""
    from pathvalidate import sanitize_filename

    suffix = Path(name).suffix
    dialog = _file_dialog(parent, title, f"{suffix[1:].upper()} (*{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(sanitize_filename(name))
    _ask_for_path(dialog, done)


def _ask_for_path(dialog: QFileDialog, done: Callable[[Path], object]) -> None:
    dialog.fileSelected.connect(lambda path: done(Path(path)))
    dialog.open()
