"""Runs sacreBLEU's command on each case read as JSON. Forking spares each one the start-up."""

import json
import os
import sys
import tempfile
from collections.abc import Callable
from typing import Any

from sacrebleu.sacrebleu import main

COMMAND: Callable[[], None] = main


def become_command(case: dict[str, Any]) -> None:
    os.environ.update(case["env"])
    sys.argv = ["sacrebleu", *case["words"]]
    status = 1
    try:
        COMMAND()
        status = 0
    except SystemExit as stop:
        status = int(stop.code or 0)
    finally:
        sys.stdout.flush()
        os._exit(status)


def run(case: dict[str, Any]) -> dict[str, int | str]:
    with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as printed:
        given.write(case["input"].encode())
        given.seek(0)
        if os.fork() == 0:
            os.dup2(given.fileno(), 0)
            os.dup2(printed.fileno(), 1)
            os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
            become_command(case)
        status = os.waitstatus_to_exitcode(os.wait()[1])
        printed.seek(0)
        return {"status": status, "stdout": printed.read().decode()}


if __name__ == "__main__":
    print(json.dumps([run(case) for case in json.load(sys.stdin)]))
