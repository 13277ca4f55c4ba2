"""Redis in real life: full, failed over, or named by a URL that other programs share."""

import subprocess
import sys

import pytest
import redis
from rq import Worker

import dominolinks
from dominolinks.core.errors import InvalidError
from tests.support.faults import ENDLESS, PATH, SLOW, running_job
from tests.support.stack import ASYNC, REDIS_SERVER, free_port, needs, shared_stack, until
from worker.address import Address

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    yield from shared_stack(tmp_path_factory)


@pytest.fixture
def limit(served):
    yield lambda size: served.redis.config_set("maxmemory", size)
    served.redis.config_set("maxmemory", 0)


def test_a_full_redis_refuses_work_drops_none_and_lets_room_be_freed(served, limit):
    api = served.api
    finished = api.submit(PATH, {})
    api.result(finished)
    (running, _), large = running_job(api, served.server, ENDLESS), {"seed": 1, "count": 200}
    unwanted, kept = api.submit(PATH, ENDLESS), api.submit("/v1/circles/puzzles", large)
    limit(1)
    refused = api.post(PATH, headers=ASYNC)
    assert (refused.status_code, refused.json()["code"]) == (503, "busy")
    assert "full" in refused.json()["detail"]
    assert [api.delete(job).json()["status"] for job in (unwanted, running)] == ["cancelled"] * 2
    assert api.delete(finished, params={"forget": "true"}).ok
    assert api.get(finished).status_code == 404
    until(lambda: "waits for room" in served.log)

    served.redis.delete(*served.redis.keys("dominolinks:staffed:*"), *served.redis.keys("rq:worker:*"))
    until(lambda: api.get("/ready").ok)
    assert api.status(kept) == "running"
    limit(0)
    assert api.result(kept).json() == dominolinks.make_puzzles("circles", **large)
    assert not any(words in served.log for words in ("Traceback", "starting it again", "lost its"))


def test_a_result_that_does_not_fit_is_busy(served, limit):
    plan = {"format": "zip", "sections": [{"kind": "circles", "count": 100}]}
    served.redis.config_set("latency-tracking", "no")  # or each command's first use would take room of its own
    served.api.result(served.api.submit(PATH, {"count": 11}))
    limit(served.redis.info()["used_memory"] + 300_000)
    answer = served.api.result(served.api.submit("/v1/books", plan))
    assert (answer.status_code, answer.json()["code"]) == (503, "busy")
    assert "too full for this result" in answer.json()["detail"]
    limit(0)
    assert served.api.post(PATH, json={"count": 11}).ok


def test_workers_are_known_again_after_an_outage_that_outlasts_their_keys(served):
    served.redis.flushall()
    check = [sys.executable, "-m", "worker.health"]
    until(lambda: not subprocess.run(check, env=served.environment, capture_output=True).returncode)
    until(lambda: sorted(each.queue_names() for each in Worker.all(served.redis)) == [["bulk"], ["quick"], ["slow"]])


def start_server(stack, name, *options):
    folder, port = stack.folder / name, free_port()
    folder.mkdir()
    own = ["--port", port, "--bind", "127.0.0.1", "--dir", folder, "--unixsocket", folder / "socket"]
    process = stack.start(needs(REDIS_SERVER, "redis-server"), *options, *own)
    client = redis.Redis("127.0.0.1", port, password="s/cret")
    until(client.ping)
    return process, client, port


def start_pair(stack):
    common = ["--requirepass", "s/cret", "--masterauth", "s/cret", "--save", "", "--repl-diskless-sync-delay", 0]
    primary = start_server(stack, "first", *common)
    replica = start_server(stack, "second", *common, "--replicaof", "127.0.0.1", primary[2])
    until(lambda: replica[1].info()["master_link_status"] == "up")
    return primary, replica


def test_a_name_that_moves_to_another_primary_is_followed(stack):
    (_, old, _), (_, new, new_port) = start_pair(stack)
    name = stack.folder / "primary"  # as a managed Redis has one in DNS
    name.symlink_to("first/socket")
    api = stack.serve(REDIS_URL=f"unix://:s%2Fcret@{name}?protocol=3&decode_responses=true")
    before = api.submit(PATH, {"seed": 1})
    expected = api.result(before).json()
    until(lambda: new.exists(f"dominolinks:job:{before.split('/')[-1]}:outcome"))
    new.replicaof("NO", "ONE")
    old.replicaof("127.0.0.1", new_port)
    for answer in (api.get("/ready"), api.post(PATH)):
        assert (answer.status_code, answer.json()["detail"]) == (503, "Redis is read-only. Try again shortly.")
    assert api.get(before).ok  # and the API has a connection to the old one again
    name.unlink()
    name.symlink_to("second/socket")
    assert api.post(PATH, json={"seed": 1}).json() == api.result(before).json() == expected
    until(lambda: api.get("/ready").ok)
    assert "starting it again" not in stack.log


def test_sentinel_fails_over_and_jobs_go_on(stack):
    (primary, _, port), (_, replica, _) = start_pair(stack)
    settings = stack.folder / "sentinel.conf"
    settings.write_text(
        f"requirepass s/cret\nsentinel monitor puzzles 127.0.0.1 {port} 1\nsentinel auth-pass puzzles s/cret\n"
        "sentinel down-after-milliseconds puzzles 1000\nsentinel failover-timeout puzzles 2000\n"
    )
    _, sentinel, sentinel_port = start_server(stack, "sentinel", settings, "--sentinel")
    hosts = f"127.0.0.1:{free_port()},127.0.0.1:{sentinel_port}"  # the first is down
    api = stack.serve(REDIS_URL=f"redis+sentinel://:s%2Fcret@{hosts}/puzzles/0?sentinel_password=s%2Fcret")
    until(lambda: [each for each in sentinel.sentinel_slaves("puzzles") if each["master-link-status"] == "ok"])
    running, _ = running_job(api, stack.server)
    queued = api.submit(PATH, SLOW | {"count": 11})
    until(lambda: replica.exists(f"dominolinks:job:{queued.split('/')[-1]}"))
    primary.kill()
    assert api.result(running).json()["puzzles"][:11] == api.result(queued).json()["puzzles"]
    assert api.post(PATH, json={"seed": 1}).json() == dominolinks.make_puzzles("fives", seed=1)
    assert replica.info()["role"] == "master"
    assert "starting it again" not in stack.log


def test_addresses():
    address = Address.of("rediss+sentinel://me:p%40ss@one,[::1]:7/main/2?ssl_ca_certs=/ca.pem&sentinel_password=x")
    assert (address.sentinels, address.service) == ([("one", 26379), ("::1", 7)], "main")
    assert address.options == {"username": "me", "password": "p@ss", "db": 2, "ssl_ca_certs": "/ca.pem"}
    assert address.sentinel_options == {"password": "x", "ssl": True, "ssl_ca_certs": "/ca.pem"}
    for url, told in [
        ("redis+sentinel://host", "service"),
        ("redis+sentinel://host:port/main", "service"),
        ("redis://host?sockt_timeout=1", "'sockt_timeout'"),
    ]:
        with pytest.raises(InvalidError, match=told):
            Address.of(url)
