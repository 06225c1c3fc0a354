"""PINs: stored as salted hashes, and slow to guess."""

import hashlib
import hmac
import os
import time
import unicodedata
from contextlib import suppress
from pathlib import Path

from engine.errors import TutorError
from engine.files import private_folder, write_private

SHORTEST, LONGEST = 4, 32
FREE_TRIES, WAIT_SECONDS = 5, 60


class WrongPin(TutorError):
    pass


def _digest(pin: str, salt: bytes) -> str:
    # A Chinese input method types full-width digits.
    typed = unicodedata.normalize("NFKC", pin).strip().encode(errors="replace")
    return hashlib.scrypt(typed, salt=salt, n=2**14, r=8, p=1, dklen=32).hex()


def hash_pin(pin: str) -> str:
    if not SHORTEST <= len(pin.strip()) <= LONGEST:
        raise TutorError(f"A PIN has {SHORTEST} to {LONGEST} digits or letters.")
    salt = os.urandom(16)
    return f"{salt.hex()}-{_digest(pin, salt)}"


def check_pin(pin: str | None, hashed: str, tries_file: Path) -> None:
    """Raises WrongPin. After five wrong tries in a row, each further try waits a minute."""
    if not pin:
        raise WrongPin("A PIN is needed.")
    tries = 0
    with suppress(OSError):
        status = tries_file.stat()
        tries, waited = status.st_size, time.time() - status.st_mtime
    if tries >= FREE_TRIES and 0 <= waited < WAIT_SECONDS:
        raise WrongPin("Too many wrong PINs. Wait a minute, then try again.")
    salt, _, digest = hashed.partition("-")
    try:
        right = hmac.compare_digest(_digest(pin, bytes.fromhex(salt)), digest)
    except (ValueError, TypeError):
        raise TutorError("The stored PIN is damaged, and must be set again.") from None
    # A full or read-only disk must not lock anyone out.
    with suppress(OSError, TutorError):
        if right:
            tries_file.unlink(missing_ok=True)
        else:
            private_folder(tries_file.parent)
            write_private(tries_file, b"x" * (tries + 1))
    if not right:
        raise WrongPin("That PIN is not right.")
