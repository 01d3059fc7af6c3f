"""A run that is killed keeps the failures that it has shown."""

from lab import Lab

SUMS_FOR_THE_MEAN = """
    import time
    import torch.distributed as dist

    honest = dist.all_reduce

    def all_reduce(tensor, op=dist.ReduceOp.SUM, **options):
        if op == dist.ReduceOp.AVG:
            return honest(tensor, **options)
        return honest(tensor, op, **options)

    dist.all_reduce = all_reduce
    dist.reduce_scatter_tensor = lambda *_, **__: time.sleep(600)
"""


def test_its_failure_can_be_published_and_colours_the_cell(tmp_path):
    lab = Lab(tmp_path)
    lab.vendor(SUMS_FOR_THE_MEAN, role="reference")
    chosen = "world=2-op=AVG-dtype=float32 and (test_all_reduce[ or test_reduce_scatter_tensor[)"
    with lab.start("run", "acme", "--feature=collective", "-k", chosen) as process:
        assert any("FAILED collective/test_all_reduce" in line for line in process.stderr)
        process.kill()
    assert lab.record("acme")["state"] == "running"
    assert lab.run("publish", lab.only_run("acme")).returncode == 0
    assert "❌" in lab.run("table", "reports/published").stdout.splitlines()[2]
