"""Finds scenes and journeys: those that ship, and those in a teacher's own folder."""

import difflib
from collections.abc import Collection
from functools import cache
from pathlib import Path

import yaml

from scenes.errors import ContentError
from scenes.reading import read_document
from scenes.schema import Journey, Scene

SHIPPED = Path(__file__).parent
# Notepad adds .txt unless it is told not to.
SUFFIXES = (".yaml", ".yml", ".txt")


def own_paths(folder: Path | None) -> list[Path]:
    """A teacher's files, without the hidden and lock files that editors leave beside them."""
    paths = sorted(folder.glob("[!.~]*")) if folder else []
    return [path for path in paths if path.suffix.lower() in SUFFIXES and path.is_file()]


def make_variant_id(scene_id: str, digest: str) -> str:
    """An id of at most 48 characters for another scene that has `scene_id`. `digest` is hex."""
    return f"{scene_id[:40]}__{digest[:6]}"


@cache
def _read_shipped(path: Path) -> Scene:
    """In half the time of `read_document`, whose checks the tests run on these files."""
    return Scene.model_validate(yaml.load(path.read_bytes(), yaml.CBaseLoader))


class Shelf:
    """Shipped scenes are read when first asked for. A teacher's scene replaces one of its id."""

    def __init__(self, own_folder: Path | None = None, allowed: Collection[str] | None = None):
        self.own_folder = own_folder
        self.problems: list[str] = []
        """Why each unusable file of the teacher's folder was left out."""
        self._allowed = allowed
        self._shipped = {path.stem: path for path in sorted((SHIPPED / "library").glob("*.yaml"))}
        self._own: dict[str, Scene] = {}
        self.own_files: dict[str, Path] = {}
        for path in own_paths(own_folder):
            self._add_own(path)

    def _add_own(self, path: Path) -> None:
        try:
            scene = read_document(path, Scene)
        except ContentError as error:
            self.problems.append(str(error))
            return
        if first := self.own_files.get(scene.id):
            self.problems.append(f"{path.name}: {first.name} already has the id {scene.id}.")
        elif self.is_locked(scene.id):
            # Otherwise a pupil could give any scene an id that the school allows.
            self.problems.append(f"{path.name}: your school keeps {scene.id} as it ships.")
        else:
            self._own[scene.id], self.own_files[scene.id] = scene, path

    def ids(self) -> list[str]:
        known = sorted({*self._shipped, *self.own_files})
        return [name for name in known if self._is_allowed(name)]

    def is_locked(self, scene_id: str) -> bool:
        """Whether the policy forbids replacing this shipped scene."""
        return self._allowed is not None and scene_id in self._shipped

    def _is_allowed(self, scene_id: str) -> bool:
        """Allowing a teacher's scene allows its variants too."""
        return self._allowed is None or any(
            scene_id == allowed_id
            or (
                allowed_id not in self._shipped
                and scene_id == make_variant_id(allowed_id, scene_id[-6:])
            )
            for allowed_id in self._allowed
        )

    def scene(self, scene_id: str) -> Scene:
        if scene_id not in self.ids():
            raise ContentError(self._why_not(scene_id))
        return self._own.get(scene_id) or _read_shipped(self._shipped[scene_id])

    def scenes(self) -> list[Scene]:
        """Every scene, easiest first."""
        found = [self.scene(name) for name in self.ids()]
        return sorted(found, key=lambda scene: (scene.levels[0].rank, scene.levels[1].rank))

    def journeys(self) -> list[Journey]:
        paths = sorted((SHIPPED / "journeys").glob("*.yaml"))
        found = [read_document(path, Journey) for path in paths]
        return [journey for journey in found if set(journey.scenes) <= set(self.ids())]

    def _why_not(self, scene_id: str) -> str:
        if scene_id in self._shipped or scene_id in self.own_files:
            return f"Your school has not allowed the scene {scene_id}."
        close = difflib.get_close_matches(scene_id, self.ids(), n=1, cutoff=0.5)
        advice = f"Did you mean {close[0]}?" if close else "`greenroom scenes` lists them."
        return "\n".join([f"There is no scene called {scene_id}. {advice}", *self.problems])
