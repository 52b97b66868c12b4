"""Runs a command, and prints its time and peak memory as JSON."""

import json
import resource
import subprocess
import sys
import time

if __name__ == "__main__":
    # A launcher such as pyenv's has had children of its own, and their time is inherited.
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    start = time.perf_counter()
    result = subprocess.run(sys.argv[1:], capture_output=True, check=False)
    elapsed = time.perf_counter() - start
    if result.returncode != 0:
        sys.exit(result.stderr.decode())
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    unit = 1 if sys.platform == "darwin" else 1024
    report = {
        "wallMs": 1000 * elapsed,
        "cpuMs": 1000 * (usage.ru_utime + usage.ru_stime - before.ru_utime - before.ru_stime),
        "peakMegabytes": usage.ru_maxrss * unit / 1e6,
    }
    print(json.dumps(report))
