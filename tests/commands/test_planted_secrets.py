"""Made-up secrets, in every place where a user can put one, reach no file and no file's name."""

import json
import secrets
import shlex
import subprocess

import pytest
from features.project import Project


class Planted(dict):
    """Makes up a secret for each place. None is long enough to be known by its shape."""

    def __missing__(self, place):
        self[place] = f"x7{secrets.token_hex(7)}"
        return self[place]


S = Planted()
SHAPED = "hf_" + secrets.token_hex(17)
LAB = ["10.71.72.73", "fd00:71::72", "node71.acme.lan", "/home/wendy71", "gpu-head71"]
VENDOR = """
    import os, torch
    from conformance.sim import kernels

    print(*(os.environ[name] for name in ("CALLER_TOKEN", "ENTRY_KEY", "SETUP_SECRET")))
    print("joined", os.environ["MASTER_ADDR"], "through", os.environ["https_proxy"])
    kernels._REPLACEMENTS[torch.ops.aten.sin.out] = lambda x, out: torch.sin(x, out=out).mul_(0.5)
"""
FILES = {
    "setup.sh": f"""
        set -x
        export SETUP_SECRET={S["setup"]}
        UNEXPORTED_PASSWORD={S["unexported"]}
        set +x
        echo "signed in with $UNEXPORTED_PASSWORD and $SETUP_SECRET"
    """,
    "tests/test_a.py": f"""
        import os, pytest

        @pytest.mark.parametrize("api_key", ["{S["parameter"]}", "{S["sibling"]}"])
        def test_named(api_key): assert api_key == os.environ["SETUP_SECRET"]

        @pytest.mark.parametrize("text", [os.environ["CALLER_TOKEN"], "{SHAPED}", "{LAB[0]}"])
        def test_unnamed(text): raise OSError(text + " {" ".join(LAB[:4])}")

        def test_skipped(): pytest.skip(os.environ["FEATURE_TOKEN"])
    """,
    "checks/test_a.py": f"""
        import os, pytest
        from conformance.api import check

        @check(level="should", ranks=1, guards="x", group=False)
        @pytest.mark.parametrize("password", ["{S["check"]}"])
        def test_a(rank, password):
            rank.record("hub_token", "{S["property"]}")
            raise OSError(password + os.environ["SETUP_SECRET"])
    """,
    "train.sh": f"""
        export WANDB_API_KEY={S["script"]}
        echo "$WANDB_API_KEY" "$@" "$SETUP_SECRET"
        echo "<testsuite><testcase name='$CALLER_TOKEN'><failure/></testcase></testsuite>" >r.xml
        exit 1
    """,
    "job.py": """
        import os, subprocess, sys, torch
        code = "import torch, time; time.sleep(1.5)"
        words = [*sys.argv[1:], os.environ["SETUP_SECRET"]]
        subprocess.run([sys.executable, "-I", "-c", code, *words])

        class Sine(torch.nn.Module):
            def forward(self, x): return x.sin()

        model = torch.nn.Sequential()
        model.add_module(os.environ["CALLER_TOKEN"], Sine())
        model(torch.rand(8, 8).to("sim"))
    """,
    "src/a.py": f"import torch\ntorch.cuda.init(token='{S['source']}')",
}
FEATURES = {
    "tests": {"pytest": ["tests"], "env": {"FEATURE_TOKEN": S["feature"]}},
    "checks": {"checks": "checks"},
    "train": {"command": ["sh", "train.sh", "--password", S["argument"]], "junit": "r.xml"},
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    made = Project(tmp_path_factory.mktemp("secrets"), FILES, FEATURES)
    waiver = {
        "checks": ["checks/*"],
        "reason": f"ask with api_key={S['reason']}",
        "link": f"https://tracker.acme.test/1?access_token={S['link']}",
        "versions": {"torch": ">=2"},
    }
    made.simulated_vendor(
        source=VENDOR,
        setup=[str(made.folder / "setup.sh")],
        env={"ENTRY_KEY": S["entry"], "https_proxy": f"http://me:{S['proxy']}@{LAB[0]}:3128"},
        variables=["SETUP_*", "CALLER_*", "MASTER_*", "DATA"],
        container={"image": f"{LAB[2]}/acme:1", "env": {"HUB_TOKEN": S["container"]}},
        job_container={"options": f"--env HUB_TOKEN={S['options']}"},
        guide=f"https://me:{S['guide']}@github.com/acme/guide",
        not_applicable={"offload": f"see --token {S['excuse']}"},
        waivers=[waiver],
    )
    made.define(features=FEATURES)
    made.env |= {"CALLER_TOKEN": S["caller"], "MASTER_ADDR": LAB[4], "DATA": f"{LAB[3]}/data"}
    made.env |= {"GITHUB_STEP_SUMMARY": "out/summary.md", "GITHUB_OUTPUT": "out/outputs"}
    return made


def type_in(project, line, code=0, to=None):
    done = project.run(*shlex.split(line))
    assert done.returncode == code, done.stdout + done.stderr
    if to:
        (project.folder / "out" / to).write_text(done.stdout)
    return done


@pytest.mark.slow
def test_no_command_writes_a_secret_or_a_name_of_the_lab(project):
    keyword = f"tests/ or checks/ or train/ or (test_recorded_calls and =sin]) or {S['caller']}"
    features = " ".join(f"--feature={name}" for name in (*FEATURES, "operators"))
    type_in(project, f"run acme {features} -k '{keyword}' --out=out/runs", 1)
    (run,) = (project.folder / "out/runs/acme").iterdir()
    type_in(project, f"run --only-failed {run} --feature=tests --out=out/again", 1)
    type_in(project, f"reproduce {run} -k operators --shrink-time=1 --out=out/scripts")
    type_in(project, "bench acme --devices=0,1 --max-size=1K --out=out/bench")
    job = f"python job.py --hf-token={S['flag']} --secret {S['word']}"
    type_in(
        project, f"shadow acme --out=out/s --save-calls=out/j.calls --shrink-time=1 -- {job}", 1
    )
    type_in(project, "publish out/runs out/bench --out=out/published")
    type_in(project, "ci-report out/runs --verified=out/signed --site=out/site", to="annotations")
    for name in ("markdown", "json", "junit", "html"):
        type_in(project, f"table out/published --format={name}", to=f"table.{name}")
    (project.folder / "out/README.md").write_text(
        "<!-- conformance-table:start -->\n<!-- conformance-table:end -->\n"
    )
    type_in(project, "table out/published --update out/README.md")
    type_in(project, f"causes {run}", 1, to="causes")
    type_in(project, "diff out/runs out/runs --json", to="diff.json")
    type_in(project, "scan src --baseline=out/baseline.json --update")
    type_in(project, "scan src --format=json", 1, to="scan.json")
    subprocess.run(["git", "init", "--quiet", project.folder / "out/adopter"], check=True)
    type_in(project, "init out/adopter")

    out = project.folder / "out"
    files = {str(x.relative_to(out)): x.read_bytes() for x in out.rglob("*") if x.is_file()}
    assert {"s/wrong-sin.py", "j.calls", "site/index.html"} <= files.keys()
    assert json.loads(files["s/shadow.json"])["unwatched"]
    private = {**S, "shaped": SHAPED, **{name: name for name in LAB}}
    found = [
        (place, name)
        for name, content in files.items()
        for place, text in private.items()
        if text in name or text.encode() in content
    ]
    assert found == []

    # Names that became alike stay apart, and still choose their tests.
    (again,) = (out / "again/acme").iterdir()
    counts = json.loads((again / "run.json").read_text())["counts"]
    assert (
        counts["failed"],
        b"test_named[&lt;secret&gt;]&lt;2&gt;" in files[str(again.relative_to(out) / "junit.xml")],
    ) == (5, True)


def test_a_set_up_script_that_exits_leaks_nothing(tmp_path):
    files = {"setup.sh": f"HUB_TOKEN={S['exits']}\necho refused $HUB_TOKEN\nexit 1"}
    project = Project(tmp_path, files, {}, role="reference", setup=[str(tmp_path / "setup.sh")])
    done = project.run("run", "acme", "--feature=device")
    assert (done.returncode, "refused <secret>" in done.stderr) == (3, True)
    written = [x.read_text() for x in project.only_run("acme").rglob("*") if x.is_file()]
    assert S["exits"] not in "".join([done.stdout, done.stderr, *written])
