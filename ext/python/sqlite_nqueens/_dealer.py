"""Hands a run's shares to Dask, which schedules them and replaces lost work.

Dask gives up on a task once several workers have died while they held it, since it cannot tell
whether the task killed them. We can: such a share is submitted again, to run in a child process of
the worker. If the child dies, the share is to blame. If the worker dies, it is not.
"""

from __future__ import annotations

import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import CancelledError
from itertools import islice
from typing import Any, NamedTuple, NoReturn

from distributed import Client, Future, KilledWorker, as_completed
from tqdm import tqdm

from ._job import RunError
from ._run_file import RunFile
from ._share import COMMAND, Count, Share, Support
from ._tasks import make_tasks

# Enough shares are submitted to keep the workers busy, but not all: there may be billions.
LEAST_IN_FLIGHT = 256
IN_FLIGHT_PER_THREAD = 4
CRASH_RETRIES = 2  # one crash may be the fault of one computer
DISPUTED_COUNTS = 4  # of one share, before the command gives up on it
BRIEF_SECONDS = 0.1  # a share that can afford the portable kernel


class Worker(NamedTuple):
    address: str
    host: str
    name: str
    threads: int


def deal(run: RunFile, client: Client, support: Support) -> None:
    """Go round the shares, counting each at most once a round, until none needs another count."""
    with tqdm(
        total=run.job.parts * support,
        initial=run.progress(support),
        unit="share",
        smoothing=0.02,  # shares arrive in bursts
        mininterval=0.2 if sys.stderr.isatty() else 30,  # a log keeps every update
        miniters=1,  # or else tqdm's monitor adds updates of its own
    ) as bar:
        dealer = Dealer(run, client, support, bar)
        while dealer.deal_round():
            pass


def shunned_workers(share: Share, workers: list[Worker]) -> tuple[str, ...]:
    """All but those whose computer, and then they themselves, counted the share least often.

    Whole computers are named too, since a worker may yet join on one.
    """
    by_host = Counter(count.host for count in share.counts)
    by_worker = Counter((count.host, count.worker) for count in share.counts)
    turns = {w.address: (by_host[w.host], by_worker[w.host, w.name]) for w in workers}
    fewest = min(turns.values(), default=(0, 0))
    hosts = [host for host, counts in by_host.items() if host and counts > fewest[0]]
    return (*(address for address in turns if turns[address] > fewest), *hosts)


def other_kernels(share: Share) -> tuple[str, ...]:
    """Those that have not counted the share and are cheap, so as to catch our own mistakes too."""
    times = [count.seconds for count in share.counts if count.seconds is not None]
    if not times:
        return ()
    kernels = ["avx512", "avx2", "neon"] + ["portable"] * (min(times) < BRIEF_SECONDS)
    return tuple(k for k in kernels if all(count.kernel != k for count in share.counts))


class Dealer:
    def __init__(self, run: RunFile, client: Client, support: Support, bar: tqdm[NoReturn]) -> None:
        self.run, self.client, self.support, self.bar = run, client, support, bar
        self.tasks = make_tasks(run.job)
        self.in_flight = as_completed(loop=client.loop)
        self.part_of: dict[Future[Any], int] = {}
        self.suspects: set[int] = set()  # the parts that run in a child
        self.disputed_counts: Counter[int] = Counter()
        self.workers: list[Worker] = []
        # The hosts and names of all that the run has had. Our own cluster cannot get a second.
        self.known_workers = set() if client.cluster else run.workers()
        self.had_workers = True
        self.recorded = 0

    def deal_round(self) -> bool:
        """Return whether anything was counted."""
        recorded = self.recorded
        wanted = filter(self.is_wanted, map(self.run.share, range(self.run.job.parts)))
        self.top_up(wanted)
        for batch in self.in_flight.batches():
            # A finished share may die with its worker. gather waits until it is counted again.
            results = dict(self.client.gather(batch, errors="skip"))
            self.record(results)
            for future in batch:
                if self.part_of[future] not in results:
                    self.judge_failure(future)
            parts = [self.part_of.pop(future) for future in batch]
            self.top_up(wanted, again=[part for part in parts if not results.get(part)])
        return self.recorded > recorded

    def is_wanted(self, share: Share) -> bool:
        has_second = len(self.known_workers | share.witnesses(share.stored)) > 1
        is_apart = self.support == Support.CHECKED and has_second
        goal = Support.CHECKED_APART if is_apart else self.support
        return share.support() < goal and self.disputed_counts[share.part] < DISPUTED_COUNTS

    def lacks_witness(self, share: Share) -> bool:
        """Tell whether the command must count the share, lest a faulty worker confirm itself."""
        witnesses = {(count.host, count.worker) for count in share.counts}
        if any(name == COMMAND for _, name in witnesses):
            return False
        present = {(worker.host, worker.name) for worker in self.workers}
        if share.is_disputed() or (present and not witnesses <= present):
            # A witness may be back under a new name, so only another computer will do.
            return {host for host, _ in present} <= {host for host, _ in witnesses}
        return len(self.known_workers) > 1 and len(present) == 1 and present == witnesses

    def find_workers(self) -> int:
        """Return the number of their threads."""
        roster = self.client.run_on_scheduler(
            lambda dask_scheduler: [
                (w.address, w.host, str(w.name), w.nthreads)
                for w in dask_scheduler.workers.values()
            ]
        )
        self.workers = [Worker(*worker) for worker in roster]
        self.known_workers.update((worker.host, worker.name) for worker in self.workers)
        threads = sum(worker.threads for worker in self.workers)
        state = f"threads: {threads}" if threads else "waiting for workers"
        self.bar.set_postfix_str(state, refresh=self.had_workers != bool(threads))
        self.had_workers = bool(threads)
        return threads

    def top_up(self, wanted: Iterator[Share], again: Iterable[int] = ()) -> None:
        threads = self.find_workers()
        self.submit(map(self.run.share, again))
        room = max(LEAST_IN_FLIGHT, IN_FLIGHT_PER_THREAD * threads) - len(self.part_of)
        self.submit(islice(wanted, max(room, 0)))

    def submit(self, shares: Iterable[Share]) -> None:
        groups = defaultdict(list)
        for share in shares:
            kernels = other_kernels(share)
            if self.lacks_witness(share):
                self.bar.set_postfix_str("the command counts, for lack of another worker", False)
                self.record(dict([self.tasks.in_command(share.part, kernels)]))
                self.find_workers()
                continue
            shunned = shunned_workers(share, self.workers) if share.counts else ()
            groups[share.part in self.suspects, kernels, shunned].append(share.part)
        for (is_suspect, kernels, shunned), parts in groups.items():
            # A strict choice of workers would wait for ever if they left. A loose one lets any idle
            # worker steal the task, so the task itself declines, and is then submitted again.
            chosen = list({worker.address for worker in self.workers}.difference(shunned))
            futures = self.client.map(
                self.tasks.in_child if is_suspect else self.tasks.in_worker,
                parts,
                kernels=list(kernels),
                shunned=list(shunned),
                pure=False,
                workers=chosen if shunned else None,
                allow_other_workers=bool(shunned),
                retries=CRASH_RETRIES if is_suspect else 0,
                priority=int(is_suspect),
            )
            self.part_of.update(zip(futures, parts))
            self.in_flight.update(futures)

    def record(self, results: dict[int, list[Any]]) -> None:
        counts = {part: Count(*fields) for part, fields in results.items() if fields}
        self.recorded += len(counts)
        for before, after in self.run.record(counts) if counts else ():
            self.bar.update(
                min(after.support(), self.support) - min(before.support(), self.support)
            )
            if after.is_disputed():
                self.disputed_counts[after.part] += 1
                print(f"\n{after.disagreement()}", file=sys.stderr)

    def judge_failure(self, future: Future[Any]) -> None:
        part, error = self.part_of[future], future.exception()
        if isinstance(error, CancelledError):
            raise error
        if error and not isinstance(error, KilledWorker):
            cause = str(error) or type(error).__name__
            raise RunError(f"share {part} cannot be counted: {cause}; mend that and run again")
        self.suspects.add(part)
