"""A host with made-up device nodes, on whose PATH the only engines and Pythons are scripts."""

import json
import shlex
import shutil
import sys

# Before a test replaces sys.executable, which this reads once.
import conformance.launch.interpreter  # noqa: F401
from conformance.cli import main
from conformance.protocol.digest import suite_digest
from conformance.protocol.events import MARK

DIGEST = "sha256:" + "ab" * 32
ASCEND_NODES = ("davinci_manager", "hisi_hdc", *(f"davinci{n}" for n in range(12)), "devmm_svm")
ASCEND = {
    "device_type": "npu",
    "device_names": ["Ascend910B2"] * 2,
    "device_count": 2,
    "backend": "hccl",
    "torch": "2.9.0",
    "packages": {},
    "python": "3.11.0",
    "machine": "aarch64",
}

_ENGINE = """\
echo "${{0##*/}} $*" >>{folder}/calls
case $1 in
  --version) echo {version} ;;
  version) {version_reply} ;;
  image) [ -e "$0.has" ] && echo '[{{"Id": "11", "RepoDigests": ["lab.example/x@{digest}"]}}]' ;;
  pull) {pull} ;;
  run) read -r plan; echo "$plan" >{folder}/plan; {run} ;;
esac
"""


def preflight(problem=None, message="", observed=ASCEND, **more):
    """The shell command with which a target would report this preflight, and finish."""
    report = {"problem": problem, "message": message, "output": "", "faults": [], **more}
    events = [
        {"kind": "preflight", "observed": observed, "digest": suite_digest(), **report},
        {"kind": "finished"},
    ]
    return shlex.join(["printf", r"%s\n", *(MARK + json.dumps(event) for event in events)])


class Host:
    def __init__(self, folder, monkeypatch, capsys):
        self.folder, self._capsys = folder, capsys
        self.root, self.bin = folder / "root", folder / "bin"
        self.bin.mkdir()
        for tool in ("bash", "rm"):
            (self.bin / tool).symlink_to(shutil.which(tool))
        self.files("dev/null")
        (folder / "calls").touch()
        monkeypatch.setenv("PATH", str(self.bin))
        monkeypatch.setenv("CONFORMANCE_HOST_ROOT", str(self.root))
        monkeypatch.setattr(sys, "executable", str(self.bin / "python"))
        monkeypatch.setattr("os.geteuid", lambda: 0)
        # Copying it is for the tests with real containers.
        monkeypatch.setattr("conformance.launch.container._copy_harness", lambda stage: None)
        self.python(preflight("no-torch", "torch is not installed", None))

    def files(self, *names, text=""):
        for name in names:
            path = self.root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
            path.chmod(0o666)

    def ascend(self):
        self.files(*(f"dev/{name}" for name in ASCEND_NODES))
        self.npu_smi("910B2")

    def npu_smi(self, model):
        self.script("npu-smi", f"echo '| 0     {model}           | OK   | 162.2   37    0 / 0 |'")

    def script(self, name, body):
        (self.bin / name).write_text(f"#!/bin/sh\n{body}\n")
        (self.bin / name).chmod(0o755)

    def python(self, body):
        self.script("python", f"read -r plan; {body}")

    def engine(self, name, *, has_image=True, answers=True, pulls=True, run=None, version="1"):
        body = _ENGINE.format(
            folder=self.folder,
            digest=DIGEST,
            version=version,
            version_reply=":" if answers else "echo no daemon >&2; exit 1",
            pull=': >"$0.has"' if pulls else "echo access denied; exit 1",
            run=run or preflight(),
        )
        self.script(name, body)
        if has_image:
            (self.bin / f"{name}.has").touch()

    def matrix(self, **entry):
        entry = {"name": "Acme", "device": "npu", "backend": "hccl", **entry}
        path = self.folder / "matrix.yaml"
        path.write_text(json.dumps({"version": 1, "platforms": {"acme": entry}}))
        return ["--matrix", str(path)]

    def cli(self, *arguments):
        code = main(list(arguments))
        self.out, self.err = self._capsys.readouterr()
        return code

    def run(self, *arguments):
        return self.cli("run", *arguments, "--feature=weight-sync", f"--out={self.folder}/out")

    def command(self, *arguments):
        """What --dry-run prints, as it would read on the host that the root stands for."""
        assert self.run(*arguments, "--container", "--dry-run") == 0, self.err
        words = shlex.split(self.out.splitlines()[-1].replace(str(self.root), ""))
        return [word.partition(":")[0] if "--device=" in word else word for word in words]

    def calls(self, verb):
        lines = (self.folder / "calls").read_text().splitlines()
        return [line.split() for line in lines if line.split()[1] == verb]

    def record(self, name):
        (path,) = (self.folder / "out" / name).rglob("run.json")
        return json.loads(path.read_text())


def values(command, flag):
    return [word.partition("=")[2] for word in command if word.startswith(f"--{flag}=")]
