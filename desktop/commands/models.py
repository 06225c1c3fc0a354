"""`greenroom models`: see, fetch, import, pack and verify models, and choose the tier."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from desktop.terminal import Commands, add_command, say

if TYPE_CHECKING:
    from engine.tutor import Tutor
    from models.catalogue import Entry
    from models.store import ModelStore

TIER_HELP = "light or standard (default: the tier in use)"


def register(commands: Commands) -> None:
    parser = add_command(
        commands,
        "models",
        _list,
        "see, fetch, import, pack and verify the models",
        "greenroom models",
        "greenroom models fetch",
        "greenroom models ACTION --help",
    )
    actions = parser.add_subparsers(title="actions", metavar="ACTION")
    add_command(actions, "list", _list, "list the models and tiers", "greenroom models list")

    fetch = add_command(
        actions,
        "fetch",
        _fetch,
        "download the models that are missing or damaged, or better than those in use",
        "greenroom models fetch --no-voice",
        "greenroom models fetch --mirror https://models.school.example",
    )
    fetch.add_argument("--tier", help=TIER_HELP)
    fetch.add_argument("--mirror", metavar="ADDRESS", help="a server laid out like huggingface.co")
    fetch.add_argument("--no-voice", action="store_true", help="only what typing needs")

    take = add_command(
        actions,
        "import",
        _import,
        "verify and install the models in a pack, or publishers' files in a folder",
        "greenroom models import /media/usb/greenroom-models",
        "sudo greenroom models import /media/usb/greenroom-models --shared",
    )
    take.add_argument("folder", type=Path, metavar="FOLDER")
    take.add_argument("--shared", action="store_true", help="for every account (as administrator)")

    pack = add_command(
        actions,
        "pack",
        _pack,
        "copy models into a folder, for computers with no internet",
        "greenroom models pack /media/usb/greenroom-models --tier standard --tier light",
    )
    pack.add_argument("folder", type=Path, metavar="FOLDER", nargs="?", default="greenroom-models")
    pack.add_argument("--tier", action="append", help=f"{TIER_HELP}; may be repeated")
    pack.add_argument("--no-voice", action="store_true", help="only what typing needs")

    verify = add_command(
        actions,
        "verify",
        _verify,
        "check every byte of the installed models, or of a pack",
        "greenroom models verify /media/usb/greenroom-models",
    )
    verify.add_argument("folder", type=Path, metavar="FOLDER", nargs="?")

    summary = "measure this computer again, to pick the tier that keeps conversation quick"
    add_command(actions, "measure", _measure, summary, "greenroom models measure")

    use = add_command(
        actions,
        "use",
        _use,
        "choose a tier, or models of your own; what you leave out returns to its default",
        "greenroom models use --tier light",
        "greenroom models use --language-model ~/Downloads/my-model.gguf",
        "greenroom models use",
    )
    use.add_argument("--tier", help="light or standard")
    use.add_argument(
        "--language-model", type=Path, metavar="PATH", help="a GGUF file or its folder"
    )
    use.add_argument(
        "--recogniser", type=Path, metavar="FOLDER", help="a CTranslate2 Whisper model"
    )


def _tutor() -> "Tutor":
    from engine.tutor import Tutor

    return Tutor()


def _store(tutor: "Tutor", tier: str | None, mirror: str | None = None) -> "ModelStore":
    """The tutor's own store, or that of the tier asked for."""
    from models.store import ModelStore

    _check_tier(tutor, tier)
    store = ModelStore(tier, tutor.store.mirror, downloads=tutor.store.downloads) if tier else None
    store = store or tutor.store
    store.mirror = mirror or store.mirror
    return store


def _check_tier(tutor: "Tutor", tier: str | None, *own_models: Path | None) -> None:
    from engine.errors import TutorError
    from models.catalogue import catalogue

    if not tutor.policy.model_tier:
        return
    fixed = catalogue().tier(tutor.policy.model_tier).name
    if catalogue().tier(tier or fixed).name != fixed or any(own_models):
        raise TutorError(f"Your school has fixed the models to the {fixed} tier.")


def _show(arguments: argparse.Namespace, entry: "Entry", state: str, folder: Path) -> None:
    say(
        arguments,
        f"  {state:9}{entry.title:31}{entry.download_size / 1e6:6,.0f} MB  {entry.licence}",
        id=entry.id,
        title=entry.title,
        state=state,
        folder=folder,
        licence=entry.licence,
        download_size=entry.download_size,
        sources=[source.repo for source in entry.sources],
    )


def _list(arguments: argparse.Namespace) -> None:
    from desktop.first_run import describe_upgrades
    from models.catalogue import catalogue
    from models.manifest import State

    tutor = _tutor()
    store, tiers = tutor.store, catalogue().tiers
    notice = describe_upgrades(store, not tutor.policy.voice_off)
    if arguments.json:
        offered = {entry for tier in tiers.values() for entry in tier.models.values()}
        for entry in catalogue().entries.values():
            state, directory = store.find(entry)
            if entry in offered or state is not State.MISSING:
                _show(arguments, entry, state, directory)
        if notice:
            print(notice, file=sys.stderr)
        return
    print(f"The {store.tier} tier is in use. Models are in {' or '.join(map(str, store.folders))}")
    for entry in store.entries():
        _show(arguments, entry, *store.find(entry))
    for role, path in store.named.items():
        print(f"  Your own {role} model: {path}")
    if notice:
        print(notice)
    print("Tiers:")
    for name, tier in tiers.items():
        if name != "test":
            titles = f"{tier.models['language'].title}, {tier.models['recogniser'].title}"
            print(f"  {name:9}{titles}. {tier.summary}")


def _fetch(arguments: argparse.Namespace) -> None:
    from desktop.first_run import ProgressLines

    tutor = _tutor()
    store = _store(tutor, arguments.tier, arguments.mirror)
    voice = not (arguments.no_voice or tutor.policy.voice_off)
    # An upgrade goes first, so that a damaged fallback is replaced instead of repaired.
    store.fetch(store.get_upgrades(voice), ProgressLines())
    store.fetch(store.missing(voice), ProgressLines())
    for entry in store.entries(voice):
        _show(arguments, entry, *store.find(entry))


def _import(arguments: argparse.Namespace) -> None:
    from desktop.first_run import ProgressLines
    from models.pack import import_folder, share
    from models.store import model_folders, shared_folder

    target = shared_folder() if arguments.shared else model_folders()[0]
    try:
        found = import_folder(arguments.folder, target, ProgressLines(), None)
    finally:
        if arguments.shared:
            share(target)
    for entry in found:
        _show(arguments, entry, "ready", target / entry.id)


def _pack(arguments: argparse.Namespace) -> None:
    from desktop.first_run import ProgressLines
    from models.pack import write_pack

    tutor, voice = _tutor(), not arguments.no_voice
    installed: dict[Entry, Path] = {}
    for tier in arguments.tier or [None]:
        store = _store(tutor, tier or tutor.settings.tier or tutor.store.tier)
        if tier:
            entries = _fetch_tier(store, voice)
        else:
            store.fetch(store.missing(voice), ProgressLines())
            entries = store.entries(voice)
        installed |= {entry: store.find(entry)[1] for entry in entries}
    target = arguments.folder.absolute()
    write_pack(installed, target, ProgressLines())
    say(arguments, f"The pack {target} holds:")
    for entry in installed:
        _show(arguments, entry, "ready", target / entry.id)


def _fetch_tier(store: "ModelStore", voice: bool) -> list["Entry"]:
    """Returns the tier's own models, or the models in use if the download fails."""
    from desktop.first_run import ProgressLines
    from models.errors import ModelError
    from models.manifest import State

    entries = store.get_tier_entries(voice)
    missing_entries = [entry for entry in entries if store.find(entry)[0] is not State.READY]
    try:
        store.fetch(missing_entries, ProgressLines())
    except ModelError as error:
        if store.missing(voice):
            raise
        print(f"{error} Packing the installed models instead.", file=sys.stderr)
        return store.entries(voice)
    return entries


def _verify(arguments: argparse.Namespace) -> None:
    from models import manifest
    from models.catalogue import catalogue
    from models.errors import ModelError
    from models.store import model_folders

    folders = [arguments.folder] if arguments.folder else model_folders()
    states = []
    for folder in folders:
        for entry in catalogue().entries.values():
            state = manifest.state(entry, folder / entry.id, thorough=True)
            if state is not manifest.State.MISSING:
                _show(arguments, entry, state, folder / entry.id)
                states.append(state is manifest.State.READY)
    if not states:
        raise ModelError(f"There are no models in {folders[0]}.")
    if not all(states):
        remedy = "Make the pack again." if arguments.folder else "Fetch or import them again."
        raise ModelError(f"{states.count(False)} of {len(states)} models cannot be used. {remedy}")


def _measure(arguments: argparse.Namespace) -> None:
    from dataclasses import asdict

    from models.machine import measure
    from models.store import model_folders

    machine = measure(model_folders()[0])
    say(
        arguments,
        f"{machine}: the {machine.tier} tier suits it.",
        **asdict(machine),
        tier=machine.tier,
    )


def _use(arguments: argparse.Namespace) -> None:
    from models.store import ModelStore

    tutor = _tutor()
    _check_tier(tutor, arguments.tier, arguments.language_model, arguments.recogniser)
    choice = {
        "tier": arguments.tier,
        "language_model": arguments.language_model and arguments.language_model.absolute(),
        "recogniser": arguments.recogniser and arguments.recogniser.absolute(),
    }
    store = ModelStore(**choice)
    for role in store.named:
        store.path(role)
    tutor.change(tutor.settings.but(**choice))
    _list(arguments)
