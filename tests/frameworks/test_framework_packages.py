import subprocess

import pytest

from conformance.features import FRAMEWORKS
from conformance.runtime.packages import locate, version_of

ROLL = FRAMEWORKS["roll"]


def git(folder, *arguments):
    identity = ["-c", "user.name=t", "-c", "user.email=t@example.com", "-c", "commit.gpgsign=false"]
    command = ["git", "-C", str(folder), *identity, *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()


def commit(folder):
    git(folder, "init")
    git(folder, "commit", "--allow-empty", "-m", "first")
    return git(folder, "rev-parse", "--short=7", "HEAD")


def metadata(name, version):
    return {f"{name}-{version}.dist-info/METADATA": f"Name: {name}\nVersion: {version}\n"}


CHECKOUT = {
    "roll/__init__.py": "raise SystemExit('imported')",
    "roll/pipeline/rlvr/x.py": "",
    "setup.py": 'setup(name="roll", version="0.3.0", python_requires=">=3.10")',
}


@pytest.mark.parametrize("module", ["roll.py", "roll/__init__.py"])
def test_a_strangers_package_is_not_the_framework(on_path, module):
    on_path({module: "", **metadata("roll", "0.13.3")})
    assert locate(ROLL) is None
    assert version_of(ROLL) is None


def test_a_checkout_outranks_a_strangers_metadata(on_path):
    on_path({"roll/__init__.py": "", **metadata("roll", "0.13.3")})
    on_path(CHECKOUT)
    assert version_of(ROLL) == "0.3.0"


def test_a_git_checkout_names_its_commit(on_path):
    revision = commit(on_path(CHECKOUT))
    assert version_of(ROLL) == f"0.3.0+g{revision}"


def test_a_checkout_that_declares_no_version_has_its_tag(on_path):
    folder = on_path({"relax/__init__.py": "", "relax/utils/device.py": ""})
    assert version_of(FRAMEWORKS["relax"]) == "unknown"
    revision = commit(folder)
    git(folder, "tag", "v1.2")
    assert version_of(FRAMEWORKS["relax"]) == f"1.2+g{revision}"


def test_an_installed_copy_has_its_metadatas_version(on_path, tmp_path):
    commit(tmp_path)
    files = {"verl/__init__.py": "", "verl/protocol.py": "", "verl/version/version": "0.9.1\n"}
    on_path({**files, **metadata("verl", "0.9.1.post1")})
    assert version_of(FRAMEWORKS["verl"]) == "0.9.1.post1"


@pytest.mark.parametrize(
    ("feature", "files"),
    [
        ("verl", {"__init__.py": "", "protocol.py": "", "version/version": "1.2.3\n"}),
        ("twinkle", {"__init__.py": "", "sampler/x.py": "", "version.py": "__version__ = '1.2.3'"}),
        (
            "megatron",
            {
                "core/parallel_state.py": "",
                "core/package_info.py": "MAJOR = 1\nMINOR = 2\nPATCH = 3",
            },
        ),
    ],
)
def test_each_framework_declares_its_version_its_own_way(on_path, feature, files):
    on_path({f"{feature}/{name}": text for name, text in files.items()})
    assert version_of(FRAMEWORKS[feature]) == "1.2.3"
