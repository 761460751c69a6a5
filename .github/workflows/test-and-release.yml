# Tests on Linux, macOS and Windows. On a tag it also builds the files of a release, and keeps them
# as the run's artifacts. It publishes nothing.
name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.x"
      - run: cargo test --locked
      - run: python -m pip install --upgrade pip
      - run: python -m pip install . --group test
      - run: python -m pytest

  release:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, parts: crate playground python }
          - { os: ubuntu-24.04-arm, parts: python }
          - { os: macos-latest, parts: python }
          - { os: macos-15-intel, parts: python }
          - { os: windows-latest, parts: python }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.x"
      - if: contains(matrix.parts, 'playground')
        run: rustup target add wasm32-unknown-unknown
      - run: python -m pip install --upgrade pip
      - run: python -m pip install --group release --group test
      - run: python scripts/release.py dist --tag "$GITHUB_REF_NAME" --only ${{ matrix.parts }}
      - run: python -m pip install dist/*.whl
      - run: python -m pytest
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: dist
          if-no-files-found: error
