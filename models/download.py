"""Fetches one file from the hub or a mirror: resumable, and verified before it gets its name."""

import hashlib
import os
import re
import ssl
import time
from collections.abc import Callable
from pathlib import Path

import httpx
import truststore

from models.catalogue import File
from models.errors import ModelError
from models.manifest import sha256

HUB = "https://huggingface.co"
WAITS = (0.5, 2.0, 5.0)
"""Seconds before each retry. A try that brought some bytes starts the count again."""


class Refused(ModelError):
    """The server answers, but will not give this file. Another source may do."""


class Hub:
    def __init__(self, mirror: str | None) -> None:
        address = (mirror or os.environ.get("HF_ENDPOINT") or HUB).strip()
        self.address = (address if "://" in address else f"https://{address}").rstrip("/")
        self._client = httpx.Client(
            # The system's certificates, because school networks inspect TLS.
            verify=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
            timeout=httpx.Timeout(float(os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", 30)), connect=10),
            headers={"User-Agent": "greenroom", "Accept-Encoding": "identity"},
            follow_redirects=True,
        )

    def close(self) -> None:
        self._client.close()

    def fetch(self, repo: str, file: File, folder: Path, report: Callable[[int], None]) -> None:
        """Leaves `file` in `folder`. `report` is told the bytes so far, and may raise to stop."""
        target, part = folder / file.name, folder / f"{file.name}.part"
        if target.exists():
            return
        url = f"{self.address}/{repo}/resolve/main/{file.path}"
        failures, furthest = 0, _size(part)
        while True:
            resumed = _size(part) > 0
            try:
                expected = self._receive(url, file, part, report)
            except (httpx.InvalidURL, httpx.UnsupportedProtocol):
                raise ModelError(f'The mirror "{self.address}" is not a web address.') from None
            except httpx.HTTPError as error:
                if _size(part) > furthest:
                    failures, furthest = 0, _size(part)
                if failures == len(WAITS):
                    raise ModelError(
                        f"Cannot download from {self.address} ({_cause(error)}). Check the "
                        "connection and try again, name a mirror, or import a model pack."
                    ) from None
                for _ in range(10):
                    time.sleep(WAITS[failures] / 10)
                    report(_size(part))
                failures += 1
                continue
            if _digest(part, expected, lambda _: report(file.size)) == expected:
                part.replace(target)
                return
            part.unlink()
            if not resumed:
                raise Refused(f"{url} is not the expected file: its hash differs")

    def _receive(self, url: str, file: File, part: Path, report: Callable[[int], None]) -> str:
        """Completes `part`, and returns the hash that it should have."""
        have = _size(part)
        # Asking for the last byte again keeps the range valid when the file is already whole.
        headers = {"Range": f"bytes={have - 1}-"} if have else {}
        with self._client.stream("GET", url, headers=headers) as response:
            if response.status_code == httpx.codes.REQUESTED_RANGE_NOT_SATISFIABLE:
                part.unlink(missing_ok=True)
            elif response.is_client_error and response.status_code not in (408, 429):
                raise Refused(f"{url} was refused ({response.status_code})")
            response.raise_for_status()
            expected = file.sha256 or _stated_hash(response)
            if not expected:
                raise Refused(f"{url} comes with no hash to check it against")
            have = max(have - 1, 0) if response.status_code == httpx.codes.PARTIAL_CONTENT else 0
            with part.open("ab") as out:
                out.truncate(have)
                for block in response.iter_bytes():
                    have += out.write(block)
                    if have > 2 * file.size + 10**6:
                        break
                    report(have)
                out.flush()
                os.fsync(out.fileno())
        return expected


def _stated_hash(response: httpx.Response) -> str | None:
    """The hub gives a large file's SHA-256 as it redirects, and a small file's git id as ETag."""
    linked = [hop.headers.get("X-Linked-Etag", "") for hop in (*response.history, response)]
    for tag in (*linked, response.headers.get("ETag", "")):
        if match := re.fullmatch(r'(?:W/)?"?([0-9a-f]{64}|[0-9a-f]{40})"?', tag):
            return match[1]
    return None


def _digest(path: Path, like: str, on_block: Callable[[int], None]) -> str:
    if len(like) == 64:
        return sha256(path, on_block)
    with path.open("rb") as file:
        return hashlib.file_digest(
            file, lambda: hashlib.sha1(b"blob %d\0" % _size(path))
        ).hexdigest()


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _cause(error: httpx.HTTPError) -> str:
    if isinstance(error, httpx.HTTPStatusError):
        return f"it answers {error.response.status_code} {error.response.reason_phrase}"
    return str(error) or "no answer"
