# A reusable workflow: plan the jobs, run them on self-hosted runners, and report.
# rl-conformance's docs/ci.md explains it.
name: Platforms

on:
  workflow_call:
    inputs:
      harness:
        description: The repository of rl-conformance, as OWNER/NAME.
        type: string
        required: true
      harness-ref:
        description: Its commit.
        type: string
        required: true
      platforms:
        description: The platforms that have a runner, as npu,metax. Empty runs none.
        type: string
        required: true
      only:
        description: Some of those. Empty runs them all.
        type: string
        default: ""
      tier:
        description: smoke, standard or full. By default smoke for a pull request, else standard.
        type: string
        default: ""
      shards:
        description: Split each platform and stack into so many jobs.
        type: number
        default: 1
      setup:
        description: Shell commands to run on the hardware first, as pip install -e .
        type: string
        default: ""
      arguments:
        description: More arguments for `conformance run`, as --feature collective.
        type: string
        default: ""
    secrets:
      # It is in no environment, since a caller cannot pass on an environment's secret.
      harness-token:
        description: Reads the harness's repository, if that is private.
        required: false
    outputs:
      platforms:
        description: Those that were planned.
        value: ${{ jobs.plan.outputs.platforms }}
      complete:
        description: true if those are all that have a runner.
        value: ${{ jobs.plan.outputs.complete }}
      verified:
        description: The number of runs in the artifact verified-ATTEMPT.
        value: ${{ jobs.report.outputs.verified }}
      site:
        description: true if there is an artifact site-ATTEMPT for Pages.
        value: ${{ jobs.report.outputs.site }}
      attempt:
        description: The ATTEMPT in those names.
        value: ${{ jobs.report.outputs.attempt }}

permissions: {}

env:
  HARNESS: .rl-conformance/.github/harness.py

# A job's container would otherwise get sh.
defaults:
  run:
    shell: bash

jobs:
  plan:
    name: plan
    # Only events that need write access. The other jobs depend on this one.
    if: >-
      contains(fromJSON('["schedule", "workflow_dispatch", "push"]'), github.event_name)
      || (github.event_name == 'pull_request'
      && github.event.pull_request.head.repo.full_name == github.repository)
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: read
    outputs:
      matrix: ${{ steps.plan.outputs.matrix }}
      platforms: ${{ steps.plan.outputs.platforms }}
      complete: ${{ steps.plan.outputs.complete }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - if: inputs.harness == ''
        run: |
          echo "::error::Set the repository variable CONFORMANCE_HARNESS to OWNER/rl-conformance."
          exit 1
      - name: Fetch the harness
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ inputs.harness }}
          ref: ${{ inputs.harness-ref }}
          token: ${{ secrets.harness-token || github.token }} # zizmor: ignore[secrets-outside-env]
          path: .rl-conformance
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.11"
      - id: plan
        run: python "$HARNESS" ci-matrix --enabled="$ENABLED" --only="$ONLY" --shards="$SHARDS"
        env:
          ENABLED: ${{ inputs.platforms }}
          ONLY: ${{ inputs.only }}
          SHARDS: ${{ inputs.shards }}

  # It uses no local action, which the container hooks of Kubernetes runners may not find.
  hardware:
    name: ${{ matrix.platform }} ${{ matrix.stack }} ${{ matrix.shard }}
    needs: plan
    # GitHub takes an empty matrix for an error.
    if: needs.plan.outputs.platforms != ''
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.matrix) }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container || '' }} # zizmor: ignore[unpinned-images] the matrix names it
    timeout-minutes: 360
    concurrency:
      group: devices-${{ matrix.pool }}
      # Otherwise a third job would cancel the second, which is waiting.
      queue: max
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Fetch the harness
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ inputs.harness }}
          ref: ${{ inputs.harness-ref }}
          token: ${{ secrets.harness-token || github.token }} # zizmor: ignore[secrets-outside-env]
          path: .rl-conformance
          persist-credentials: false
      - name: Set up
        if: inputs.setup != ''
        run: bash -eo pipefail -c "$SETUP"
        env:
          SETUP: ${{ inputs.setup }}
      # exec lets a cancelled job's signal reach the harness, which then ends its ranks.
      - id: run
        name: Run the checks
        run: >-
          exec "${CONFORMANCE_HOST_PYTHON:-python3}" "$HARNESS" run "$PLATFORM" --require-hardware
          --out=conformance-runs --python="${TARGET:-auto}" --tier="$TIER"
          ${STACK:+"--stack=$STACK"} ${SHARD:+"--shard=$SHARD"}
        env:
          PLATFORM: ${{ matrix.platform }}
          STACK: ${{ matrix.stack }}
          SHARD: ${{ matrix.shard }}
          TARGET: ${{ matrix.python }}
          TIER: ${{ inputs.tier || (github.event_name == 'pull_request' && 'smoke' || 'standard') }}
          CONFORMANCE_ARGUMENTS: ${{ inputs.arguments }}
      # Also after a time-out. The workspace has one path for steps and for actions in a container.
      - name: Keep the evidence
        if: ${{ always() && steps.run.outcome != 'skipped' }}
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: conformance-${{ matrix.platform }}-${{ strategy.job-index }}-${{ github.run_attempt }}
          path: conformance-runs
          if-no-files-found: error

  report:
    name: report
    needs: [plan, hardware]
    if: ${{ !cancelled() && needs.plan.result == 'success' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    # It reads what the runners sent, and so can neither sign nor deploy.
    permissions:
      contents: read
    outputs:
      verified: ${{ steps.report.outputs.verified }}
      site: ${{ steps.report.outputs.site }}
      attempt: ${{ github.run_attempt }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Fetch the harness
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ inputs.harness }}
          ref: ${{ inputs.harness-ref }}
          token: ${{ secrets.harness-token || github.token }} # zizmor: ignore[secrets-outside-env]
          path: .rl-conformance
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.11"
      # Those of every attempt. After "Re-run all jobs" the earlier ones are gone: the next step
      # then fails, and offers no run for signing and no site.
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: conformance-*
          path: ${{ runner.temp }}/runs
      - id: report
        name: Verify, annotate, summarize and write the site
        if: ${{ !cancelled() }}
        run: >-
          python "$HARNESS" ci-report "$RUNNER_TEMP/runs" --expect="$EXPECTED" --all-shards
          --published=reports/published --verified="$RUNNER_TEMP/verified"
          --site="$RUNNER_TEMP/site"
        env:
          EXPECTED: ${{ needs.plan.outputs.platforms }}
      - name: Merge the JUnit reports
        if: ${{ !cancelled() && steps.report.outputs.verified > 0 }}
        run: >-
          python "$HARNESS" table "$RUNNER_TEMP/verified" --format=junit
          >"$RUNNER_TEMP/site/junit.xml"
      - if: ${{ !cancelled() && steps.report.outputs.verified > 0 }}
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: verified-${{ github.run_attempt }}
          path: ${{ runner.temp }}/verified
          if-no-files-found: error
      - if: ${{ !cancelled() && steps.report.outputs.site == 'true' }}
        uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          name: site-${{ github.run_attempt }}
          path: ${{ runner.temp }}/site
