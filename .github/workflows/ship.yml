name: Test and bundle

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Run every check, with a virtual screen and Tiled
        if: runner.os == 'Linux'
        run: sudo env "PATH=$PATH" .ci/run
      - name: Run the tests
        if: runner.os != 'Linux'
        run: |
          python -m pip install ".[dev]"
          python -m pytest -n auto

  bundle:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle needs a glibc at least as new as its builder's, so this is the oldest
        # runner that is not being retired.
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install the game, and try it
        run: |
          python -m pip install ".[bundle]"
          python -m tools.trial_run monorail
      - name: Build the bundle, and try it
        run: python -m tools.bundle
      - uses: actions/upload-artifact@v6
        with:
          name: monorail-${{ runner.os }}
          path: |
            dist/*.zip
            dist/*.tar.gz
          if-no-files-found: error
