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

  # Installs as users do, by the launcher and environment.yml, builds a PDF with conda-forge's Pango, and uses the page.
  launcher:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    env:
      REPORTGEN_HOME: ${{ github.workspace }}/.launcher
    steps:
      - uses: actions/checkout@v6
      - if: runner.os != 'Windows'
        run: |
          launchers/reportgen-macOS.command --help
          .launcher/env/bin/reportgen build examples/steam/report.yaml
          .launcher/env/bin/python scripts/check_page.py
      - if: runner.os == 'Windows'
        shell: cmd
        run: |
          set "REPORTGEN_HOME=%CD%\.launcher"
          call launchers\reportgen-Windows.bat --help || exit /b 1
          set "WEASYPRINT_DLL_DIRECTORIES=%REPORTGEN_HOME%\env\Library\bin"
          .launcher\env\Scripts\reportgen build examples\steam\report.yaml || exit /b 1
          .launcher\env\python.exe scripts\check_page.py
      - uses: actions/upload-artifact@v7
        with:
          name: report-${{ matrix.os }}
          path: examples/steam/output
          if-no-files-found: error
