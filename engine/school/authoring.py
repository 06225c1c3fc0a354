"""Writes scenes and rule cards into this account's folders, from a form or an assignment."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import yaml

from engine.errors import TutorError
from engine.files import private_folder, write_private
from scenes.cards import Card, CardFile, Cards, parse_cards
from scenes.schema import Scene
from scenes.shelf import Shelf
from scenes.text import MAX_DOCUMENT_BYTES, size_text

# Files are read in the order of their names, so a teacher's own cards win over shared ones.
SHARED, OWN = "from-class-", "my-"


def as_yaml(document: Scene | CardFile) -> str:
    # A card holds only what the teacher changed, even where that is the default.
    is_scene = isinstance(document, Scene)
    data = document.model_dump(mode="json", exclude_defaults=is_scene, exclude_unset=not is_scene)
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=100)


def write_document(path: Path, document: Scene | CardFile) -> Path:
    data = as_yaml(document).encode()
    if len(data) > MAX_DOCUMENT_BYTES:
        raise TutorError(f"It is larger than the limit of {size_text(MAX_DOCUMENT_BYTES)}.")
    write_private(path, data)
    return path


def _folder(owner: Shelf | Cards) -> Path:
    assert owner.own_folder, "only a tutor's shelf and cards can be written to"
    return private_folder(owner.own_folder)


def _unused(folder: Path, stem: str) -> Path:
    """A file that failed to load is the teacher's work too, and must not be overwritten."""
    while (path := folder / f"{stem}.yaml").exists():
        stem += "_"
    return path


def _back_up_comments(path: Path) -> None:
    """Copies a file that may have YAML comments to an unused `.bak` name: a rewrite drops them."""
    with suppress(FileNotFoundError):
        if b"#" in (data := path.read_bytes()):
            backup_paths = (path.with_name(f"{path.name}.{index}.bak") for index in count(1))
            write_private(next(p for p in backup_paths if not p.exists()), data)


def save_scene(scene: Scene, shelf: Shelf) -> Path:
    if known := shelf.own_files.get(scene.id):
        _back_up_comments(known)
    return write_document(known or _unused(_folder(shelf), OWN + scene.id), scene)


def _files_with(kind: str, cards: Cards) -> dict[Path, CardFile]:
    return {path: file for path, file in cards.own_files.items() if kind in file.cards}


def own_card(kind: str, language: str, cards: Cards) -> dict[str, Any]:
    """The fields that a teacher has given this card."""
    card = Card()
    given: set[str] = set()
    for file in _files_with(kind, cards).values():
        if file.language == language:
            card = card.changed_by(file.cards[kind])
            given |= file.cards[kind].model_fields_set
    return card.model_dump(mode="json", include=given)


def save_card(kind: str, files: Sequence[CardFile], cards: Cards) -> None:
    """Replaces all that a teacher wrote for `kind`. With no `files`, the shipped card returns."""
    files, written = [parse_cards(as_yaml(file), "The card") for file in files], []
    for path in _files_with(kind, cards):
        _back_up_comments(path)
    for file in files:
        path = _folder(cards) / f"{OWN}{kind}-{file.language}.yaml"
        alone = path in cards.own_files and set(cards.own_files[path].cards) == {kind}
        written.append(write_document(path if alone else _unused(path.parent, path.stem), file))
    for path, file in _files_with(kind, cards).items():
        if path not in written:
            if others := {name: card for name, card in file.cards.items() if name != kind}:
                write_document(path, file.model_copy(update={"cards": others}))
            else:
                path.unlink(missing_ok=True)


def shareable_cards(cards: Cards) -> list[CardFile]:
    return [file for path, file in cards.own_files.items() if not path.name.startswith(SHARED)]


def install_shared_cards(class_id: str, files: Sequence[CardFile], cards: Cards) -> None:
    """Replaces the card files of the class `class_id`, and no others."""
    stem = f"{SHARED}{class_id}-"
    kept = [
        write_document(_folder(cards) / f"{stem}{n:03}.yaml", file) for n, file in enumerate(files)
    ]
    for path in _folder(cards).glob(f"{stem}[0-9][0-9][0-9].yaml"):
        if path not in kept:
            path.unlink()
