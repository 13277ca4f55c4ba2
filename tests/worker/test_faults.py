"""Real processes die, and no accepted job is lost. `benchmarks/faults.py` measures how soon each is mended."""

import os
import signal

import pytest
from rq import Queue
from rq.serializers import JSONSerializer

import dominolinks
from tests.support.faults import ENDLESS, PATH, SLOW, VICTIMS, job_process, kill, running_job, worker_of
from tests.support.stack import is_alive, shared_stack, until

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def expected():
    return dominolinks.make_puzzles("fives", **SLOW)


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    yield from shared_stack(tmp_path_factory)


@pytest.mark.parametrize("victims", VICTIMS)
def test_a_killed_job_finishes_with_the_same_puzzles(stack, expected, victims):
    api, supervisor = stack.start_redis().serve(workers=0), stack.work()
    job, _ = running_job(api, supervisor)
    kill(stack, supervisor, victims)
    assert api.result(job).json() == expected
    assert "lost its" in stack.log
    assert stack.log.count("fives/puzzles done") == 1


def test_a_job_taken_but_never_started_is_found(stack):
    api = stack.start_redis().serve(workers=0)
    job = api.submit(PATH, {"seed": 1})
    behind = api.submit(PATH, {"seed": 1})
    stack.redis.lmove("rq:queue:quick", "rq:queue:quick:intermediate")
    stack.work()
    assert api.result(job).json() == api.result(behind).json() == dominolinks.make_puzzles("fives", seed=1)
    assert not stack.redis.exists("rq:queue:quick:intermediate")


def test_a_job_that_keeps_killing_its_process_fails(served):
    api = served.api
    job = api.submit(PATH, ENDLESS)
    record = f"dominolinks:job:{job.split('/')[-1]}"
    for deaths in (b"0", b"1", b"2"):
        until(lambda deaths=deaths: served.redis.hmget(record, "status", "deaths") == [b"running", deaths])
        os.kill(job_process(served.server), signal.SIGKILL)
    assert (api.result(job).json()["code"], api.status(job)) == ("internal", "failed")
    assert api.post(PATH, json={"count": 11}).ok


def test_everything_carries_on_after_redis_is_killed(stack, expected):
    api = stack.start_redis().serve()
    job, _ = running_job(api, stack.server)
    queued = api.submit(PATH, SLOW | {"count": 11})
    stack.redis_process.kill()
    stack.redis_process.wait()
    for response in (api.get("/v1/circles/random"), api.get(job), api.get("/ready")):
        assert (response.status_code, response.json()["code"], response.headers["Retry-After"]) == (503, "busy", "2")
    assert api.get("/health").ok
    assert "dominolinks_redis_up 0" in api.get("/metrics").text
    assert api.post("/v1/fives/score", json={"moves": "55"}).ok
    assert api.post("/v1/circles/check", json={"start": {"set_size": 6}, "answer": {}}).ok
    until(lambda: "Waiting for Redis" in stack.log)
    stack.start_redis()
    assert api.result(job).json() == expected
    assert api.result(queued).json()["puzzles"] == expected["puzzles"][:11]
    assert api.get("/v1/circles/random?set_size=6").ok


def test_a_silent_redis_is_busy_too(stack):
    api = stack.start_redis().serve(workers=0)
    stack.redis_process.send_signal(signal.SIGSTOP)
    assert api.get("/v1/circles/random").status_code == 503


def test_sigterm_puts_long_work_back(stack):
    api, supervisor = stack.start_redis().serve(workers=0), stack.work()
    job, _ = running_job(api, supervisor, ENDLESS)
    supervisor.terminate()
    assert supervisor.wait(30) == 0
    assert (api.status(job), stack.redis.llen("rq:queue:bulk")) == ("queued", 1)


def test_an_overdue_job_is_ended_even_if_it_takes_no_signal(stack):
    api = stack.start_redis().serve(DOMINOLINKS_JOB_SECONDS="4")
    job, horse = running_job(api, stack.server, ENDLESS)
    os.kill(horse, signal.SIGSTOP)  # as deaf as inside C code
    assert api.result(job).json()["code"] == "too-hard"
    until(lambda: not is_alive(horse))


def test_a_bots_move_outlives_its_worker(served):
    api = served.api
    made = api.post("/v1/fives/games").json()
    game, seat = f"/v1/fives/games/{made['id']}", {"Authorization": f"Bearer {made['tokens'][0]}"}
    move = {"move": api.get(game, headers=seat).json()["legal_moves"][0], "version": 0}
    worker = worker_of(served.server, "quick")
    os.kill(worker, signal.SIGSTOP)
    job = api.post(f"{game}/moves", json=move, headers=seat | {"Prefer": "respond-async"}).headers["Location"]
    os.kill(worker, signal.SIGKILL)
    assert api.result(job).json()["version"] == api.get(game, headers=seat).json()["version"] == 2


def test_a_worker_runs_no_function_but_its_own(served, tmp_path):
    Queue("quick", connection=served.redis, serializer=JSONSerializer).enqueue("os.mkdir", str(tmp_path / "made"))
    assert served.api.get("/v1/circles/random?seed=1").ok
    assert "refused rq job" in served.log
    assert not (tmp_path / "made").exists()


def test_jobs_share_a_process_until_one_is_cancelled(served):
    api, warm = served.api, until(lambda: job_process(served.server))
    assert api.post(PATH, json={"count": 11}).ok
    job, process = running_job(api, served.server, ENDLESS)
    assert process == warm
    api.delete(job)
    until(lambda: not is_alive(warm), seconds=2)  # which is a promise
    assert api.post(PATH, json={"count": 11}).ok


def test_a_process_that_dies_idle_costs_no_job_an_attempt(served):
    idle = until(lambda: job_process(served.server, "quick"))
    os.kill(idle, signal.SIGKILL)
    until(lambda: not is_alive(idle))
    job = served.api.submit(PATH, {"seed": 1})
    assert served.api.result(job).ok
    assert served.redis.hget(f"dominolinks:job:{job.split('/')[-1]}", "deaths") == b"0"


def test_books_repeat_in_a_warm_process_which_is_replaced_when_it_has_grown(served):
    small = {"seed": 1, "sections": [{"kind": "circles"}]}
    first, warm = served.api.post("/v1/books", json=small).content, job_process(served.server)
    assert served.api.post("/v1/books", json=small).content == first
    assert job_process(served.server) == warm
    large = {"sections": [{"kind": "fives", "difficulty": "easy", "count": 400}], "hints": True}
    assert served.api.result(served.api.submit("/v1/books", large)).ok
    assert not is_alive(warm)
    assert served.api.post("/v1/books", json=small).content == first
