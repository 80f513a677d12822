"""Measure speed and print a Markdown table. Exits with 1 if a target is missed."""

import argparse
import asyncio
import os
import platform
import resource
import sys
from importlib.metadata import version

from benchmarks.speed import browser, hosted, latency, load, neighbours

ROWS = {
    "relay": latency.against_relay,
    "history": latency.long_history,
    "stored": latency.many_tables,
    "idle": latency.idle_sockets,
    "load": load.busy_evening,
    "capacity": load.capacity,
    "neighbours": neighbours.tap_amid_heavy_work,
    "page": browser.first_load,
    "messages": browser.messages_in_play,
    "browser": browser.tap_to_paint,
    "hosted": hosted.two_processes,
}
VERDICTS = {True: "yes", False: "**no**", None: ""}
OPEN_FILES = 8192


async def report(names, scale):
    """Print each row as it is measured, and return whether every target was met."""
    packages = ", ".join(f"{name} {version(name)}" for name in ("Django", "Channels", "Daphne"))
    print(
        f"{os.cpu_count()} cores, {platform.system()} {platform.machine()}, Python "
        f"{platform.python_version()}, {packages}; load {os.getloadavg()[0]:.1f} at the start.\n"
    )
    print("| Measure | Target | Result | Met |\n|---|---|---|---|")
    verdicts = []
    for name in names:
        async for title, target, result, met in ROWS[name](scale):
            print(f"| {title} | {target} | {result} | {VERDICTS[met]} |", flush=True)
            verdicts.append(met)
    return False not in verdicts


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("rows", nargs="*", help=f"any of {', '.join(ROWS)}; all by default")
    parser.add_argument("--quick", action="store_true", help="a tenth of the size, to try it out")
    options = parser.parse_args()
    if unknown := set(options.rows) - ROWS.keys():
        parser.error(f"no such row: {', '.join(sorted(unknown))}")
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft < OPEN_FILES:
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(OPEN_FILES, hard), hard))
    sys.exit(not asyncio.run(report(options.rows or ROWS, 0.1 if options.quick else 1)))


if __name__ == "__main__":
    main()
