"""Sessions generated from matrix.yaml, and those that develop the harness."""

from __future__ import annotations

import re
import shutil
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import nox

CHECKOUT = Path(__file__).parent.absolute()
sys.path.insert(0, str(CHECKOUT))

from conformance.features import CORE_FEATURES  # noqa: E402
from conformance.launch.environments import environment  # noqa: E402
from conformance.sessions import TORCH, TRANSFORMERS, add_sessions  # noqa: E402

FRAMEWORKS = ("verl==0.9.1", "twinkle-kit==0.5.1", "megatron-core==0.16.1")
# What the checked parts of the frameworks import. Their declared dependencies are far larger.
FRAMEWORK_NEEDS = (
    *("accelerate==1.16.0", "cachetools==8.0.5", "codetiming==1.4.0", "datasets==5.2.0"),
    *("einops==0.8.2", "fastapi==0.168.4", "numpy==2.2.6", "omegaconf==2.4.0", "peft==0.19.0"),
    *("pillow==13.0.0", "pybase64==1.5.3", "pyzmq==27.3.0", "ray==2.61.0", "tensordict==0.10.0"),
    *("transformers==5.10.4", "uvicorn==0.58.0"),
)
TRACING = (TRANSFORMERS, "expecttest==0.3.0")
TRAINING = (TRANSFORMERS, "trl==1.20.0", "peft==0.22.0", "accelerate==1.16.0", "datasets==5.2.0")
TRITON = "triton==3.6.0"
TRITON_LIBRARIES = ("liger-kernel==0.8.7", "fla-core==0.6.2", "verl==0.9.1")
# What their kernels' modules import, in the releases that verl takes.
TRITON_NEEDS = [
    pin
    for pin in FRAMEWORK_NEEDS
    if re.match("codetiming|einops|numpy|omegaconf|pillow|ray|tensordict|transformers", pin)
]
FLAGGEMS = ("flag-gems==5.0.2", TRITON)
# These have defects that a later release mends, which the tests must find.
OLDER_FLAGGEMS = ("4.2.0", "5.0.0")
OLDER_LIGER = ("0.5.2", "0.5.3")
# The newest releases, and those in the images that matrix.yaml names.
KERNEL_MAKERS = {
    "torch-npu": ("2.9.0.post2", "2.10.0.post4", "2.13.0"),
    "vllm-ascend": ("0.18.0",),
    "vllm": ("0.24.0", "0.36.0"),
    "sglang": ("0.5.17", "1.0.1"),
    "sglang-kernel": ("0.4.10",),
    "megatron-core": ("0.16.1",),
    "transformer-engine": ("2.21.0",),
}
# These have no wheel of a release on PyPI.
KERNEL_MAKERS_IN_GIT = {
    "flash-attn": ("Dao-AILab/flash-attention", "2.8.3"),
    "causal-conv1d": ("Dao-AILab/causal-conv1d", "1.6.1.post4"),
    "amd-aiter": ("ROCm/aiter", "0.1.20"),
}
# Runs the python beside it in a new network namespace. It needs unshare and ip.
ON_LOOPBACK = """\
#!/bin/sh
exec unshare --map-root-user --net sh -c 'ip link set lo up && exec "$0" "$@"' "${0%/*}/python" "$@"
"""
# Most tests start ranks of their own, so more workers than this gain little.
PARALLEL = ("--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal")

nox.options.default_venv_backend = "none"
nox.options.error_on_missing_interpreters = True


def reference(extra: str | None = None) -> str:
    """An environment with torch alone, which the tests and most sessions share."""
    return environment(CHECKOUT, "reference", *TORCH, extra=extra)


def with_frameworks(session: nox.Session) -> str:
    """An environment with torch, the frameworks that are on PyPI, and Ray."""
    # Each rank imports thousands of modules, which pip is told not to compile.
    session.env["PYTHONDONTWRITEBYTECODE"] = ""
    environment(CHECKOUT, "frameworks", "--no-compile", *TORCH, *FRAMEWORK_NEEDS, extra="test")
    return environment(CHECKOUT, "frameworks", "--no-compile", "--no-deps", *FRAMEWORKS)


def with_transformers() -> str:
    """An environment with torch and transformers, which the feature `models` needs."""
    return environment(CHECKOUT, "models", *TORCH, TRANSFORMERS)


def with_models(session: nox.Session) -> str:
    """The same environment, with TRL too."""
    session.env["PYTHONDONTWRITEBYTECODE"] = ""
    return environment(CHECKOUT, "models", "--no-compile", *TORCH, *TRAINING, extra="test")


def from_conda(session: nox.Session, name: str, *packages: str, program: str = "python") -> str:
    """A program from conda-forge, which has older Pythons and CPU builds of older torch."""
    prefix = CHECKOUT / ".nox" / name
    if not (prefix / "bin" / program).exists():
        tool = next(filter(shutil.which, ["micromamba", "mamba", "conda"]), None)
        if tool is None:
            session.error("this session needs micromamba, mamba or conda on PATH")
        create = ["create", "--yes", "--quiet", "--prefix", str(prefix), "--channel", "conda-forge"]
        session.run(tool, *create, *packages)
    return str(prefix / "bin" / program)


def with_xla(session: nox.Session) -> str:
    python = from_conda(session, "xla", "python=3.11", "pytorch-cpu=2.9", "numpy", "pip")
    if not any(Path(python).parents[1].glob("lib/python3.*/site-packages/torch_xla-*")):
        session.run(python, "-m", "pip", "install", "--quiet", "torch-xla==2.9.0")
    return python


def with_flaggems() -> str:
    """An environment with torch, Triton and FlagGems, whose own pins would move the others."""
    environment(CHECKOUT, "flaggems", *TORCH, extra="test")
    return environment(CHECKOUT, "flaggems", "--no-deps", *FLAGGEMS)


def with_triton() -> str:
    """An environment with torch, transformers, Triton and the libraries of fused kernels."""
    environment(CHECKOUT, "triton", *TORCH, TRITON, *TRITON_NEEDS, extra="test")
    return environment(CHECKOUT, "triton", "--no-deps", *TRITON_LIBRARIES)


def with_engine(engine: str) -> str:
    """A python with a released engine and our plugin for it, which has no network but loopback."""
    name, pins = f"cpu-{engine}", CHECKOUT / "cpu-engines" / f"{engine}.txt"
    # The makers' own requirements are those of a CUDA build.
    words = [line for line in pins.read_text().splitlines() if not line.startswith("#")]
    plugin = ("--editable", str(pins.parent))
    environment(CHECKOUT, name, "--no-compile", "--no-deps", TORCH[0], *words, *plugin)
    python = Path(environment(CHECKOUT, name, "--no-warn-conflicts", extra="test"))
    (wrapper := python.with_name("python-on-loopback")).write_text(ON_LOOPBACK)
    wrapper.chmod(0o755)
    return str(wrapper)


def python_for(session: nox.Session, name: str, is_named: bool) -> str:
    if is_named and name in ("cpu-vllm", "cpu-sglang"):
        session.env["PYTHONDONTWRITEBYTECODE"] = ""
        return with_engine(name.removeprefix("cpu-"))
    if is_named and name == "sim-triton":
        return with_triton()
    if is_named and name == "sim-flaggems":
        return with_flaggems()
    return with_xla(session) if is_named and name == "xla-cpu" else with_transformers()


conformance = add_sessions(python_for=python_for).conformance


@nox.session(default=False)
def tests(session: nox.Session) -> None:
    """Test the harness itself."""
    _pytest(session, "not slow")


@nox.session(name="slow-tests", default=False)
def slow_tests(session: nox.Session) -> None:
    """Run the tests that `tests` leaves out: whole runs on stacks that misbehave."""
    _pytest(session, "slow")


def _pytest(session: nox.Session, marks: str) -> None:
    # The tests start hundreds of interpreters, each of which would compile the harness again.
    env = {"PYTHONDONTWRITEBYTECODE": ""}
    arguments = ("-m", "pytest", "-m", marks, *PARALLEL, *session.posargs)
    session.run(reference("test"), *arguments, env=env)


@nox.session(default=False)
def selftest(session: nox.Session) -> None:
    """Show that each core check function catches a fault of the simulator."""
    conformance(session, "selftest", "--python", reference(), *session.posargs)


@nox.session(name="oldest-torch", default=False)
def oldest_torch(session: nox.Session) -> None:
    """Check the CPU on the oldest supported stack, Python 3.10 with torch 2.5.1."""
    python = from_conda(session, "oldest-torch", "python=3.10", "pytorch-cpu=2.5.1", "numpy")
    session.run(python, "tests/stacks/drop_busy_group.py", env={"PYTHONPATH": str(CHECKOUT)})
    with tempfile.TemporaryDirectory() as out:
        job = ("--", "python", "tests/shadow/jobs/collectives.py", "fork")
        conformance(session, "shadow", "cpu", "--python", python, "--out", out, *job)
    conformance(session, "run", "cpu", "--python", python, *session.posargs)


@nox.session(default=False)
def habits(session: nox.Session) -> None:
    """Show that stacks with vendors' habits pass, and that faults are still caught."""
    common = (f"--matrix={CHECKOUT / 'tests' / 'stacks' / 'habits.yaml'}", "--python", reference())
    with tempfile.TemporaryDirectory() as out:
        # `operators` takes half of a run's time, and its smoke tier has every check function.
        # This environment has no transformers, and no engine runs on the simulator.
        names = [name for name in CORE_FEATURES if name not in ("operators", "models", "rollout")]
        whole = [f"--feature={name}" for name in names]
        conformance(session, "run", "habits", *common, "--out", out, *whole, "--require-supported")
        sample = ("--feature=operators", "--tier=smoke")
        conformance(session, "run", "habits", *common, "--out", out, *sample)
        # These use no part of the device interface, and take most of a run's time.
        others = "not (test_recorded_ or test_varied_calls or test_swept_sizes or attention-mask/)"
        conformance(session, "run", "generic", *common, "--out", out, "-k", others)
    conformance(session, "selftest", "faulty-habits", *common)


@nox.session(default=False)
def corpus(session: nox.Session) -> None:
    """Trace the models again, and rewrite the recorded calls. It downloads no weights."""
    python = environment(CHECKOUT, "corpus", *TORCH, *TRACING)
    env = {"HF_HUB_OFFLINE": "1", "USE_HUB_KERNELS": "0", "TRANSFORMERS_VERBOSITY": "error"}
    session.run(python, "-W", "ignore", "-m", "conformance.tracing", env=env)


@nox.session(default=False)
def opinfo(session: nox.Session) -> None:
    """Show that `shadow` blames none of PyTorch's OpInfo samples on stock torch, or on PLATFORM."""
    platform = session.posargs[0] if session.posargs else "cpu"
    options = ("--python", reference("benchmark"), "--every-call")
    job = ("python", "tests/shadow/jobs/opinfo.py", "float32,bfloat16,float16,int64,bool")
    conformance(session, "shadow", platform, *options, "--", *job)


@nox.session(default=False)
def launchers(session: nox.Session) -> None:
    """Test ranks that mpirun and torchrun start. Needs Open MPI."""
    arguments = ("-m", "pytest", "tests/runtime/test_launcher.py", *session.posargs)
    session.run(reference("test"), *arguments, env={"CONFORMANCE_TEST_LAUNCHERS": "1"})


@nox.session(default=False)
def overhead(session: nox.Session) -> None:
    """Time the harness beside PyTorch's own multi-process tests."""
    session.run(reference("benchmark"), "benchmarks/overhead.py", *session.posargs)


@nox.session(default=False)
def soak(session: nox.Session) -> None:
    """Repeat full runs, and kill runs at random, to show that nothing is flaky or left behind."""
    session.run(reference("test"), "-m", "pytest", "tests/soak/soak.py", *session.posargs)


@nox.session(default=False)
def ray(session: nox.Session) -> None:
    """Check Ray, and runs on two nodes, in network namespaces. Needs root and iproute2."""
    arguments = ("-m", "pytest", "tests/cluster", "-n", "2", "--dist=loadfile", *session.posargs)
    session.run(with_frameworks(session), *arguments, env={"CONFORMANCE_TEST_CLUSTER": "1"})


@nox.session(default=False)
def frameworks(session: nox.Session) -> None:
    """Run verl, Twinkle and Megatron on the CPU and the simulator, and find their known defects."""
    python = with_frameworks(session)
    features = [f"--feature={name}" for name in ("verl", "twinkle", "megatron")]
    # With the core checks by which those defects are known to be the frameworks'.
    chosen = ("verl/", "twinkle/", "megatron/", "buckets_carry", "experts_land", "shards_train")
    core = ("--feature=weight-sync", "--feature=offload", "-k", " or ".join(chosen))
    with tempfile.TemporaryDirectory() as out:
        conformance(
            session, "run", "cpu", "sim", *features, *core, "--python", python, "--out", out
        )
        session.run(python, str(CHECKOUT / "tests" / "frameworks" / "expectations.py"), out)
    conformance(session, "selftest", *features, "--python", python)


@nox.session(default=False)
def shadow(session: nox.Session) -> None:
    """Test `conformance shadow` over whole jobs, TRL's GRPO and FSDP2 among them."""
    _real_tests(session, "shadow/test_shadow_jobs.py", "SHADOW")


@nox.session(default=False)
def models(session: nox.Session) -> None:
    """Run `models` and its faults on the simulator, and the GRPO example. It downloads a model."""
    _real_tests(session, "models", "MODELS")


@nox.session(default=False)
def rollout(session: nox.Session) -> None:
    """Put defects into a real engine, and see `rollout` name them. The default is vLLM."""
    engine = "sglang" if "sglang" in session.posargs else "vllm"
    arguments = ("-m", "pytest", "tests/rollout", *(x for x in session.posargs if x != engine))
    env = {"CONFORMANCE_TEST_ROLLOUT": engine, "PYTHONDONTWRITEBYTECODE": ""}
    session.run(with_engine(engine), *arguments, env=env)


@nox.session(default=False)
def flaggems(session: nox.Session) -> None:
    """Test the repairs of Triton's interpreter, and find known defects in FlagGems' releases."""
    python = with_flaggems()
    releases = _older_releases(session, python, "flag-gems", OLDER_FLAGGEMS)
    env = {"CONFORMANCE_TEST_FLAGGEMS": releases, "PYTHONDONTWRITEBYTECODE": ""}
    session.run(python, "-m", "pytest", "tests/gems", *session.posargs, env=env)


@nox.session(default=False)
def triton(session: nox.Session) -> None:
    """Test Liger, fla and verl's kernels on the simulator, and `models` with them."""
    python = with_triton()
    releases = _older_releases(session, python, "liger-kernel", OLDER_LIGER)
    env = {"CONFORMANCE_TEST_TRITON": releases, "PYTHONDONTWRITEBYTECODE": ""}
    # A folder named `triton` would pass for that package wherever tests/ is on the path.
    session.run(python, "-m", "pytest", "tests/triton_stack", *session.posargs, env=env)


@nox.session(name="kernel-records", default=False)
def kernel_records(session: nox.Session) -> None:
    """Hold the records of vendors' kernels to their makers' releases. It downloads 1.5 GB."""
    python = with_triton()
    releases = CHECKOUT / ".nox" / "kernel-records"
    for name, versions in KERNEL_MAKERS.items():
        for version in versions:
            if not (folder := releases / f"{name}-{version}").exists():
                options = ("--quiet", "--no-deps", "--no-compile", "--only-binary=:all:")
                target = ("--target", str(folder), f"{name}=={version}")
                session.run(python, "-m", "pip", "install", *options, *target)
    for name, (repository, version) in KERNEL_MAKERS_IN_GIT.items():
        if not (folder := releases / f"{name}-{version}").exists():
            source = ("--depth=1", f"--branch=v{version}", f"https://github.com/{repository}")
            # Where GitHub cannot be reached, the tests of these three are skipped.
            session.run("git", "clone", "--quiet", *source, str(folder), success_codes=[0, 128])
    env = {"CONFORMANCE_TEST_RECORDS": str(releases), "OMP_NUM_THREADS": "1"}
    tests = map(str, sorted(CHECKOUT.glob("tests/kernels/test_vendor_*.py")))
    session.run(python, "-m", "pytest", "-rs", *tests, *session.posargs, env=env)


@nox.session(name="real-bugs", default=False)
def real_bugs(session: nox.Session) -> None:
    """Score `run` and `shadow` on real bugs in releases of Liger, fla, verl and FlagGems."""
    python = with_triton()
    stacks = (f"--sim-triton={python}", f"--sim-flaggems={with_flaggems()}")
    folder = f"--folder={CHECKOUT / '.nox' / 'real-bugs'}"
    env = {"PYTHONPATH": str(CHECKOUT / "benchmarks"), "PYTHONDONTWRITEBYTECODE": ""}
    session.run(python, "-m", "real_bugs", folder, *stacks, *session.posargs, env=env)


def _older_releases(session: nox.Session, python: str, name: str, versions: Sequence[str]) -> str:
    """The folder that holds each of these releases, in a folder named after its version."""
    releases = Path(python).parents[1] / "releases"
    for version in versions:
        if not (releases / version).exists():
            options = ("--quiet", "--no-deps", "--target", str(releases / version))
            session.run(python, "-m", "pip", "install", *options, f"{name}=={version}")
    return str(releases)


def _real_tests(session: nox.Session, path: str, switch: str) -> None:
    arguments = ("-m", "pytest", f"tests/{path}", *session.posargs)
    session.run(with_models(session), *arguments, env={f"CONFORMANCE_TEST_{switch}": "1"})


@nox.session(default=False)
def manual(session: nox.Session) -> None:
    """Run the commands of the manual's guides, which install the last commit."""
    arguments = ("-m", "pytest", "tests/manual/test_manual_commands.py", *session.posargs)
    env = {"CONFORMANCE_TEST_MANUAL": "1", "PYTHONDONTWRITEBYTECODE": ""}
    session.run(reference("test"), *arguments, env=env)


@nox.session(default=False)
def lint(session: nox.Session) -> None:
    """Run ruff on all code, and mypy on the source."""
    python = reference("lint")
    session.run(python, "-m", "ruff", "check")
    session.run(python, "-m", "ruff", "format", "--check")
    session.run(python, "-m", "mypy")


@nox.session(default=False)
def generate(session: nox.Session) -> None:
    """Rewrite the files that are derived from the source."""
    session.run(reference(), "-m", "conformance.generate", *session.posargs)
