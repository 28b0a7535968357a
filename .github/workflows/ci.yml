name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # pip clones this checkout when it installs from the git URL
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: pyproject.toml
      - run: bash .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: gallery-${{ matrix.python }}
          path: gallery
          if-no-files-found: error
