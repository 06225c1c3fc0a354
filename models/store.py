"""Finds the models of one tier on this computer, and brings those that are missing."""

import os
import sys
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import platformdirs

from models import manifest
from models.catalogue import TEXT_ROLES, VOICE_ROLES, Entry, Tier, catalogue
from models.errors import ModelError
from models.machine import Machine, remembered
from models.manifest import State
from models.progress import Meter, OnProgress
from models.scheduler import Cancel

FOLDER_NAME = "greenroom-models"
_TIER_ROLES = ("language", "recogniser")
"""The roles whose model differs between tiers."""


def shared_folder() -> Path:
    """Where one read-only copy serves every account."""
    if sys.platform == "win32":
        # Any pupil may create folders in ProgramData.
        return Path(os.environ["PROGRAMFILES"]) / FOLDER_NAME
    if sys.platform == "darwin":
        return Path("/Library/Application Support") / FOLDER_NAME
    return Path("/usr/local/share") / FOLDER_NAME


def model_folders() -> list[Path]:
    """Where models are looked for. New ones go into the first."""
    if named := os.environ.get("GREENROOM_MODELS"):
        return [Path(named).expanduser().absolute()]
    folders = [platformdirs.user_data_path(FOLDER_NAME, appauthor=False), shared_folder()]
    if getattr(sys, "frozen", False):
        # A portable copy has its pack inside its folder, or beside it.
        folders += [parent / FOLDER_NAME for parent in Path(sys.executable).resolve().parents[:2]]
    return list(dict.fromkeys(folders))


class ModelStore:
    def __init__(
        self,
        tier: str | None = None,
        mirror: str | None = None,
        language_model: Path | None = None,
        recogniser: Path | None = None,
        downloads: bool = True,
    ) -> None:
        self.mirror, self.downloads = mirror, downloads
        self.folders = model_folders()
        self._tier = catalogue().tier(tier) if tier else None
        named = {"language": language_model, "recogniser": recogniser}
        self.named = {role: Path(path).expanduser() for role, path in named.items() if path}

    @property
    def folder(self) -> Path:
        return self.folders[0]

    @property
    def openings(self) -> Path:
        return self.folder / ".openings"

    @property
    def tier(self) -> str:
        """The tier asked for, else the one installed, else the one that suits this computer."""
        if self._tier:
            return self._tier.name
        tiers = catalogue().tiers
        usable = [
            tier
            for name, tier in tiers.items()
            if name != "test" and any(map(self._is_installed, tier.get_candidates("language")))
        ]
        if len(usable) == 1:
            return usable[0].name
        suitable = tiers[self._machine.tier]
        if not any(self._is_installed(suitable.models[role]) for role in _TIER_ROLES):
            for tier in usable:
                if all(self._is_installed(tier.models[role]) for role in _TIER_ROLES):
                    return tier.name
        return suitable.name

    @cached_property
    def _machine(self) -> Machine:
        return remembered(self.folder)

    def _get_tier(self) -> Tier:
        return self._tier or catalogue().tier(self.tier)

    def _is_installed(self, entry: Entry) -> bool:
        return any(os.path.isdir(directory / entry.id) for directory in self.folders)

    def _fits_memory(self, entry: Entry) -> bool:
        return not entry.min_memory or self._machine.memory >= entry.min_memory

    def _get_roles(self, voice: bool) -> list[str]:
        roles = TEXT_ROLES + VOICE_ROLES if voice else TEXT_ROLES
        return [role for role in roles if role not in self.named]

    def get_tier_entry(self, role: str) -> Entry:
        """Returns the tier's own model for `role`, whether or not it is installed."""
        choices = {tier.models[role] for tier in catalogue().tiers.values()}
        return choices.pop() if len(choices) == 1 else self._get_tier().models[role]

    def get_tier_entries(self, voice: bool) -> list[Entry]:
        return [self.get_tier_entry(role) for role in self._get_roles(voice)]

    def entry(self, role: str) -> Entry:
        """Returns the model in use: the tier's own, or else its first installed fallback.

        Of several installed models, one that exceeds physical memory yields to a smaller one.
        """
        tier_entry = self.get_tier_entry(role)
        if role not in _TIER_ROLES:
            return tier_entry
        installed = list(filter(self._is_installed, self._get_tier().get_candidates(role)))
        if len(installed) <= 1:
            return installed[0] if installed else tier_entry
        smaller_entries = (entry for entry in installed if entry.size <= installed[0].size)
        return next(filter(self._fits_memory, smaller_entries), installed[0])

    def entries(self, voice: bool = True) -> list[Entry]:
        """The models in use, less those that the user's own replace."""
        return [self.entry(role) for role in self._get_roles(voice)]

    def get_upgrades(self, voice: bool) -> list[Entry]:
        """Returns the tier's own models that would replace a fallback if they were fetched."""
        return [
            entry
            for entry, active in zip(self.get_tier_entries(voice), self.entries(voice), strict=True)
            if entry != active and self._fits_memory(entry)
        ]

    def find(self, entry: Entry, *, thorough: bool = False) -> tuple[State, Path]:
        """The first sound copy, or else the likeliest to explain what is wrong."""
        found = []
        for folder in self.folders:
            state = manifest.state(entry, folder / entry.id, thorough=thorough)
            found.append((state, folder / entry.id))
            if state is State.READY:
                break
        return min(found, key=lambda pair: list(State).index(pair[0]))

    def path(self, role: str) -> Path:
        if role in self.named:
            return (_language_model if role == "language" else _recogniser)(self.named[role])
        entry = self.entry(role)
        state, folder = self.find(entry)
        if state is not State.READY:
            raise ModelError(self.explain(entry, state, folder))
        return folder / entry.load

    def explain(self, entry: Entry, state: State, folder: Path) -> str:
        where = f"from {folder.parent}" if state is State.MISSING else f"in {folder}"
        remedy = "Import a model pack with `greenroom models import FOLDER`"
        if self.downloads:
            tier = f" --tier {self._tier.name}" if self._tier else ""
            remedy = f"Run `greenroom models fetch{tier}`, or i{remedy[1:]}"
        return f"The model {entry.title} is {state} {where}. {remedy}."

    def missing(self, voice: bool) -> list[Entry]:
        """Damaged and outdated models count as missing."""
        return [entry for entry in self.entries(voice) if self.find(entry)[0] is not State.READY]

    def fetch(
        self,
        entries: Sequence[Entry],
        on_progress: OnProgress | None = None,
        cancel: Cancel | None = None,
    ) -> None:
        """Blocks. Raises `ModelError` or `Cancelled`; a later call resumes."""
        from models.install import Installer

        if entries and not self.downloads:
            raise ModelError(
                "Your school has turned downloads off. "
                "Import a model pack with `greenroom models import FOLDER`."
            )
        installer = Installer(self.folder, Meter(entries, on_progress, cancel))
        for entry in entries:
            installer.download(entry, self.mirror)

    def import_folder(
        self, path: Path, on_progress: OnProgress | None = None, cancel: Cancel | None = None
    ) -> list[Entry]:
        """Installs what a pack, or a folder of publishers' files, holds. Returns all it found."""
        from models.pack import import_folder

        return import_folder(Path(path), self.folder, on_progress, cancel)


def _language_model(path: Path) -> Path:
    files = sorted(path.glob("*.gguf")) if path.is_dir() else [path]
    if len(files) != 1:
        raise ModelError(f"{path} holds {len(files)} .gguf files. Name the one to use.")
    if not files[0].is_file():
        raise ModelError(f"The language model {path} does not exist.")
    with files[0].open("rb") as file:
        if file.read(4) != b"GGUF":
            raise ModelError(f"{files[0]} is damaged, or is not a language model in GGUF form.")
    return files[0]


def _recogniser(path: Path) -> Path:
    for name in ("model.bin", "config.json", "tokenizer.json"):
        if not (path / name).is_file():
            raise ModelError(f"{path} is not a Whisper model for CTranslate2: it has no {name}.")
    return path
