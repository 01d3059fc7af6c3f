import pytest
from podman_support import BASE, REFERENCE, build, copy_checkout, podman

# These need podman and a base image, which .ci/containers provides.
collect_ignore_glob = [] if BASE else ["test_*.py"]


@pytest.fixture(scope="session")
def reference(tmp_path_factory):
    """Stands for an unmodified vendor image: Python and torch, and no pytest."""
    if podman("image", "exists", REFERENCE).returncode:
        context = copy_checkout(tmp_path_factory.mktemp("reference"), with_torch=True)
        done = build(context, "docker/reference.Dockerfile", REFERENCE, BASE=BASE)
        assert done.returncode == 0, done.stdout + done.stderr
    return REFERENCE
