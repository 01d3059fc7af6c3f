"""ray_node.py ADDRESS HEAD RESOURCES: a Ray node that lasts until its input closes.

`ray start` would try a public DNS server and cloud metadata hosts. This cannot use the harness's
own remedy, since one of the machines does not have the harness.
"""

import json
import os
import sys
from unittest import mock

os.environ.update(RAY_USAGE_STATS_ENABLED="0", RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0")
os.environ.update(RAY_worker_niceness="0")

from ray._private.node import Node
from ray._private.parameter import RayParams

address, head, resources = sys.argv[1:]
resources = {"TPU": 0, **json.loads(resources)}
role = {"gcs_server_port": 6379} if address == head else {"gcs_address": f"{head}:6379"}
parameters = RayParams(
    node_ip_address=address,
    num_cpus=1,
    num_gpus=resources.pop("GPU", 0),
    resources=resources,
    object_store_memory=100 << 20,
    include_dashboard=False,
    no_monitor=True,
    **role,
)
with mock.patch.object(Node, "start_api_server"):
    node = Node(parameters, head=address == head, spawn_reaper=False)
print("up", flush=True)
sys.stdin.read()
