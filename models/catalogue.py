"""The models and tiers that catalogue.toml lists."""

import hashlib
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path, PurePosixPath
from typing import Any

from models.errors import ModelError

TEXT_ROLES = ("language", "tagger", "embedder")
VOICE_ROLES = ("recogniser", "voice_female", "voice_male")
_HERE = Path(__file__).parent


@dataclass(frozen=True)
class File:
    path: str
    size: int
    sha256: str | None = None

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name


@dataclass(frozen=True)
class Source:
    repo: str
    files: tuple[File, ...]
    convert: str | None = None
    """None for ready-made files; else "whisper", "tagger" or a GGUF quantisation."""

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)


@dataclass(frozen=True)
class Entry:
    id: str
    title: str
    licence: str
    size: int
    sources: tuple[Source, ...]
    load: str = ""
    built_with: str | None = None
    """A folder of Greenroom's own data that goes into the model."""
    min_memory: int = 0
    """Least physical memory, in bytes, on which this model replaces an installed fallback."""

    @property
    def download_size(self) -> int:
        return self.sources[0].size

    @cached_property
    def recipe(self) -> str:
        """Changes whenever an installed copy has to be built again."""
        if not self.built_with:
            return ""
        digest = hashlib.sha256()
        for path in sorted((_HERE / self.built_with).glob("[!._]*"), key=lambda path: path.name):
            digest.update(path.read_bytes())
        return digest.hexdigest()


@dataclass(frozen=True)
class Tier:
    name: str
    summary: str
    models: Mapping[str, Entry]
    """By role."""
    fallbacks: Mapping[str, tuple[Entry, ...]] = field(default_factory=dict)
    """By role, in order of preference: models used while the tier's own is not installed."""

    def get_candidates(self, role: str) -> tuple[Entry, ...]:
        return (self.models[role], *self.fallbacks.get(role, ()))


@dataclass(frozen=True)
class Catalogue:
    entries: Mapping[str, Entry]
    tiers: Mapping[str, Tier]
    retired_tiers: Mapping[str, Tier] = field(default_factory=dict)
    """Maps a name that is no longer offered to its successor, with its own fallback order."""

    def tier(self, name: str) -> Tier:
        if name in self.retired_tiers:
            return self.retired_tiers[name]
        if name not in self.tiers:
            raise ModelError(f'There is no tier "{name}". The tiers are {", ".join(self.tiers)}.')
        return self.tiers[name]


def parse(text: str) -> Catalogue:
    data = tomllib.loads(text)
    entries = {}
    for name, model in data["models"].items():
        sources = tuple(
            Source(**source | {"files": tuple(File(**file) for file in source["files"])})
            for source in model.pop("sources")
        )
        entries[name] = Entry(id=name, sources=sources, **model)

    def pop_fallbacks(table: dict[str, Any]) -> dict[str, tuple[Entry, ...]]:
        return {
            role: tuple(entries[model_id] for model_id in model_ids)
            for role, model_ids in table.pop("fallbacks", {}).items()
        }

    tiers, retired_tiers = {}, {}
    for name, tier in data["tiers"].items():
        summary, fallbacks = tier.pop("summary"), pop_fallbacks(tier)
        roles = data["every_tier"] | tier
        tiers[name] = Tier(name, summary, {role: entries[roles[role]] for role in roles}, fallbacks)
    for name, tier in data["retired_tiers"].items():
        successor = tiers[tier["successor"]]
        fallbacks = {**successor.fallbacks, **pop_fallbacks(tier)}
        retired_tiers[name] = replace(successor, fallbacks=fallbacks)
    return Catalogue(entries, tiers, retired_tiers)


@cache
def catalogue() -> Catalogue:
    return parse((_HERE / "catalogue.toml").read_text(encoding="utf-8"))
