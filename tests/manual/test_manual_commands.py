"""The guides' commands, run in order by a shell. It needs a package index: `nox -s manual`."""

import json
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from lab import CHECKOUT, Lab
from manual_pages import assert_shown, commands

from conformance.matrix import load_matrix

pytestmark = pytest.mark.skipif(
    not os.environ.get("CONFORMANCE_TEST_MANUAL"), reason="run by `nox -s manual`"
)
VENDORS = ("npu", "metax")
# A whole run takes minutes. nox and `conformance run` get these after what the page gives them.
PRELUDE = """
few='test_broadcast[world=2 or test_memory_fraction'
conformance() {
  [ "$1" != run ] || set -- "$@" -k "$few"
  command conformance ${STAND_INS:+"--matrix=$STAND_INS"} "$@"
}
nox() {
  [ "$3" != -- ] || set -- "$@" --feature=collective -k test_broadcast
  command nox "$@"
}
"""
TOOLS = {
    "npu-smi": "echo '| 0     910B2           | OK   | 162.2   37    0 / 0 |'",
    "mx-smi": "echo '| 0     MetaX C500      |'",
    # Its containers are the interpreter of this test.
    "docker": f"""
        case $1 in
          image) echo '[{{"Id": "11"}}]' ;;
          run) cd "$(mktemp -d -p "${{0%/*}}")" && exec {sys.executable} -m conformance.target ;;
          save) : >"$3" ;;
          load) test -e "$3" ;;
          pull) for image; do :; done; test -n "$image" ;;
        esac
    """,
}


class Shell:
    """A user's terminal, on a machine that has both vendors' tools."""

    def __init__(self, folder):
        self.folder = folder
        (folder / "bin").mkdir()
        env = {key: x for key, x in os.environ.items() if not key.startswith(("PYTEST_", "NOX"))}
        self.env = {**env, "PATH": f"{folder / 'bin'}:{env['PATH']}", "PIP_QUIET": "1"}
        settings = {
            f"url.file://{CHECKOUT}.insteadOf": "https://github.com/OWNER/rl-conformance",
            "user.name": "test",
            "user.email": "test@example.invalid",
        }
        self.env["GIT_CONFIG_COUNT"] = str(len(settings))
        for index, (key, value) in enumerate(settings.items()):
            self.env |= {f"GIT_CONFIG_KEY_{index}": key, f"GIT_CONFIG_VALUE_{index}": value}

    def add_vendors(self):
        """Each is the simulator, behind the shipped entry's tool and images."""
        shipped = load_matrix(CHECKOUT / "matrix.yaml").platforms
        for name, body in TOOLS.items():
            (self.folder / "bin" / name).write_text(f"#!/bin/sh\n{body}\n")
            (self.folder / "bin" / name).chmod(0o755)
        entries = {
            name: {
                "extends": "sim",
                "name": shipped[name].name,
                "host": shipped[name].host.model_dump(include={"command", "lists"}),
                "container": shipped[name].container.model_dump(
                    include={"image", "other_images", "image_when"}
                ),
            }
            for name in VENDORS
        }
        matrix = {"version": 1, "include": ["cpu", "sim", "sim-strict"], "platforms": entries}
        (self.folder / "vendors.yaml").write_text(json.dumps(matrix))
        self.env["STAND_INS"] = str(self.folder / "vendors.yaml")

    def type(self, where, *lines):
        """Stop at the first line that fails. Give all output."""
        done = subprocess.run(
            ["bash", "-c", PRELUDE + "".join(f"{{ {x}\n}} || exit 99\n" for x in lines)],
            cwd=where,
            env=self.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=900,
        )
        assert done.returncode == 0, done.stdout
        return done.stdout

    def clone(self, source, name):
        self.type(self.folder, f"git clone --quiet '{source}' {name}")
        return self.folder / name


@pytest.fixture
def shell(tmp_path):
    return Shell(tmp_path)


def test_the_readme_shows_a_real_failure(shell):
    cpu, tests, example, real_bug = commands("README.md")
    steps = (CHECKOUT / ".ci/run").read_text().split()
    assert {line.split()[-1] for line in (cpu, tests, real_bug)} <= set(steps)
    assert_shown("README.md", shell.type(CHECKOUT, f"! command {example} --out={shell.folder}"))


def test_a_vendor_proves_a_card_and_takes_the_harness_offline(shell):
    shell.add_vendors()
    clone = shell.clone(CHECKOUT, "clone")
    page = commands("docs/containers.md")
    first = next(index for index, line in enumerate(page) if line.startswith("pip download"))
    last = page.index("conformance run npu --container --no-pull")
    # The wheels must suit this machine, which is also the lab.
    offline = [
        line.replace("aarch64", platform.machine()).replace("3.11", f"3.{sys.version_info[1]}")
        for line in page[first : last + 1]
    ]
    output = shell.type(clone, *commands("docs/prove-your-hardware.md"))
    assert "published reports/published/npu/" in output
    assert "| Huawei Ascend (npu) |" in (clone / "README.md").read_text("utf-8")

    lab = offline.index("python3 -m venv .venv && . .venv/bin/activate")
    shell.type(clone, ". .venv/bin/activate", *offline[:lab])
    shutil.rmtree(clone / ".venv")
    shell.type(clone, *offline[lab:])
    records = [json.loads(x.read_text()) for x in clone.glob("reports/local/*/*/run.json")]
    assert sorted(x["platform"] for x in records if x["counts"]["passed"]) == [
        "metax",
        "npu",
        "npu",
    ]


def test_the_estimate_is_the_one_that_a_dry_run_prints(tmp_path):
    done = Lab(tmp_path).run("run", "npu", "--dry-run", f"--matrix={CHECKOUT / 'matrix.yaml'}")
    assert_shown("docs/running.md", done.stdout)


def test_the_chinese_guide_has_only_commands_that_are_run_here():
    def bare(*pages):
        return {line.partition("#")[0].strip() for page in pages for line in commands(page)}

    english = bare("docs/prove-your-hardware.md", "docs/debug-a-job.md")
    assert set() < bare("docs/zh.md") <= english


def test_a_maintainer_adopts_it_in_an_empty_repository(shell):
    shell.type(shell.folder, "python3 -m venv host", "git init --quiet plugin")
    plugin, activate = shell.folder / "plugin", f". {shell.folder}/host/bin/activate"
    output = shell.type(plugin, activate, *commands("docs/adopt.md"))
    assert "Session conformance-npu skipped" in output
    assert shell.type(plugin, "git status --porcelain") == "?? scan-baseline.json\n"
    head = shell.type(CHECKOUT, "git rev-parse HEAD").strip()
    workflow = (plugin / ".github/workflows/conformance.yml").read_text()
    assert "uses: ./.github/workflows/conformance-platforms.yml" in workflow
    assert "harness: OWNER/rl-conformance" in workflow
    assert f'harness-ref: "{head}"' in workflow

    clone = shell.clone(plugin, "clone")
    checks = (
        "conformance verify reports/published",
        "conformance table --update README.md --check",
    )
    shell.type(clone, activate, *checks, f"{CHECKOUT}/.ci/workflows .")
    assert "| Simulated accelerator (sim) | ⚠️ |" in (clone / "README.md").read_text("utf-8")


def test_an_engineer_debugs_a_job(shell):
    shell.add_vendors()
    shell.env["PATH"] = f"{Path(sys.executable).parent}:{shell.env['PATH']}"
    shutil.copytree(CHECKOUT / "examples", shell.folder / "examples")
    lines = [f"! {x}" if "--fault" in x else x for x in commands("docs/debug-a-job.md")]
    output = shell.type(shell.folder, *lines)
    assert_shown("docs/debug-a-job.md", output.rpartition("sim: using the interpreter")[2])
    assert output.count("shadow: no wrong call") == 2
    assert "npu lacks: nothing" in output
