"""One SQLite connection that threads share, and whose faults become plain messages."""

import re
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar

import msgspec

from engine.errors import TutorError
from engine.memory.migrations import MIGRATIONS

APPLICATION_ID = int.from_bytes(b"Grnm")
BUSY_SECONDS = 5
Record = TypeVar("Record")
Clock = Callable[[], datetime]
# SQLite has neither type, so these columns are told by their names.
_JSON = {
    "baseline",
    "card",
    "entry",
    "evidence",
    "facts",
    "fix",
    "goals",
    "kinds",
    "line",
    "suggestion",
    "tally",
}
_FLAGS = {"doubted", "keep_transcripts", "passed", "shown", "whole"}


class DamagedFile(TutorError):
    def __init__(self, path: Path | None) -> None:
        super().__init__(
            f"The learner's file {path} is damaged. It has been left as it is. "
            "Import an export of this learner in its place, or forget the learner to start again."
        )


def now() -> datetime:
    return datetime.now(UTC)


def _stored(value: object) -> object:
    """Times are text that sorts in time order, and whatever has parts is JSON."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, datetime):
        return value.astimezone(UTC).isoformat(timespec="seconds")
    return msgspec.json.encode(value).decode()


def _fields(row: sqlite3.Row) -> dict[str, Any]:
    fields = dict(zip(row.keys(), row, strict=True))
    for name in fields.keys() & _JSON:
        fields[name] = fields[name] and msgspec.json.decode(fields[name])
    for name in fields.keys() & _FLAGS:
        fields[name] = bool(fields[name])
    return fields


@contextmanager
def plain_errors(path: Path | None) -> Iterator[None]:
    try:
        yield
    except UnicodeDecodeError:
        raise DamagedFile(path) from None
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or _GARBLED.match(str(error)):
            raise DamagedFile(path) from None
        if code not in _CAUSES:
            raise
        raise TutorError(f"{_CAUSES[code].format(path)} What was saved before is safe.") from None


_GARBLED = re.compile("Could not decode|malformed JSON|unsupported file format")
_READ_ONLY = "Greenroom is not allowed to write {}. Check the permissions of that folder."
_CAUSES = {
    sqlite3.SQLITE_FULL: "The disk is full, so {} cannot be saved. Free some space and try again.",
    sqlite3.SQLITE_IOERR: "The disk that holds {} is full, faulty or unplugged.",
    sqlite3.SQLITE_BUSY: "Another program is using {}. Try again in a moment.",
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_PERM: _READ_ONLY,
}


def connect(path: Path | None, wait: float = BUSY_SECONDS) -> sqlite3.Connection:
    address = f"{path.absolute().as_uri()}?mode=rw" if path else ":memory:"
    # A network path has a host, which SQLite takes only as part of the path.
    if path and path.drive.startswith("\\\\"):
        address = address.replace("file://", "file:////", 1)
    return sqlite3.connect(address, wait, isolation_level=None, check_same_thread=False, uri=True)


def _configure_connection(connection: sqlite3.Connection) -> None:
    connection.row_factory = sqlite3.Row
    connection.executescript(
        "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY; PRAGMA foreign_keys = ON;"
        "PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON;"
    )


def _split_statements(script: str) -> Iterator[str]:
    statement = ""
    for fragment in script.split(";"):
        statement += fragment + ";"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""


class Database:
    """With no path it lives in memory. The rollback journal, unlike a WAL, keeps no old text."""

    def __init__(self, path: Path | None = None, read_only: bool = False) -> None:
        self.path = path
        self.lock = threading.RLock()
        with plain_errors(path):
            self._connection: sqlite3.Connection | None = connect(path)
        try:
            self._prepare(read_only)
        except BaseException:
            self.close()
            raise

    def _prepare(self, read_only: bool) -> None:
        with self._use() as connection:
            _configure_connection(connection)
            version = self.value("PRAGMA user_version")
            if self.path and self.value("PRAGMA application_id") != APPLICATION_ID:
                raise DamagedFile(self.path)
            if version > len(MIGRATIONS):
                raise TutorError(
                    f"{self.path} was saved by a newer Greenroom. It has been left as it is. "
                    "Update Greenroom to open it."
                )
            if version < len(MIGRATIONS):
                if read_only:
                    self.switch_to_memory_copy()
                self._apply_migrations()
            self.run(f"PRAGMA query_only = {read_only}")

    def switch_to_memory_copy(self) -> None:
        """A reader does not hold the learner's lock, so it must change a copy, not the file."""
        with self._use() as source:
            # `backup` retries a locked file forever; an open read transaction honours the timeout.
            with self.transaction(write=False):
                self.value("SELECT count(*) FROM sqlite_master")
                self._connection = connect(None)
                try:
                    source.backup(self._connection)
                except BaseException:
                    self._connection.close()
                    self._connection = source
                    raise
            source.close()
            _configure_connection(self._connection)

    def _apply_migrations(self) -> None:
        """Applies all pending migrations in one transaction."""
        with self.transaction():
            for migration in MIGRATIONS[self.value("PRAGMA user_version") :]:
                if isinstance(migration, str):
                    # `executescript` would commit the open transaction.
                    for statement in _split_statements(migration):
                        self.run(statement)
                    continue
                try:
                    migration(self)
                except (ValueError, TypeError, LookupError, AttributeError):
                    raise DamagedFile(self.path) from None
            self.run(f"PRAGMA application_id = {APPLICATION_ID}")
            self.run(f"PRAGMA user_version = {len(MIGRATIONS)}")
        # `secure_delete` has overwritten erased text already, so a full disk need not fail here.
        with suppress(TutorError):
            self.scrub()

    @contextmanager
    def _use(self) -> Iterator[sqlite3.Connection]:
        with self.lock, plain_errors(self.path):
            if self._connection is None:
                raise TutorError("This learner has been closed. Choose the learner again.")
            yield self._connection

    @contextmanager
    def transaction(self, write: bool = True) -> Iterator[Self]:
        """All or nothing, and one consistent view. An inner transaction joins the outer one."""
        with self._use() as connection:
            if connection.in_transaction:
                yield self
                return
            connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            try:
                yield self
                connection.commit()
            finally:
                connection.rollback()

    def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        with self._use() as connection:
            return connection.execute(query, list(map(_stored, values))).fetchall()

    def records(self, kind: type[Record], query: str, *values: object) -> list[Record]:
        """SQLite has no checksums, so damage inside a value shows only when it is read."""
        rows = self.rows(query, *values)
        read = getattr(kind, "read", None) or partial(msgspec.convert, type=kind)
        try:
            return [read(_fields(row)) for row in rows]
        except (ValueError, TypeError, LookupError):
            raise DamagedFile(self.path) from None

    def value(self, query: str, *values: object) -> Any:
        rows = self.rows(query, *values)
        return rows[0][0] if rows else None

    def run(self, query: str, *values: object) -> int:
        """Returns how many rows were changed."""
        with self._use() as connection:
            return connection.execute(query, list(map(_stored, values))).rowcount

    def insert(self, table: str, **values: object) -> int:
        marks = ", ".join("?" * len(values))
        query = f"INSERT INTO {table} ({', '.join(values)}) VALUES ({marks})"
        with self._use() as connection:
            return connection.execute(query, list(map(_stored, values.values()))).lastrowid or 0

    def check(self) -> None:
        tables = "SELECT type, name, tbl_name, sql FROM sqlite_master ORDER BY name"
        with closing(Database()) as new:
            expected = new.rows(tables)
        if self.rows(tables) != expected or self.value("PRAGMA quick_check(1)") != "ok":
            raise DamagedFile(self.path)

    def scrub(self) -> None:
        """Rebuilds the file: `secure_delete` misses the copies left when rows change page."""
        if self.path:
            self.run("VACUUM")

    def image(self) -> bytes:
        """The bytes of a file that holds all of this, and nothing that was deleted."""
        with self._use() as connection:
            connection.execute("VACUUM")
            return connection.serialize()

    def move_to(self, path: Path) -> None:
        """Goes on in the file at `path`, which was written from `image()`."""
        other = Database(path)
        with self.lock:
            self.close()
            self.path, self._connection = path, other._connection

    def close(self) -> None:
        with self.lock:
            if self._connection:
                self._connection.close()
            self._connection = None
