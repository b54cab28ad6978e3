"""Remembers costly answers by their whole request, outside the warehouse so that a held file stops no run."""

import contextlib
import sqlite3
from pathlib import Path


class RequestCache:
    """A cache that cannot be read or written only costs calls, so its errors are not raised."""

    def __init__(self, data_dir: Path) -> None:
        self._path = data_dir / "cache.sqlite"
        self._db: sqlite3.Connection | None = None

    def get(self, key: str) -> str | None:
        with contextlib.suppress(sqlite3.Error, OSError):
            row = self._connection().execute("SELECT value FROM answers WHERE key = ?", [key]).fetchone()
            return str(row[0]) if row else None
        return None

    def put(self, key: str, value: str) -> None:
        with contextlib.suppress(sqlite3.Error, OSError):
            self._connection().execute("INSERT OR REPLACE INTO answers VALUES (?, ?)", [key, value])

    def close(self) -> None:
        if self._db:
            self._db.close()

    def _connection(self) -> sqlite3.Connection:
        if self._db is None:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            db = sqlite3.connect(self._path, isolation_level=None)
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = NORMAL")
            db.execute("CREATE TABLE IF NOT EXISTS answers (key TEXT PRIMARY KEY, value TEXT NOT NULL)")
            self._db = db
        return self._db
