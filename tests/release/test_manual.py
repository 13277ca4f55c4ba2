"""The manual's examples run. CI runs this file a second time, against the installed wheel."""

import re
import subprocess
from pathlib import Path

import pytest

import dominolinks
from tests.support.data import ROOT
from tests.support.stack import COMMAND, needs

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
NOT_HERE = re.compile(r"^(make|docker|git|python3|pipx|dominolinks (serve|worker)|REDIS_URL)\b", re.MULTILINE)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def with_blocks(language):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if blocks(page, language)], ids=lambda page: page.name
    )


@with_blocks("sh")
def test_commands(page, shared, tmp_path):
    needs(subprocess.run(["sh", "-c", "command -v curl"], capture_output=True).stdout, "curl")
    for plan in blocks(page, "toml"):
        (tmp_path / "plan.toml").write_text(plan)
    script = "".join(block for block in blocks(page, "sh") if not NOT_HERE.search(block))
    script = script.replace("localhost:8000", shared.url)
    preamble = f"""set -eo pipefail
        PATH="{Path(COMMAND).parent}:$PATH"
        curl() {{ command curl -sS --noproxy '*' --fail-with-body "$@"; }}
    """
    run = subprocess.run(["bash", "-c", preamble + script], cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-1000:] + run.stderr


@with_blocks("pycon")
def test_python(page, tmp_path):
    (tmp_path / "examples.txt").write_text("\n".join(blocks(page, "pycon")), "utf-8")
    command = [Path(COMMAND).with_name("python"), "-m", "doctest", "examples.txt"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout


def test_pages_and_their_scripts_are_served(api):
    for path in ("/", "/book", "/board", "/games", "/docs"):
        page = api.get(path)
        linked = re.findall(r'(?:src|href)="(/[^"]+\.\w+)"', page.text)
        assert linked
        assert all(api.get(link).ok for link in linked)


def test_links_lead_somewhere():
    for page in PAGES:
        for target in re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]+)', page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_the_rules_quote_real_steps_and_records():
    rules = (ROOT / "docs/rules.md").read_text("utf-8")
    quoted = re.findall(r"`([a-z-]+)` \|.*<br> \*(.*)\* .*pictures/(\S+)-step-(\d+)", rules)
    records = re.findall(r"\| (\d+) \| `(c1-\S+)`", rules)
    assert (len(quoted), len(records)) == (16, 8)
    for technique, text, puzzle_id, number in quoted:
        step = dominolinks.get_solution(puzzle_id)["steps"][int(number) - 1]
        assert (step["technique"], step["text"]) == (technique, text.replace("\\|", "|"))
    for clues, puzzle_id in records:
        start = dominolinks.get_puzzle(puzzle_id)["start"]
        assert sum(map(any, start["outer"] + start["inner"])) == int(clues)
