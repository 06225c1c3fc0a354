"""Installs an assignment's scenes into the account's scene directory, replacing no other scene."""

import hashlib
from collections.abc import Collection, Sequence

from engine.files import private_folder
from engine.school.authoring import SHARED, write_document
from scenes.schema import Scene
from scenes.shelf import Shelf, make_variant_id


def install_scenes(
    class_id: str, scenes: Sequence[Scene], shelf: Shelf, legacy_scene_ids: Collection[str]
) -> dict[str, str]:
    """Returns the id that each scene is installed under, by its id in the assignment.

    Each class has its own file for a scene. A scene whose id is taken gets a variant id.
    `legacy_scene_ids` are the scenes that version 0.1.0 installed for this class.
    """
    assert shelf.own_folder, "shelf must have a writable scene directory"
    # `shelf` may be stale, and omits the files that the policy rejects.
    installed = Shelf(shelf.own_folder)
    ids_by_path = {path: scene_id for scene_id, path in installed.own_files.items()}
    local_ids = {}
    for scene in scenes:
        path = private_folder(shelf.own_folder) / f"{SHARED}{class_id}-{scene.id}.yaml"
        other_path = installed.own_files.get(scene.id)
        is_identical = other_path is not None and installed.scene(scene.id) == scene
        is_legacy_file = other_path == path.with_name(f"{SHARED}{scene.id}.yaml")
        if path in ids_by_path:
            local_id = ids_by_path[path]
        elif other_path and is_legacy_file and (is_identical or scene.id in legacy_scene_ids):
            other_path.replace(path)
            local_id = scene.id
        elif shelf.is_locked(scene.id) or (
            other_path and is_identical and not other_path.name.startswith(SHARED)
        ):
            local_ids[scene.id] = scene.id
            continue
        elif scene.id in installed.ids():
            digest = hashlib.sha256(path.name.encode()).hexdigest()
            local_id = make_variant_id(scene.id, digest)
        else:
            local_id = scene.id
        write_document(path, scene.model_copy(update={"id": local_id}))
        local_ids[scene.id] = local_id
    return local_ids
