"""Launch kernels that no dispatch mode can judge, and make a NaN late."""

import os

import torch

DEVICE = os.environ["CONFORMANCE_DEVICE"]
x = torch.arange(1.0, 9.0, device=DEVICE)


@torch.library.custom_op("vendor::twice", mutates_args=())
def twice(values: torch.Tensor) -> torch.Tensor:
    return values * 2


for _ in range(3):
    twice(x)

graphs = []


def backend(graph, _):
    graphs.append(graph)
    return graph.forward


@torch.compile(backend=backend)
def compiled(values):
    doubled = values + values
    torch._dynamo.graph_break()
    return doubled.sin()


print([compiled(x).sum().item() for _ in range(2)], len(graphs))

if DEVICE == "sim":
    graph = torch.sim.SIMGraph()
    with torch.sim.graph(graph):
        captured = x.exp()
    graph.replay()
    print(captured.tolist())

for step in range(300):
    left = (290.5 - step) * x
    scaled = left.sqrt()  # The NaN arises here.
    (scaled / 3).mean()
