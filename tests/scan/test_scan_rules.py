"""Which source has a finding, and which is allowed."""

import textwrap
from pathlib import Path

import pytest

from conformance.matrix import load_matrix
from conformance.matrix.loading import shipped_path
from conformance.scan.scanning import scan_files, taken_on
from conformance.scan.vocabulary import Vocabulary

VOCABULARY = Vocabulary.of(load_matrix(shipped_path()).platforms.items())
SYNC = "torch.cuda.synchronize"


@pytest.fixture
def scan(tmp_path):
    def scan(source, name="train.py"):
        (tmp_path / "file.py").write_text(textwrap.dedent(source), "utf-8")
        return scan_files({tmp_path / "file.py": Path(name)}, VOCABULARY)

    return scan


def names(scan):
    return [use.name for use in scan.findings]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("torch.cuda.synchronize()", [SYNC]),
        ("import torch as t\nt.cuda.synchronize()", [SYNC]),
        ("from torch import cuda", ["torch.cuda"]),
        ("from torch import cuda as c\ndef f():\n  c.synchronize()", ["torch.cuda", SYNC]),
        ("def f():\n  wait()\nfrom torch.cuda import synchronize as wait", [SYNC, SYNC]),
        ("import torch.cuda as c\nc.synchronize()", ["torch.cuda", SYNC]),
        ("from torch import *\ncuda.synchronize()", [SYNC]),
        ("c = torch.cuda\nd = c\n\nd.synchronize()", ["torch.cuda", "torch.cuda", SYNC]),
        ("getattr(torch, 'cuda').synchronize()", [SYNC]),
        ("importlib.import_module('torch.cuda').synchronize()", [SYNC]),
        ("f'{torch.cuda.synchronize()}'", [SYNC]),
        ("[lambda: torch.cuda.synchronize() for _ in x]", [SYNC]),
        ("@torch.cuda.amp.autocast()\ndef f(): ...", ["torch.cuda.amp.autocast"]),
        ("torch.npu.empty_cache()", ["torch.npu.empty_cache"]),
        ("n = torch.cuda.device_count()", ["torch.cuda.device_count"]),
        ("Model().half().cuda()", [".cuda()"]),
        ("if x.is_cuda:\n  torch.cuda.synchronize()", ["is_cuda"]),
        ("x = 'cuda:0'", ['"cuda:0"']),
        ("x.to(f'cuda:{rank}')", ['"cuda:{}"']),
        ("x.to('cuda:%d' % rank)", ['"cuda:%d"']),
        ("x.to('cuda:' + rank)", ['"cuda:"']),
        ("torch.ones(1, device='cuda')", ['"cuda"']),
        ("torch.autocast('cuda')", ['"cuda"']),
        ("init_device_mesh('cuda', (2,))", ['"cuda"']),
        ("def f(a, device='cuda', *, name='cuda'): ...", ['"cuda"']),
        ("self.device = given or 'cuda'", ['"cuda"']),
        ("parser.add_argument('--device', default='cuda')", ['"cuda"']),
        ("config.get('device', 'cuda')", ['"cuda"']),
        ("where = 'cuda'\n\nx.to(where)\ny.to(where)", ['"cuda"']),
        ("def get_device():\n  return 'cuda'", ['"cuda"']),
        ("dist.init_process_group('nccl')", ['"nccl"']),
        ("BACKEND = 'NCCL'", ['"NCCL"']),
        ("start('cpu:gloo,cuda:nccl')", ['"cpu:gloo,cuda:nccl"']),
        ("import torch.distributed as d\nd.Backend.NCCL", ["torch.distributed.Backend.NCCL"]),
        ("bundle = {'CPU': 1, 'GPU': 1}", ['"GPU"']),
        ("{'GPU': 1}", ['"GPU"']),
        ("ray.cluster_resources()['GPU']", ['"GPU"']),
        ("import ray\n@ray.remote(num_gpus=1)\nclass A: ...", ["num_gpus"]),
        ("import ray\nray.get_gpu_ids()", ["ray.get_gpu_ids"]),
        ("os.environ['CUDA_VISIBLE_DEVICES'] = '0'", ["CUDA_VISIBLE_DEVICES"]),
        ("os.getenv('ASCEND_RT_VISIBLE_DEVICES')", ["ASCEND_RT_VISIBLE_DEVICES"]),
        ("dict(os.environ, CUDA_VISIBLE_DEVICES='0')", ["CUDA_VISIBLE_DEVICES"]),
        ("os.system(f'CUDA_VISIBLE_DEVICES={n} python a.py')", ["CUDA_VISIBLE_DEVICES"]),
        # A condition that is about something else, or points the other way, guards nothing.
        ("if not torch.cuda.is_available():\n  torch.cuda.synchronize()", [SYNC]),
        ("if is_npu_available():\n  pass\nelse:\n  torch.cuda.synchronize()", [SYNC]),
        ("if is_cuda_available or fast:\n  torch.cuda.synchronize()", [SYNC]),
        ("if kind in ('cuda', 'npu'):\n  torch.cuda.synchronize()", [SYNC]),
        ("if use_cuda_graph:\n  torch.cuda.synchronize()", [SYNC]),
        ("if hasattr(torch, 'cuda'):\n  torch.cuda.synchronize()", [SYNC]),
        ("if torch.cuda.is_available():\n  pass\ntorch.cuda.synchronize()", [SYNC]),
        ("try:\n  torch.cuda.synchronize()\nexcept Exception:\n  pass", [SYNC]),
        ("def to_cuda():\n  torch.cuda.synchronize()", [SYNC]),
        ("@register(device=['cuda', 'npu'])\nclass A(B):\n  torch.cuda.synchronize()", [SYNC]),
        ("class NpuPlatform(Platform):\n  torch.cuda.synchronize()", [SYNC]),
        # These stop the program on every other device.
        ("assert torch.cuda.is_available()", ["torch.cuda.is_available"]),
        ("if x.device.type != 'cuda':\n  raise ValueError", ['"cuda"']),
        ("torch.cuda.synchronize('# conformance: ignore')", [SYNC]),
        ("torch.cuda.synchronize('cuda:0')  # conformance: ignore[device-string]", [SYNC]),
    ],
)
def test_findings(scan, source, expected):
    assert names(scan(source)) == expected


@pytest.mark.parametrize(
    "source",
    [
        '"""Call torch.cuda.synchronize() with "nccl"."""\n"cuda:0"\n# x.cuda()',
        "print('cuda', 'nccl', 'CUDA_VISIBLE_DEVICES')\nlogger.info('cuda:0')",
        "raise ValueError('CUDA_VISIBLE_DEVICES')",
        "languages = ['python', 'cuda']\nlabel = 'GPU'\nrow = {'GPU': 'A100'}",
        "from numba import cuda\ncuda.synchronize()",
        "def f(torch):\n  torch.cuda.synchronize()",
        "def f(stream: torch.cuda.Stream) -> torch.cuda.Event: ...",
        "try:\n  f()\nexcept torch.cuda.OutOfMemoryError:\n  pass",
        "torch.backends.cuda.matmul.allow_tf32 = True\nprint(torch.version.cuda)",
        "if args.cuda or self.is_cuda:\n  pass",
        "import ray\nray.init(num_gpus=0)\nConfig(num_gpus=8)",
    ],
)
def test_what_only_looks_like_a_use(scan, source):
    assert scan(source).uses == []


@pytest.mark.parametrize(
    "source",
    [
        "if torch.cuda.is_available():\n  USE",
        "from torch import cuda\nif cuda.is_available():\n  cuda.synchronize()",
        "if torch.cuda.device_count() > 0 and fast:\n  USE",
        "if device.type == 'cuda':\n  USE",
        "if 'cuda' in str(device):\n  USE",
        "if device.startswith('cuda'):\n  USE",
        "if dist.get_backend() == 'nccl':\n  USE",
        "if get_device_name() != 'cuda':\n  pass\nelse:\n  USE",
        "if is_npu:\n  pass\nelif current_platform.is_rocm():\n  USE",
        "ok = torch.cuda.is_available()\ndef f():\n  if ok:\n    USE",
        "def f():\n  if not is_cuda_available:\n    return\n  USE",
        "def test():\n  if torch.cuda.device_count() < 2:\n    pytest.skip()\n  USE",
        "torch.cuda.is_available() and USE",
        "device = 'cuda' if torch.cuda.is_available() else 'cpu'",
        "match kind:\n  case 'cuda':\n    USE",
        "@pytest.mark.skipif(not torch.cuda.is_available(), reason='')\ndef test():\n  USE",
        "pytestmark = pytest.mark.skipif(not torch.cuda.is_available())\ndef test():\n  USE",
        "if hasattr(torch, 'npu'):\n  torch.npu.synchronize()",
        "masks = {'cuda': 'CUDA_VISIBLE_DEVICES', 'npu': 'ASCEND_RT_VISIBLE_DEVICES'}",
        "if is_cuda:\n  m = torch.cuda\nelif is_npu:\n  m = torch.npu\nm.synchronize()",
    ],
)
def test_guarded_uses(scan, source):
    assert {use.status for use in scan(source.replace("USE", f"{SYNC}()")).uses} == {"guarded"}


@pytest.mark.parametrize(
    ("source", "name", "status"),
    [
        ("USE", "verl/utils/device.py", "device-layer"),
        ("USE", "roll/platforms/unknown.py", "device-layer"),
        ("USE", "platforms/trainer/train.py", "finding"),
        ("USE", "uses_cuda.py", "finding"),
        ("USE", "npu_patch.py", "finding"),
        ("torch.npu.synchronize()", "npu_patch.py", "device-layer"),
        ("# conformance: device-layer\nUSE", "a.py", "device-layer"),
        ("class PlatformCUDA(PlatformBase):\n  def f(self):\n    USE", "a.py", "device-layer"),
        ("class NCCLEngine(Engine):\n  def f(self):\n    USE", "a.py", "device-layer"),
        ("USE  # conformance: ignore", "a.py", "exempt"),
        ("f(\n  USE,\n  1,\n)  # noqa  # conformance: ignore[device-module] why", "a.py", "exempt"),
        ("if a:  # conformance: ignore\n  USE", "a.py", "finding"),
    ],
)
def test_layers_and_exemptions(scan, source, name, status):
    assert [use.status for use in scan(source.replace("USE", f"{SYNC}()"), name).uses] == [status]


def test_a_place_counts_characters_and_lines_as_python_does(scan):
    (use,) = scan("\f\n'\u2028'\nclass A:\n  def f():\n    (模型\n      .半().cuda())").findings
    assert (use.line, use.column, use.scope, use.code) == (6, 12, "A.f", ".半().cuda())")


def test_a_replacement_exists_in_torch(scan):
    import pkgutil

    members = ("synchronize", "current_device", "set_device", "manual_seed_all", "Stream", "nvtx")
    for use in scan("\n".join(f"torch.cuda.{name}" for name in members)).findings:
        assert pkgutil.resolve_name(use.advice.split()[1].rstrip(","))


def test_members_are_taken_through_a_frameworks_device_layer(scan):
    source = """
        class Platform:
            def __getattr__(self, name): ...
            def own(self): ...
        get_torch_device().a()
        module = getattr(torch, kind)
        def f():
            module.memory.b()
            current_platform.c()
            current_platform.own()
            torch.cuda.d()
            if torch.cuda.is_available():
                torch.cuda.only_on_cuda()
            if hasattr(module, "optional"):
                module.optional()
    """
    found = scan(source)
    assert {each.member for each in taken_on(found, "npu")} == {"a", "memory.b", "c", "d"}
    assert "only_on_cuda" in {each.member for each in taken_on(found, "cuda")}
