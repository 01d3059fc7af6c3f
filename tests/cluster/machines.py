"""Machines made of namespaces: each has its own network, name, processes and temporary files.

None has a route out, and nothing of the real machine's network is touched.
"""

import os
import secrets
import shlex
import signal
import subprocess
import sys
from pathlib import Path

from lab import CHECKOUT, Lab

from conformance.launch import leases

RAY_NODE = Path(__file__).with_name("ray_node.py")
# Recent versions of Ray require it.
TOKEN = {"RAY_AUTH_TOKEN": secrets.token_hex(32)}
NAMESPACES = ("--net", "--mount", "--uts", "--pid")
# It lives until its input closes, and so no longer than the tests.
BOOT = """
set -e
hostname {name}
ip link set lo up
mount -t tmpfs tmpfs {private}
cd {private}
echo 'hosts: files' >nsswitch.conf
echo 'nameserver 127.0.0.1' >resolv.conf
echo '127.0.0.1 localhost {name}' >hosts
for file in nsswitch.conf resolv.conf hosts; do mount --bind $file /etc/$file; done
mount -t tmpfs tmpfs /dev/shm
{more}
echo up
cat
"""


class Machine:
    def __init__(self, name, private, *, has_harness=True):
        self.name, self.private, self.address = name, private, None
        hide = f"mount -t tmpfs tmpfs {shlex.quote(str(CHECKOUT / 'conformance'))}"
        boot = BOOT.format(name=name, private=private, more="" if has_harness else hide)
        self._processes = []
        holder = self._start(["unshare", *NAMESPACES, "--fork", "--mount-proc", "sh", "-c", boot])
        self.pid = child_of(holder.pid)
        # Held, since the other end of a wire would vanish with it when the machine is killed.
        self.network = os.open(f"/proc/{self.pid}/ns/net", os.O_RDONLY)

    def enter(self, *command, cwd="/"):
        own = [f"TMPDIR={self.private}", f"{leases.FOLDER_VARIABLE}={self.private}/leases"]
        inside = ["env", "-C", str(cwd), *own, *map(str, command)]
        return ["nsenter", "--target", str(self.pid), *NAMESPACES, *inside]

    def ip(self, words):
        subprocess.run(self.enter("ip", *words.split()), check=True)

    def start_ray(self, head, resources, **variables):
        env = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
        command = self.enter(sys.executable, RAY_NODE, self.address, head.address, resources)
        self._start(command, env={**env, **TOKEN, **variables})

    def unroutable(self):
        """How often anything here has tried an address outside its own network."""
        names, values = Path(f"/proc/{self.pid}/net/snmp").read_text().splitlines()[:2]
        count = int(values.split()[names.split().index("OutNoRoutes")])
        if (six := Path(f"/proc/{self.pid}/net/snmp6")).exists():
            count += int(dict(map(str.split, six.read_text().splitlines()))["Ip6OutNoRoutes"])
        return count

    def bytes_received(self):
        return int(Path(f"/proc/{self.pid}/net/dev").read_text().partition("wire:")[2].split()[0])

    def running(self, pattern):
        found = subprocess.run(self.enter("pgrep", "-f", pattern), capture_output=True)
        return len(found.stdout.split())

    def power_off(self):
        if self._processes:
            os.kill(self.pid, signal.SIGKILL)
        while self._processes:
            self._processes.pop().communicate(timeout=60)

    def _start(self, command, env=None):
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env)
        assert process.stdout.readline() == b"up\n", f"{command} did not start"
        self._processes.append(process)
        return process


def child_of(pid):
    return int(subprocess.check_output(["pgrep", "-P", str(pid)]))


def wire(first, second):
    cable = f"link add wire netns {first.pid} type veth peer name wire netns {second.pid}"
    subprocess.run(["unshare", "--net", "ip", *cable.split()], check=True)
    for number, machine in enumerate((first, second), start=1):
        machine.address = f"192.0.2.{number}"
        machine.ip(f"address add {machine.address}/24 dev wire")
        machine.ip("link set wire up")


class MachineLab(Lab):
    """A user's folder on a machine."""

    # Whole features run on four ranks here.
    patience = 600

    def __init__(self, folder, machine):
        super().__init__(folder)
        self.machine = machine
        self.env["SIM_DEVICE_COUNT"] = "2"
        if machine.address:
            self.env.update(TOKEN)

    def start(self, *arguments, module="conformance"):
        command = self.machine.enter(sys.executable, "-m", module, *arguments, cwd=self.folder)
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(command, env=self.env, encoding="utf-8", **pipes)

    def evidence(self, platform):
        files = self.only_run(platform).rglob("*.*")
        return "\n".join(path.read_text() for path in files)
