# Runs on self-hosted machines, so no trigger here may be one that a fork can pull.
# The repository variable CONFORMANCE_PLATFORMS enables platforms; see docs/ci.md.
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
  platforms:
    name: platforms
    permissions:
      contents: read
    uses: ./.github/workflows/platforms.yml
    with:
      harness: ${{ github.repository }}
      harness-ref: ${{ github.sha }}
      platforms: ${{ vars.CONFORMANCE_PLATFORMS }}
      only: ${{ inputs.platforms }}

  attest:
    name: attest
    needs: platforms
    if: ${{ !cancelled() && needs.platforms.outputs.verified > 0 && vars.CONFORMANCE_ATTEST != 'false' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      id-token: write # to get the signing certificate
      attestations: write # to store the attestation
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: verified-${{ needs.platforms.outputs.attempt }}
          path: verified
      # run.json holds the digests of the run's other files.
      - uses: actions/attest@1e69f48acb82d1966a394da916b4c1698aa569d6 # v4.2.2
        with:
          subject-path: verified/*/*/run.json

  publish:
    name: publish
    needs: platforms
    # A run of some platforms, or of a branch, must not replace the whole table.
    if: >-
      !cancelled() && needs.platforms.outputs.site == 'true'
      && needs.platforms.outputs.platforms != '' && needs.platforms.outputs.complete == 'true'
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
          artifact_name: site-${{ needs.platforms.outputs.attempt }}
