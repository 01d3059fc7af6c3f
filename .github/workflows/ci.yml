# Hosted runners only: this workflow runs the code of pull requests.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions: {}

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  # Optional: an index with CPU builds of torch saves gigabytes.
  PIP_EXTRA_INDEX_URL: ${{ vars.TORCH_INDEX_URL }}

jobs:
  nox:
    name: ${{ matrix.session }}
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        session: [tests, slow-tests, lint, selftest]
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.11"
      - run: python -m pip install .
      - run: nox -s "$SESSION"
        env:
          SESSION: ${{ matrix.session }}

  conformance:
    name: conformance-${{ matrix.platform }}
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        platform: [cpu, sim, sim-strict]
    env:
      PLATFORM: ${{ matrix.platform }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.11"
      - run: python -m pip install .
      - run: nox -s "conformance-$PLATFORM" -- --require-hardware
      - if: ${{ !cancelled() }}
        run: python -m conformance ci-report reports/local --expect="$PLATFORM"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: conformance-${{ matrix.platform }}-${{ github.run_attempt }}
          path: reports/local
          if-no-files-found: error

  evidence:
    name: published evidence
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.11"
      - if: hashFiles('reports/published/**/run.json') != ''
        run: python .github/harness.py verify reports/published
      - run: python .github/harness.py table --update README.md --check

  script:
    name: ${{ matrix.script }}
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        script: [containers, workflows]
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.11"
      - run: python -m pip install .
      - run: sudo --preserve-env=PIP_EXTRA_INDEX_URL env "PATH=$PATH" ".ci/$SCRIPT"
        env:
          SCRIPT: ${{ matrix.script }}
