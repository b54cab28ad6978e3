"""The project that this server shows: its config as it is now, and its warehouse."""

import threading
from contextlib import AbstractContextManager
from pathlib import Path

from fadeline.engine.settings.config import DEFAULT_FILE, Config, load_config
from fadeline.scenarios.errors import FadelineError
from fadeline.warehouse.storage.database import Connection
from fadeline.warehouse.store import Warehouse


class _Followed:
    """Reads the config again whenever its file or `.env` changes. A broken edit leaves the last good one."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._problem: str | None = None
        self._path = config.folder / (config.file.path.name if config.file else DEFAULT_FILE)
        self._stamps = self._stamped()
        self._lock = threading.Lock()

    def now(self) -> tuple[Config, str | None]:
        with self._lock:
            if (stamps := self._stamped()) != self._stamps:
                self._stamps = stamps
                try:
                    if self._config.file or stamps[0]:
                        self._config = load_config(self._path)
                    self._problem = None
                except FadelineError as error:
                    self._problem = str(error)
            return self._config, self._problem

    def _stamped(self) -> list[tuple[int, int] | None]:
        return [_stamp(path) for path in (self._path, self._path.with_name(".env"))]


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


_followed: _Followed


def follow(start: Config) -> None:
    global _followed
    _followed = _Followed(start)


def config() -> Config:
    return _followed.now()[0]


def config_problem() -> str | None:
    return _followed.now()[1]


def read() -> AbstractContextManager[Connection]:
    """Fetch inside, draw outside: a reader keeps every writer waiting."""
    return Warehouse(config().data_dir).read()


def write() -> AbstractContextManager[Connection]:
    return Warehouse(config().data_dir).write()
