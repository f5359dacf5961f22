"""A scheduler that dies in the middle of a run."""

import subprocess
import sys

from tests.samples import ROOT, hard_board

CLUSTER = """
import asyncio
from distributed import Scheduler

async def main():
    async with Scheduler(host="127.0.0.1", port=0, dashboard=False, dashboard_address="127.0.0.1:0") as scheduler:
        print(scheduler.address, flush=True)
        while not scheduler.tasks:
            await asyncio.sleep(0.05)
        print("busy", flush=True)
        await scheduler.finished()

asyncio.run(main())
"""


def test_a_scheduler_that_dies_gives_one_message(write):
    with subprocess.Popen([sys.executable, "-c", CLUSTER], stdout=subprocess.PIPE, text=True) as scheduler:
        try:
            address = scheduler.stdout.readline().strip()
            command = [sys.executable, "-m", "verify", write(hard_board(10)), "--scheduler", address]
            with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True) as client:
                try:
                    assert scheduler.stdout.readline() == "busy\n"
                    scheduler.kill()
                    [message] = client.communicate(timeout=120)[1].splitlines()
                finally:
                    client.kill()
        finally:
            scheduler.kill()
    assert client.returncode == 3 and address in message and "stopped answering" in message
