"""Killing the processes of a job that is under way."""

import os
import signal

from tests.support.stack import children, descendants, is_alive, ps, until

PATH, SLOW = "/v1/fives/puzzles", {"seed": "faults", "count": 45, "difficulty": "hard"}
ENDLESS = {"count": 1000, "hand_size": 8, "difficulty": "expert"}
VICTIMS = ("the job's process", "its worker", "every worker and the supervisor")


def worker_of(supervisor, queue):
    [worker] = [child for child in children(supervisor.pid) if f"worker.process {queue}" in ps(child, "args")]
    return worker


def job_process(supervisor, queue="bulk"):
    return next(filter(is_alive, children(worker_of(supervisor, queue))), None)


def running_job(api, supervisor, body=SLOW):
    """A job's path, and its process id."""
    job = api.submit(PATH, body)
    until(lambda: api.status(job) == "running")
    return job, job_process(supervisor)


def kill(stack, supervisor, victims):
    everyone = [supervisor.pid, *descendants(supervisor.pid)]
    for pid in everyone if victims == VICTIMS[2] else ():
        os.kill(pid, signal.SIGSTOP)  # so that none gets to notice the others' deaths
    chosen = [[job_process(supervisor)], [worker_of(supervisor, "bulk")], everyone[::-1]][VICTIMS.index(victims)]
    for pid in chosen:
        os.kill(pid, signal.SIGKILL)
    if victims == VICTIMS[2]:
        stack.work()
