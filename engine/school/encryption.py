"""Public-key encryption of reports, with libsodium's sealed boxes. Keys are hex strings."""

import hashlib
from contextlib import suppress
from pathlib import Path

from nacl.exceptions import CryptoError
from nacl.public import PrivateKey, PublicKey, SealedBox

from engine.errors import TutorError
from engine.files import private_folder, write_private


def encrypt_bytes(plaintext: bytes, public_key: str) -> bytes:
    """Raises `TutorError` if `public_key` is not a usable Curve25519 point."""
    try:
        return SealedBox(PublicKey(bytes.fromhex(public_key))).encrypt(plaintext)
    except CryptoError:
        raise TutorError("The class key is invalid. Ask your teacher for a new file.") from None


def format_fingerprint(public_key: str) -> str:
    """48 bits of the key's SHA-256, for a pupil to compare with the teacher's."""
    digest = hashlib.sha256(bytes.fromhex(public_key)).hexdigest().upper()
    return " ".join(digest[index : index + 4] for index in range(0, 12, 4))


class KeyStore:
    """The private keys of a teacher's classes, one immutable file for each.

    A class may have several, so copying one computer's directory over another's loses no key.
    """

    def __init__(self, directory: Path) -> None:
        self._directory = directory

    def get_or_create_public_key(self, class_id: str) -> str:
        if public_keys := self._load_keys(class_id):
            return min(public_keys)
        private_key = PrivateKey.generate()
        public_key = bytes(private_key.public_key).hex()
        path = private_folder(self._directory) / f"{class_id}.{public_key[:16]}.key"
        write_private(path, bytes(private_key).hex().encode())
        return public_key

    def decrypt_bytes(self, ciphertext: bytes, class_id: str, public_key: str) -> bytes:
        """Raises `TutorError` if the private key is missing or `ciphertext` was modified."""
        if not (private_key := self._load_keys(class_id).get(public_key)):
            raise TutorError(
                "its class key is not on this computer. Copy the teacher folder from the "
                "computer that made the assignment file, or give the pupil a new file."
            )
        try:
            return SealedBox(private_key).decrypt(ciphertext)
        except CryptoError:
            raise TutorError("it is damaged, and cannot be decrypted.") from None

    def delete_keys(self, class_id: str) -> None:
        for path in self._list_paths(class_id):
            path.unlink()

    def _list_paths(self, class_id: str) -> list[Path]:
        return list(self._directory.glob(f"{class_id}.*.key"))

    def _load_keys(self, class_id: str) -> dict[str, PrivateKey]:
        """Private keys by public key. A malformed file is skipped and left unchanged."""
        private_keys = {}
        for path in self._list_paths(class_id):
            with suppress(ValueError):
                private_key = PrivateKey(bytes.fromhex(path.read_text("ascii")))
                private_keys[bytes(private_key.public_key).hex()] = private_key
        return private_keys
