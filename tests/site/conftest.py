"""These need Chromium, so they run only when their files are named, as .ci/site does."""

import dataclasses
import datetime
import os
import shutil

import pytest
from evidence.desk import CHECKS, CRASH, FAIL, LACKING, MUST, PASS, REFUSED, SHOULD, Desk, waiver
from large_site_runs import make_runs
from vendor_site_runs import make_vendor_runs

from conformance.protocol.checks import Check
from conformance.render.site import page

collect_ignore_glob = ["test_*.py"]

FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --disable-dev-shm-usage"
)
REWARD = Check("grpo", "reward", "must", 1, "", "")
HOSTILE = '<script>window.taken = 1</script><img src=x onerror="window.taken = 1">' + "x" * 200


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Made-up platforms, with every kind of cell among them."""
    folder, now = tmp_path_factory.mktemp("site"), datetime.datetime.now(datetime.timezone.utc)
    entries = {x: {"name": x.title(), "device": x, "backend": "ccl"} for x in ("blue", "idle")}
    with pytest.MonkeyPatch.context() as patch, Desk.at(folder, patch) as desk:
        waivers = [waiver(SHOULD, versions={"torch": "<3"})]
        own = {"features": {"grpo": {"command": ["true"], "platforms": ["blue", "twin"]}}}
        own["edition"] = 1
        entries["twin"] = {"name": "Twin", "device": "twin", "backend": "ccl"}
        desk.matrix(entries, own, guide="https://example.org/acme", waivers=waivers)
        desk.make({MUST: FAIL}, driver="0.9")
        adapted = dataclasses.replace(PASS, properties={"adapters": "sdpa, flash"})
        desk.make({SHOULD: FAIL, "attention-mask/test_one": adapted}, started=now)
        failure = dataclasses.replace(FAIL, message=HOSTILE, details="Traceback: rank 1 found 3")
        results = {MUST: failure, "offload/test_one": LACKING, "device/test_edge": REFUSED}
        desk.make({**results, "numerics/test_one": CRASH}, "green", started=now, log="link flap")
        desk.make(platform="red", devices=1)
        desk.make(platform="cpu", started=now)
        desk.today(CHECKS)
        setup = {"toolkit": "8.3", "image": "lab/rl:1", "variables": {"TWIN_MODE": "fast"}}
        desk.make(platform="twin", model="Twin T1", features=["device"], started=now)
        curve = [round(step / 60 + step * 7 % 5 / 40, 3) for step in range(40)]
        baseline = [round(step / 45, 3) for step in range(40)]
        tracks = {"curve": str(curve), "baseline": str(baseline), "within": "0.1"}
        results = {REWARD.id: dataclasses.replace(FAIL, properties=tracks)}
        about = {"features": ["grpo"], "collected": [REWARD], "started": now}
        desk.make(results, "twin", model="Twin T2", **about, **setup)
        done = desk("table", "--format", "html", "--out", "site", "--expect", "blue")
    assert done.code == 0, done.err
    return folder / "site"


@pytest.fixture(scope="session")
def large_site(tmp_path_factory):
    """Hundreds of failures, as a site of several pages and as `single.html`."""
    folder = tmp_path_factory.mktemp("large")
    with pytest.MonkeyPatch.context() as patch, Desk.at(folder, patch) as desk:
        make_runs(desk, vendors=30)
        assert desk("table", "--format", "html", "--out", "site").code == 0
        (folder / "site/single.html").write_text(desk("table", "--format", "html").out)
    assert (folder / "site/platform-red.html").exists()
    return folder / "site"


@pytest.fixture(scope="session")
def vendor_site(tmp_path_factory):
    """A row for each kind of answer, as a site of several pages."""
    folder = tmp_path_factory.mktemp("vendors")
    with pytest.MonkeyPatch.context() as patch, Desk.at(folder, patch) as desk:
        make_vendor_runs(desk)
        patch.setattr(page, "FIRST_PAGE_LIMIT", 0)
        done = desk("table", "--format", "html", "--out", "site")
    assert (done.code, "left out" in done.err) == (2, True), done.err
    return folder / "site"


@pytest.fixture(scope="session")
def chromium(tmp_path_factory):
    from selenium import webdriver

    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    flags = [*FLAGS.split(), f"--user-data-dir={tmp_path_factory.mktemp('profile')}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--no-sandbox")
    for flag in flags:
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    # With the driver named, Selenium downloads none.
    service = webdriver.ChromeService(shutil.which("chromedriver"))
    with webdriver.Chrome(options, service) as driver:
        yield driver
