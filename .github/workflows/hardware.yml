# Runs on self-hosted machines, so no trigger here may be one that a fork can pull.
# The repository variable CONFORMANCE_PLATFORMS enables platforms; see docs/runners.md.
name: Hardware

on:
  schedule:
    - cron: "23 18 * * *"
  workflow_dispatch:
    inputs:
      platforms:
        description: Some of the enabled platforms, as npu,metax. Empty runs them all.
        type: string
        default: ""

permissions: {}

jobs:
  plan:
    name: plan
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
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.11"
      - id: plan
        run: python .github/harness.py ci-matrix --enabled="$ENABLED" --only="$ONLY"
        env:
          ENABLED: ${{ vars.CONFORMANCE_PLATFORMS }}
          ONLY: ${{ inputs.platforms }}

  hardware:
    name: ${{ matrix.platform }}${{ matrix.stack && ' ' || '' }}${{ matrix.stack }}
    needs: plan
    # GitHub takes an empty matrix for an error.
    if: needs.plan.outputs.platforms != ''
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.matrix) }}
    runs-on: ${{ matrix.runner }}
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
      - uses: ./
        with:
          platform: ${{ matrix.platform }}
          stack: ${{ matrix.stack }}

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
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.11"
      # Those of every attempt: running a job again does not take its failure back.
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: conformance-*
          path: ${{ runner.temp }}/runs
      - id: report
        name: Verify, annotate, summarize and write the site
        if: ${{ !cancelled() }}
        run: >-
          python .github/harness.py ci-report "$RUNNER_TEMP/runs" --expect="$EXPECTED"
          --published=reports/published --verified="$RUNNER_TEMP/verified" --site="$RUNNER_TEMP/site"
        env:
          EXPECTED: ${{ needs.plan.outputs.platforms }}
      - name: Merge the JUnit reports
        if: ${{ !cancelled() && steps.report.outputs.verified > 0 }}
        run: >-
          python .github/harness.py table "$RUNNER_TEMP/verified" --format=junit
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

  attest:
    name: attest
    needs: report
    if: ${{ !cancelled() && needs.report.outputs.verified > 0 && vars.CONFORMANCE_ATTEST != 'false' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      id-token: write # to get the signing certificate
      attestations: write # to store the attestation
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: verified-${{ needs.report.outputs.attempt }}
          path: verified
      # run.json holds the digests of the run's other files.
      - uses: actions/attest@1e69f48acb82d1966a394da916b4c1698aa569d6 # v4.2.2
        with:
          subject-path: verified/*/*/run.json

  publish:
    name: publish
    needs: [plan, report]
    # A run of some platforms, or of a branch, must not replace the whole table.
    if: >-
      !cancelled() && needs.report.outputs.site == 'true'
      && needs.plan.outputs.platforms != '' && needs.plan.outputs.complete == 'true'
      && (github.event_name == 'schedule' || github.ref_name == github.event.repository.default_branch)
      && vars.CONFORMANCE_PAGES != 'false'
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    concurrency:
      group: pages
    permissions:
      pages: write # to deploy
      id-token: write # to show Pages where the deployment comes from
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@cd2ce8fcbc39b97be8ca5fce6e763baed58fa128 # v5.0.0
        with:
          artifact_name: site-${{ needs.report.outputs.attempt }}
