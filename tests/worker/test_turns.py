"""The order of jobs, the limits and the quotas, on a real Redis. The tests stand in for the workers."""

import time
from contextlib import closing

import pytest

from tests.support.stack import Stack
from worker import connections, defaults, keys
from worker.jobs import BusyError, Ending, Jobs, Limits, OverQuotaError
from worker.outcome import Outcome
from worker.parcel import Parcel
from worker.records import Order
from worker.recovery import Recovery

pytestmark = pytest.mark.slow
ROOMY = Limits(queue=1000, quota=1 << 30)


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with closing(Stack(tmp_path_factory.mktemp("turns"))) as running:
        yield running.start_redis().environment["REDIS_URL"]


@pytest.fixture
def jobs(url):
    redis = connections.impatient(url)
    redis.flushall()
    return Jobs(redis)


def submit(jobs, *names, limits=ROOMY, idempotency=None):
    """A name such as a2 is the second job of client a."""
    return [jobs.submit(Order(name, {}, client=name[0]), limits, idempotency) for name in names]


def start(jobs, queue="quick"):
    rq_id = jobs.redis.lpop(f"rq:queue:{queue}")
    return rq_id and jobs.start(rq_id, "worker").job


def finish(jobs, job, body=b"%PDF"):
    jobs.finish(job, Ending(Parcel.packed(Outcome("application/pdf", body))))


def drained(jobs, queue="quick"):
    order = []
    while job := start(jobs, queue):
        finish(jobs, job)
        order.append(job.operation)
    return " ".join(order)


def test_clients_take_turns(jobs):
    submit(jobs, "a1", "a2", "a3", "a4", "b1", "b2", "c1")
    assert drained(jobs) == "a1 b1 c1 a2 b2 a3 a4"
    assert not jobs.redis.exists(keys.LINES)


def test_a_newcomer_waits_only_for_the_job_that_is_running(jobs):
    submit(jobs, "a1", "a2", "a3")
    running = start(jobs)
    submit(jobs, "b1")
    finish(jobs, running)
    assert drained(jobs) == "b1 a2 a3"


def test_one_client_can_keep_many_workers_busy(jobs):
    submit(jobs, "a1", "a2", "a3")
    assert [start(jobs).operation for _ in range(3)] == ["a1", "a2", "a3"]


def test_a_line_goes_on_past_jobs_that_are_cancelled_forgotten_or_expired(jobs):
    first, expired, _, forgotten, _ = submit(jobs, "a1", "a2", "a3", "a4", "a5")
    jobs.cancel(jobs.get(first))
    jobs.forget(forgotten)
    jobs.redis.delete(keys.job(expired))
    assert jobs.start(jobs.redis.lpop("rq:queue:quick"), "worker") is None
    recovery = Recovery(jobs)
    recovery.sweep()
    recovery.sweep()
    assert drained(jobs) == "a3 a5"
    assert not jobs.redis.exists(keys.LINES, keys.unfinished("quick"))


def test_sweeps_leave_alone_what_waits_or_runs(jobs):
    submitted = submit(jobs, "a1", "a2", "a3", "a4", "a5", "b1")
    jobs.move(start(jobs), "slow", "worker")
    jobs.put_back(start(jobs), died=False, worker="worker")
    start(jobs)
    before, recovery = [jobs.get(job_id) for job_id in submitted], Recovery(jobs)
    for _ in range(3):
        recovery.sweep()
    assert [jobs.get(job_id) for job_id in submitted] == before
    assert (drained(jobs, "slow"), drained(jobs)) == ("a1", "a2 a3 a4 a5")


def test_a_worker_learns_that_its_job_was_given_to_another(jobs):
    submit(jobs, "a1")
    job = start(jobs)
    jobs.put_back(job, died=True)
    assert jobs.renew(job, "worker", 0) == 0  # its lease protected it
    jobs.redis.delete(keys.lease(job.id))
    jobs.put_back(job, died=True)
    assert jobs.renew(job, "worker", 0) is None
    assert drained(jobs) == "a1"


def test_a_full_queue_has_as_much_room_again_for_clients_with_little_waiting(jobs):
    limits = Limits(queue=3, quota=ROOMY.quota)
    submit(jobs, "a1", "a2", "a3", "b1", limits=limits)
    for name in ("a4", "b2"):
        with pytest.raises(BusyError):
            submit(jobs, name, limits=limits)
    submit(jobs, "c1", "d1", limits=limits)
    with pytest.raises(BusyError):
        submit(jobs, "e1", limits=limits)


def test_a_quota_refuses_new_work_until_results_are_forgotten_or_expire(jobs, monkeypatch):
    limits, body = Limits(queue=1000, quota=1 << 20), bytes(range(256)) * 2500
    first, second = submit(jobs, "a1", "a2", limits=limits)
    for _ in range(2):
        finish(jobs, start(jobs), body)
    with pytest.raises(OverQuotaError, match="forget=true"):
        submit(jobs, "a3", limits=limits)
    submit(jobs, "b1", limits=limits)
    assert jobs.parcel(first).opened().body == jobs.parcel(second).opened().body == body
    jobs.forget(first)
    submit(jobs, "a3", limits=limits)

    with pytest.raises(OverQuotaError):
        submit(jobs, "a4", limits=limits._replace(quota=len(body)))
    later = time.time() + defaults.KEPT + 3601
    monkeypatch.setattr(time, "time", lambda: later)
    submit(jobs, "a4", limits=limits._replace(quota=1))


def test_an_idempotency_key_is_free_again_once_its_job_is_forgotten_or_was_told_to_retry(jobs):
    def again():
        return submit(jobs, "a1", idempotency=("key", "request"))[0]

    first = again()
    assert again() == first
    jobs.forget(first)
    second = again()
    jobs.finish(start(jobs), Ending.of(BusyError("Redis is full.")))
    assert len({first, second, again()}) == 3
