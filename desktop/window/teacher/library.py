"""The teacher's own scenes and rule cards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.window.dialogs import Dialog, confirm
from desktop.window.language import language, tr
from desktop.window.layouts import Flow, row
from desktop.window.pages.scenes import level_range
from desktop.window.teacher.card_form import CardEditor
from desktop.window.teacher.desk import Tab
from desktop.window.teacher.rows import Rows
from desktop.window.teacher.scene_form import SceneEditor
from desktop.window.widgets import Card, Picker, button, empty_state, label
from engine.school.authoring import save_card
from scenes.cards import Cards
from scenes.schema import Scene


class LibraryTab(Tab):
    def read(self) -> None:
        """A teacher may also have put files in the folder."""
        self.desk.tutor.refresh()
        super().read()

    def add_own(
        self, title: str, chip: str, loss: str, erase: Callable[[], object], *actions: QWidget
    ) -> None:
        question, change = tr("Erase {name}?").format(name=title), partial(self.change, erase)
        ask = partial(confirm, self, question, loss, tr("Erase"), change, danger=True)
        actions += (button(tr("Erase"), ask, "quiet", "trash-2"),)
        for action in actions:
            action.setAccessibleDescription(title)
        line = row(label(title, "strong"), label(chip, "chip", "info"), *actions, grow=0)
        self.add(Card(line, margin=10))


class ScenesTab(LibraryTab):
    def fill(self) -> None:
        shelf = self.desk.tutor.shelf
        own = [shelf.scene(name) for name in shelf.own_files if name in shelf.ids()]
        new = button(tr("New scene"), partial(self.edit, None), "primary", "plus")
        copy = button(tr("Start from a copy…"), self._copy, icon="copy")
        advice = tr("Your scenes reach pupils inside an assignment's file.")
        self.warn(shelf.problems)
        if not own:
            self.add(empty_state("memo", tr("Write a scene of your own"), advice, new, copy))
            return
        self.add(Flow(new, copy), label(advice, "muted"))
        for scene in own:
            self.add_own(
                scene.title.text(language()),
                level_range(scene),
                tr("This cannot be undone."),
                shelf.own_files[scene.id].unlink,
                button(tr("Try it"), partial(self.desk.try_scene, scene), "quiet", "play"),
                button(tr("Edit"), partial(self.edit, scene), "quiet", "pencil"),
            )

    def edit(self, scene: Scene | None, copy: bool = False) -> None:
        self.desk.edit(SceneEditor(self.desk, scene, copy))

    def _copy(self) -> None:
        shelf = self.desk.tutor.shelf
        picker = Picker(
            tr("Scenes"), {each.id: each.title.text(language()) for each in shelf.scenes()}
        )
        dialog = Dialog(self, tr("Which scene is most like yours?"), picker)
        dialog.accepted.connect(lambda: self.edit(shelf.scene(picker.value), copy=True))
        dialog.ask(tr("Copy"), dialog.accept)
        dialog.action.setEnabled(picker.count() > 0)


class CardsTab(LibraryTab):
    def fill(self) -> None:
        cards, shipped = self.desk.tutor.cards, Cards().kinds()
        self.add(
            row(button(tr("New rule card"), self.edit, "primary", "plus"), None),
            label(tr("Your cards reach pupils inside every assignment's file."), "muted"),
        )
        self.warn(cards.problems)
        for kind in [kind for kind in cards.kinds() if kind in cards.own_kinds()]:
            changed = kind in shipped
            self.add_own(
                cards.title(kind, language()),
                tr("Changed") if changed else tr("New"),
                tr("Greenroom's own card returns.") if changed else tr("This cannot be undone."),
                partial(save_card, kind, (), cards),
                button(tr("Edit"), partial(self.edit, kind), "quiet", "pencil"),
            )
        table = [[tr("Choose a card to change it"), tr("Pattern")]]
        for kind in shipped:
            card = cards.card(kind, language())
            table.append([card.title, card.pattern] if card else [kind, ""])
        self.add(Rows(tr("Rule cards"), table, lambda at: self.edit(shipped[at])))

    def edit(self, kind: str = "") -> None:
        self.desk.edit(CardEditor(self.desk, kind))
