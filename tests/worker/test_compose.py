"""The commands of docker-compose.yml, run by hand: no container engine is needed."""

import subprocess
import sys

import yaml

from tests.support.data import ROOT
from tests.support.stack import COMMAND, Client, free_port, until


def test_the_services_work_together_and_pass_their_health_checks(stack):
    services, port = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"], free_port()
    assert "ports" not in services["redis"]
    stack.start_redis()

    def here(text):
        return text.replace("8000", str(port)).replace("0.0.0.0", "127.0.0.1")

    def is_healthy(name):
        arguments = map(here, services[name]["healthcheck"]["test"][2:])
        return not subprocess.run(
            [sys.executable, *arguments], env=stack.environment | {"no_proxy": "*"}, capture_output=True
        ).returncode

    for name in ("api", "worker"):
        assert not is_healthy(name)
        stack.start(COMMAND, *here(services[name]["command"]).split())
        until(lambda name=name: is_healthy(name))
    assert Client(f"http://127.0.0.1:{port}").get("/v1/circles/random").json()["verified"]
