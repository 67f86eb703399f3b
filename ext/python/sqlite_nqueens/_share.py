"""The counts of one share, and what they prove."""

from __future__ import annotations

from enum import IntEnum
from typing import NamedTuple

COMMAND = "command"  # its name as a worker
LOCAL_WORKER = ("127.0.0.1", "0")  # the host and name of the one that it starts itself


class Support(IntEnum):
    """How well a share's value in the file is backed."""

    NONE = 0
    COUNTED = 1
    CHECKED = 2
    CHECKED_APART = 3  # by different workers


class Count(NamedTuple):
    """A value that stands only in the table shares is a count of which nothing else is known."""

    solutions: int
    host: str | None = None
    worker: str | None = None
    kernel: str | None = None
    version: str | None = None
    seconds: float | None = None

    def __str__(self) -> str:
        if self.worker is None:
            return f"{self.solutions} in the file, by no recorded worker"
        return f"{self.solutions} by worker {self.worker} on {self.host} ({self.kernel})"


class Share(NamedTuple):
    part: int
    stored: int | None  # in the table shares
    counts: list[Count]

    def values(self) -> set[int]:
        return {count.solutions for count in self.counts}

    def witnesses(self, value: int | None) -> set[tuple[str | None, str | None]]:
        return {(count.host, count.worker) for count in self.counts if count.solutions == value}

    def is_disputed(self) -> bool:
        return len(self.values()) > 1

    def votes(self, value: int) -> int:
        """A fault may well repeat itself, even in a worker that is back under a new name. So each
        computer has one vote, and the command has one of its own.
        """
        return len({(host, worker == COMMAND) for host, worker in self.witnesses(value)})

    def verdict(self) -> int | None:
        if not self.is_disputed():
            return self.counts[0].solutions if self.counts else None
        *_, second, first = sorted((self.votes(value), value) for value in self.values())
        return first[1] if first[0] > second[0] else None

    def support(self) -> Support:
        if self.stored is None or self.stored != self.verdict():
            return Support.NONE
        if len(self.counts) == 1:
            return Support.COUNTED
        return Support.CHECKED_APART if len(self.witnesses(self.stored)) > 1 else Support.CHECKED

    def disagreement(self) -> str:
        outcome = f"settled as {self.stored}" if self.support() else "not settled"
        return f"share {self.part} disagrees: {'; '.join(map(str, self.counts))}; {outcome}"
