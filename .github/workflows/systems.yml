name: Test and bundle

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  system:
    strategy:
      fail-fast: false
      matrix:
        # A bundle may need a Linux as new as the one that made it, so this is the oldest runner.
        system: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - name: Keep the line ends of the files that tests compare
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: |
          . scripts/environment.sh
          install_system_packages "${qt_packages[@]}"
      - name: Install the locked packages
        id: install
        run: |
          python -m pip install uv
          uv sync --locked --group bundle --python python
      - name: Test
        run: uv run --no-sync pytest -q -rs --numprocesses auto
      - name: Bundle
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        id: bundle
        run: uv run --no-sync python -m scripts.bundling
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() && steps.bundle.outcome == 'success' }}
        with:
          name: Puzzlescope-${{ runner.os }}
          path: dist/Puzzlescope-*
          if-no-files-found: error
          compression-level: 0
