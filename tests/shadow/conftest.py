import os

# These run whole jobs, some of which need transformers and TRL. `nox -s shadow` provides those.
collect_ignore_glob = ["jobs/*"] + (
    [] if os.environ.get("CONFORMANCE_TEST_SHADOW") else ["*_jobs.py"]
)
