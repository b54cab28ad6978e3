"""What the caller of a run decides, and how it hears of progress."""

from dataclasses import dataclass, field


class Watcher:
    """Hears how a run is going. This one keeps quiet."""

    def begin(self, run: str, turns: int) -> None: ...

    def advance(self, turns: int) -> None: ...

    def warn(self, message: str) -> None: ...


@dataclass(frozen=True, slots=True)
class Controls:
    """What may differ between a run's start and each resumption."""

    concurrency: int | None = None
    budget: float | None = None
    watcher: Watcher = field(default_factory=Watcher)
    handle_signals: bool = False  # Ctrl-C and SIGTERM stop the run cleanly
    cluster: str | None = None  # `local`, or a Dask scheduler's address
