name: verify-gadgets
description: Prove Minesweeper gadgets, and annotate the line and column where one breaks
inputs:
  paths:
    description: Gadget files, kit files and folders, apart by white space
    default: catalog
  time-limit:
    description: Seconds for each gadget or kit; past it the step fails as undecided
    default: "300"
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.11"
        update-environment: false
    - name: Prove the gadgets
      shell: bash
      # Inputs reach the script as variables, so that they are never read as shell code.
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        PATHS: ${{ inputs.paths }}
        TIME_LIMIT: ${{ inputs.time-limit }}
      run: |
        # -I keeps modules in the checked-out pull request off Python's path.
        "$PYTHON" -I -m venv "$RUNNER_TEMP/verify-gadgets"
        bin="$RUNNER_TEMP/verify-gadgets/bin"
        [ -d "$bin" ] || bin="$RUNNER_TEMP/verify-gadgets/Scripts"
        "$bin/python" -I -m pip install -q --disable-pip-version-check "${GITHUB_ACTION_PATH}[d4]"
        set -f
        "$bin/verify-gadgets" check --strict --format github --time-limit "$TIME_LIMIT" -- $PATHS
