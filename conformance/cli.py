"""The `conformance` command."""

from __future__ import annotations

import argparse
import importlib
import io
import os
import shlex
import signal
import sys
import threading
import time
from collections.abc import Sequence
from pathlib import Path

from conformance import __version__
from conformance.errors import ConformanceError, ExitCode, UsageError
from conformance.matrix import load_matrix

# Each is a module of conformance.commands, imported only when it is the one asked for.
COMMANDS = {
    "init": ("init", "write the files that adopt the harness in a repository"),
    "list": ("listing", "show the platforms, the features and the kernel libraries"),
    "doctor": ("doctor", "examine a platform, and say what is missing and what to do"),
    "run": ("run", "run the checks and write the evidence"),
    "image": ("image", "print a platform's container image"),
    "ci-matrix": ("ci_matrix", "print the hardware workflow's jobs as JSON"),
    "ci-report": ("ci_report", "verify a workflow's runs, and annotate and summarize them"),
    "selftest": ("selftest", "show that the checks catch injected faults"),
    "table": ("table", "show the support table"),
    "verify": ("verify", "check a run's files, and derive its verdict again"),
    "publish": ("publish", "verify a run and copy it to the published evidence"),
    "causes": ("causes", "group a run's failures by cause, each with a log and a waiver"),
    "reproduce": ("reproduce", "write a stand-alone script for each cause of a run's failures"),
    "shadow": ("shadow", "run any torch job, and check its device calls against the host"),
    "curve": ("curve", "judge and plot a log that you already have, which earns no mark"),
    "scan": ("scan", "find device-specific uses in Python source"),
    "diff": ("diff", "say what broke, what was fixed and which versions changed"),
    "bench": ("bench", "measure latency and bandwidth, which enter no verdict"),
}
# These need none of the files of the matrix's own features.
REVIEWING = ("table", "verify", "publish", "causes", "diff", "ci-report", "scan", "init", "curve")
# nox sets this to its own process id, so that killing nox ends the run.
PARENT_VARIABLE = "CONFORMANCE_PARENT"


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        options = _parse(list(arguments))
        _stop_cleanly_on_signals()
        matrix = load_matrix(options.matrix, check_paths=options.command not in REVIEWING)
        return int(options.execute(options, matrix))
    except ConformanceError as error:
        print(f"error: {error}", file=sys.stderr)
        return error.exit_code
    except KeyboardInterrupt:
        return ExitCode.INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has left. Python would complain again when it flushes.
        for stream in (sys.stdout, sys.stderr):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        return ExitCode.INTERRUPTED


def _parse(arguments: list[str]) -> argparse.Namespace:
    """The words after `--` are a job's own, and argparse would drop another `--` among them."""
    end = arguments.index("--") if "--" in arguments else len(arguments)
    if "shadow" not in arguments[:end] or next(x for x in arguments if x in COMMANDS) != "shadow":
        return make_parser(arguments).parse_args(arguments)
    ours, job = arguments[:end], argparse.Namespace(job=arguments[end + 1 :])
    options, others = make_parser(ours).parse_known_args(ours, job)
    if others:
        raise UsageError(f"found {shlex.join(others)}, required -- before the job's command")
    return options


def make_parser(arguments: Sequence[str]) -> argparse.ArgumentParser:
    """Return a parser that knows the options of the commands among these arguments."""
    parser = argparse.ArgumentParser(
        prog="conformance", description="Prove that an accelerator supports RL training."
    )
    parser.add_argument("--version", action="version", version=f"rl-conformance {__version__}")
    about_matrix = "the matrix file; default: ./matrix.yaml, else the shipped one"
    parser.add_argument("--matrix", type=Path, metavar="FILE", help=about_matrix)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, (module_name, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        command.add_argument(
            "--matrix", type=Path, default=argparse.SUPPRESS, metavar="FILE", help=about_matrix
        )
        if name in arguments:
            module = importlib.import_module(f"conformance.commands.{module_name}")
            module.configure(command)
            command.set_defaults(execute=module.execute, command=name)
    return parser


def _stop_cleanly_on_signals() -> None:
    """Treat being terminated, or losing a named parent, as Ctrl-C: the report is still written."""
    if threading.current_thread() is not threading.main_thread():
        return
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:
        signal.signal(signal.SIGHUP, signal.default_int_handler)

    def watch(parent: str) -> None:
        while str(os.getppid()) == parent:
            time.sleep(0.2)
        os.kill(os.getpid(), signal.SIGTERM)

    if parent := os.environ.pop(PARENT_VARIABLE, None):
        threading.Thread(target=watch, args=(parent,), daemon=True).start()
