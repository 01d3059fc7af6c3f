name: RL conformance
description: Check that an accelerator supports RL training, and keep the evidence as an artifact.

inputs:
  platform:
    description: An entry of the matrix, as npu.
    required: true
  stack:
    description: One of the entry's stacks. By default each of them in turn.
    default: ""
  matrix:
    description: The matrix file. By default ./matrix.yaml, else the action's own.
    default: ""
  python:
    description: The interpreter that has torch. With auto it is looked for, and else the vendor's container is used.
    default: auto
  image:
    description: Run in a container of this image.
    default: ""
  arguments:
    description: More arguments for `conformance run`, as --feature collective --devices 0,1.
    default: ""
  artifact:
    description: The artifact's name, unique in the workflow run. By default conformance-PLATFORM-ATTEMPT, with any stack after a plus sign.
    default: ""

outputs:
  reports:
    description: The folder that holds the run.
    value: ${{ steps.folder.outputs.path }}

runs:
  using: composite
  steps:
    - id: folder
      name: Make a folder for the run
      shell: bash
      run: echo "path=$(mktemp -d "$RUNNER_TEMP/conformance-runs.XXXXXX")" >>"$GITHUB_OUTPUT"

    # exec lets a cancelled job's signal reach the harness, which then ends its ranks.
    - name: Run the checks
      shell: bash
      env:
        PLATFORM: ${{ inputs.platform }}
        MATRIX: ${{ inputs.matrix }}
        STACK: ${{ inputs.stack }}
        TARGET: ${{ inputs.python }}
        IMAGE: ${{ inputs.image }}
        CONFORMANCE_ARGUMENTS: ${{ inputs.arguments }}
        OUT: ${{ steps.folder.outputs.path }}
      run: >-
        exec "${CONFORMANCE_HOST_PYTHON:-python3}" "$GITHUB_ACTION_PATH/.github/harness.py"
        run "$PLATFORM" --require-hardware --out="$OUT" --python="${TARGET:-auto}"
        ${MATRIX:+"--matrix=$MATRIX"} ${IMAGE:+"--image=$IMAGE"} ${STACK:+"--stack=$STACK"}

    # Running the job again does not take its failure back. The next upload carries these on.
    - name: Fetch the runs of earlier attempts
      if: ${{ !cancelled() && github.run_attempt != '1' }}
      uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
      with:
        pattern: ${{ inputs.artifact || format('conformance-{0}{1}{2}-[0-9]*', inputs.platform, inputs.stack && '+' || '', inputs.stack) }}
        path: ${{ steps.folder.outputs.path }}/earlier
        merge-multiple: true

    - name: Annotate and summarize
      if: ${{ !cancelled() }}
      shell: bash
      env:
        PLATFORM: ${{ inputs.platform }}
        MATRIX: ${{ inputs.matrix }}
        STACK: ${{ inputs.stack }}
        OUT: ${{ steps.folder.outputs.path }}
      run: >-
        exec "${CONFORMANCE_HOST_PYTHON:-python3}" "$GITHUB_ACTION_PATH/.github/harness.py"
        ci-report "$OUT" --expect="$PLATFORM" ${MATRIX:+"--matrix=$MATRIX"}
        ${STACK:+"--stack=$STACK"}

    # Also after a time-out: the run's folder is whole from its first moment.
    - name: Keep the evidence
      if: ${{ always() && steps.folder.outputs.path != '' }}
      uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
      with:
        name: ${{ inputs.artifact || format('conformance-{0}{1}{2}-{3}', inputs.platform, inputs.stack && '+' || '', inputs.stack, github.run_attempt) }}
        path: ${{ steps.folder.outputs.path }}
        if-no-files-found: error
