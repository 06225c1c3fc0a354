"""The machine-wide policy, which pupils cannot override. docs/policy.md explains each key."""

import os
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from engine.errors import PLAIN_ERRORS, TutorError
from engine.settings import Settings


def _system_folder() -> Path:
    if sys.platform == "win32":
        import winreg

        # Pupils can set %ProgramFiles%, and can create files in ProgramData. Not so here.
        key = r"SOFTWARE\Microsoft\Windows\CurrentVersion"
        with winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, key) as windows:
            return Path(winreg.QueryValueEx(windows, "ProgramFilesDir")[0]) / "Greenroom"
    if sys.platform == "darwin":
        return Path("/Library/Application Support/Greenroom")
    return Path("/etc/greenroom")


POLICY_FILE = _system_folder() / "policy.yaml"


@dataclass(frozen=True)
class Policy:
    guest_only: bool = False
    voice_off: bool = False
    push_to_talk_only: bool = False
    data_folder: Path | None = None
    days_to_keep: int | None = None
    model_tier: str | None = None
    allowed_scenes: tuple[str, ...] | None = None
    no_downloads: bool = False
    server: str | None = None
    server_key: str | None = field(default=None, repr=False)
    teacher_pin: str | None = field(default=None, repr=False)
    """A hash, as `greenroom class pin --for-policy` prints it."""
    care_contact: str | None = None
    """Whom a pupil can talk to at school. It is shown in the care message, like `care_helpline`."""
    care_helpline: str | None = None
    from_file: bool = False

    @property
    def locked(self) -> dict[str, Any]:
        """The settings that the school has fixed, by name."""
        fixed: dict[str, Any] = {}
        if self.from_file or self.server:
            # Where there is a policy, only the school may send pupils' words off the laptop.
            fixed["server"] = self.server
        if self.model_tier:
            fixed |= {"tier": self.model_tier, "language_model": None, "recogniser": None}
        if self.voice_off:
            fixed["speak"] = fixed["hide_text"] = False
        if self.voice_off or self.push_to_talk_only:
            fixed["hands_free"] = False
        if self.guest_only:
            fixed["debug_log"] = False
        return fixed

    def apply(self, settings: Settings) -> Settings:
        return settings.but(**self.locked)

    def check_saving(self) -> None:
        if self.guest_only:
            raise TutorError(
                "Your school allows guest lessons only: nothing can be saved or handed in."
            )

    def check_voice(self) -> None:
        if self.voice_off:
            raise TutorError("Your school has turned voice off. You can type instead.")


def load_policy(path: Path | None = None) -> Policy:
    """The policy, or the default where there is none. A file that cannot be used is an error."""
    path = path or POLICY_FILE
    try:
        names = os.listdir(path.parent)
    except FileNotFoundError:
        return Policy()
    except OSError as error:
        raise _unusable(path, error) from None
    if path.name not in names:
        # Notepad saves policy.yaml.txt, and Explorer hides the difference.
        if misnamed := [name for name in names if name.lower().startswith(path.stem)]:
            raise _unusable(path.with_name(misnamed[0]), f"Its name must be {path.name}.")
        return Policy()
    from engine.school.policy_file import PolicyFile
    from scenes.reading import read_document

    try:
        return Policy(**dict(read_document(path, PolicyFile)), from_file=True)
    except PLAIN_ERRORS as error:
        raise _unusable(path, error) from None


def _unusable(path: Path, cause: object) -> TutorError:
    return TutorError(
        f"The school's policy file {path} cannot be used. Tell the technician:\n{cause}"
    )


def data_folder(policy: Policy) -> Path:
    """Where this account's learners and settings are. It may not exist yet."""
    if policy.data_folder:
        import psutil

        # The system's name for the account: USER and USERNAME can be set to a classmate's.
        return policy.data_folder / psutil.Process().username().replace("\\", ".")
    if home := os.environ.get("GREENROOM_HOME"):
        return Path(home).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("Greenroom", appauthor=False) / "data"
