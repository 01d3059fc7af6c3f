"""The page on fused kernels agrees with the records, and its example works."""

import re
import sys
import types

from lab import CHECKOUT
from replaying import every_variation, problems_of

from conformance.matrix import load_matrix
from conformance.matrix.kernels import as_data
from conformance.oracles import signatures
from conformance.oracles.formulas import FORMULAS
from conformance.oracles.libraries import KERNELS, LIBRARIES
from conformance.runtime import own_kernels

PAGE = (CHECKOUT / "docs/kernels.md").read_text("utf-8")


def test_it_shows_each_formula_with_its_required_parameters():
    shown = dict(re.findall(r"`(\w+)\(([\w, ]*)\)`", PAGE))
    assert shown == {name: ", ".join(each.required) for name, each in FORMULAS.items()}


def test_it_counts_the_records_that_have_met_the_real_kernel():
    rows = re.findall(r"^\| `(\w+)` \| [^|]+ \| (\d+) \| (\d+) \|", PAGE, re.MULTILINE)
    assert {name: (int(count), int(real)) for name, count, real in rows} == {
        name: (len(each.members), sum(x.tried for x in each.members))
        for name, each in LIBRARIES.items()
    }


def test_its_example_tells_sound_kernels_from_broken_ones(monkeypatch, tmp_path):
    def install(name, source):
        module = types.ModuleType(name)
        monkeypatch.setitem(sys.modules, name, module)
        exec(source, vars(module))

    # The cache would keep the sound kernels, for other tests too.
    monkeypatch.setattr(signatures, "_load", signatures._load.__wrapped__)
    sources = dict(re.findall(r"```python\n# (\w+)\.py\n(.*?)```", PAGE, re.DOTALL))
    install("acme_ops", sources["acme_ops"])
    install("acme_checks", sources["acme_checks"])
    (tmp_path / "matrix.yaml").write_text(re.search(r"```yaml\n(.*?)```", PAGE, re.DOTALL)[1])
    items = as_data(load_matrix(tmp_path / "matrix.yaml").platform("cpu").kernels)
    kernels = [kernel for item in items for kernel in own_kernels.records_of(item)]
    assert [kernel.name for kernel in kernels] == ["own.swiglu", "own.squared_relu"]
    for kernel in kernels:
        own_kernels.validate(kernel)
        monkeypatch.setitem(KERNELS, kernel.name, kernel)
        assert not list(problems_of(every_variation(kernel)))

    install("acme_ops", sources["acme_ops"].replace("silu", "gelu").replace(".square()", ""))
    for kernel in kernels:
        assert "wrong element" in next(problems_of(every_variation(kernel)))
