"""Running verl's `main_ppo` on a Ray of its own, and reading what it logs."""

from __future__ import annotations

import importlib.util
import json
import os
import re
import secrets
import sys
import time
import traceback
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any

import torch

from conformance.features import ENGINES
from conformance.protocol.plan import Plan
from conformance.runtime.check import Unavailable, load
from conformance.runtime.child import Child, Gone, wait_for_any
from conformance.runtime.cluster import connection as ray_connection
from conformance.runtime.rank import Rank
from conformance.suite.frameworks.access import VERL
from conformance.suite.shared import engine_surroundings as surroundings
from conformance.suite.shared.generated_models import Family
from conformance.suite.verl.recipe import Recipe

WIDTH = 256
# verl reserves these for its actors, whatever the host has.
RAY_CPUS = 32
RAY_SECONDS = 120
_RANK_VARIABLES = ("RANK", "WORLD_SIZE", "LOCAL_RANK", "LOCAL_WORLD_SIZE")
_MISSING = re.compile(r"No module named '(\w+)'")


@dataclass(frozen=True, kw_only=True)
class Training:
    """How a job went."""

    recipe: Recipe
    # verl's metrics of each step that it finished.
    steps: list[dict[str, Any]]
    # Why it stopped early, if it did.
    failure: str | None


def train(rank: Rank) -> Training:
    """Run the recipe with the first engine that is installed."""
    recipe = _recipe(rank)
    recipe.write_task()
    variables = surroundings.engine_variables(recipe.folder, recipe.serving.env)
    variables |= {**ray_connection.QUIET, "VERL_FILE_LOGGER_PATH": str(recipe.metrics_file)}
    # verl opens the engine's HTTP server, and lets it load adapters. It needs neither here.
    variables |= {"VLLM_API_KEY": secrets.token_urlsafe()}
    variables |= surroundings.device_mask(rank, recipe.ranks - 1)
    path = recipe.folder / "job.log"
    child = Child(_main, recipe, rank.plan, log=path, fork=False, variables=variables)
    lines: list[str] = []
    try:
        with path.open(errors="replace") as log:
            # Each step has a check's time, and the first has an engine's time to start too.
            deadline, done = time.monotonic() + rank.plan.timeout + recipe.serving.start_timeout, 0
            while (answer := child.poll()) is None and time.monotonic() < deadline:
                wait_for_any([child], 1)
                lines += surroundings.pass_log_on(log)
                if (count := len(_steps(recipe))) > done:
                    deadline, done = time.monotonic() + rank.plan.timeout, count
            lines += surroundings.pass_log_on(log)
        if isinstance(answer, Gone):
            answer = f"its process {child.ending()}"
    finally:
        child.kill()
    if isinstance(answer, Unavailable):
        raise answer
    failure = "it hung" if answer is None else str(answer)
    if missing := _MISSING.search(failure):
        raise Unavailable(f"{VERL} needs {missing[1]} here, which is not installed")
    cause = surroundings.with_first_error(lines, failure) if failure else None
    return Training(recipe=recipe, steps=_steps(recipe), failure=cause)


def _recipe(rank: Rank) -> Recipe:
    plan = rank.plan
    installed = [x for x in ENGINES if x in plan.rollout and importlib.util.find_spec(x)]
    if not installed:
        raise Unavailable("verl's trainer needs vLLM or SGLang, and neither is installed")
    if plan.ray_resource == "TPU":
        raise Unavailable(
            "a Ray with TPUs asks the cloud's metadata host, so the harness starts none"
        )
    folder = surroundings.private_folder(rank)
    return Recipe(
        folder=folder,
        model=Family(folder=folder, moe=False, width=WIDTH).version(0).folder,
        serving=plan.rollout[installed[0]],
        device=plan.device,
        ranks=min(len(plan.devices or [0]), 2 if rank.full_size else 1),
        has_flash_attention=plan.device == "npu" or bool(importlib.util.find_spec("flash_attn")),
        compiles=_compiles(rank),
    )


def _compiles(rank: Rank) -> bool:
    """Say whether `torch.compile` runs with its default backend, as verl calls it."""
    try:
        torch.compile(torch.logsumexp)(rank.put(torch.ones(4, 8)), -1).cpu()
    except Exception:
        traceback.print_exc()
        return False
    return True


def _steps(recipe: Recipe) -> list[dict[str, Any]]:
    text = recipe.metrics_file.read_text() if recipe.metrics_file.exists() else ""
    # The last line may not be whole yet.
    return [json.loads(line)["data"] for line in text.split("\n")[:-1]]


def _main(connection: Connection, recipe: Recipe, plan: Plan) -> None:
    """Send the text of the error that ended the job, which is empty if there was none."""
    for name in _RANK_VARIABLES:
        os.environ.pop(name, None)
    os.chdir(recipe.folder)
    # Hydra would print an error and exit. Ray would start a worker for each of its CPUs.
    os.environ.update(HYDRA_FULL_ERROR="1", RAY_enable_worker_prestart="0")
    os.environ.update(RAY_prestart_worker_first_driver="0")
    try:
        _require_the_engines_device(recipe.serving.engine, plan)
        with ray_connection.without_api_server():
            main = VERL.get("verl.trainer.main_ppo:main")
            VERL.call(main, _configuration(recipe, plan))
        answer: object = ""
    except Unavailable as error:
        answer = error
    except Exception as error:
        traceback.print_exc()
        answer = (None if _steps(recipe) else _trouble_with_ray(recipe)) or _describe(error)
    _stop_ray()
    connection.send(answer)


def _trouble_with_ray(recipe: Recipe) -> Unavailable | None:
    """Run one task without verl or a device. If that fails too, the device is not to blame."""
    _stop_ray()
    try:
        ray = load("ray")
        with ray_connection.without_api_server():
            ray.init(**ray_connection.local_options(recipe.folder / "ray", {"CPU": 1}))
        ray.get(ray.remote(lambda: None).remote(), timeout=RAY_SECONDS)
    except Exception as error:
        return Unavailable(f"Ray does not work on this host, even without verl: {_describe(error)}")
    return None


def _stop_ray() -> None:
    """Its actors must have let go of the devices before the next check."""
    if "ray" in sys.modules:
        load("ray:shutdown")()


def _describe(error: Exception) -> str:
    """Ray wraps the error of a task, and quotes the traceback of an actor that did not start."""
    while isinstance(inner := getattr(error, "cause", None), Exception):
        error = inner
    lines = f"{type(error).__name__}: {error}".splitlines()
    quoted = [line for line in lines if re.match(r"[\w.]+(Error|Exception): ", line)]
    return (quoted[-1] if quoted else lines[0])[: surroundings.LONGEST_LINE]


def _require_the_engines_device(engine: str, plan: Plan) -> None:
    """No engine runs on the simulator, so there one on the host may serve the trainer."""
    if engine == "vllm":
        found = load("vllm.platforms:current_platform").device_type
    else:
        found = load("sglang.srt.utils:get_device")()
    if found != plan.device and (plan.hardware or found != "cpu"):
        raise Unavailable(f"{engine} computes on {found or 'nothing'} here, not on {plan.device}")


def _configuration(recipe: Recipe, plan: Plan) -> Any:
    hydra, omega = load("hydra"), load("omegaconf:OmegaConf")
    with hydra.initialize_config_module("verl.trainer.config", version_base=None):
        config = hydra.compose("ppo_trainer")
    resource = VERL.call("verl.utils.device:get_resource_name")
    ray = ray_connection.local_options(
        recipe.folder / "ray", {resource: recipe.ranks, "CPU": RAY_CPUS}
    )
    for key in recipe.settings():
        section, _, name = key.rpartition(".")
        # Unlike `in`, `keys` has those that still lack a value.
        if name not in (omega.select(config, section) or {}).keys():  # noqa: SIM118
            raise VERL.drift(f"its trainer has no setting {key}")
    settings = recipe.settings() | recipe.additions()
    settings |= {f"ray_kwargs.ray_init.{name}": value for name, value in ray.items()}
    if omega.select(config, units := "transfer_queue.backend.SimpleStorage.num_data_storage_units"):
        settings[units] = 1
    for key, value in settings.items():
        omega.update(config, key, value, force_add=True)
    return config
