#!/usr/bin/env bash
# Installs as users do, from a wheel and from a git URL, and uses it outside the checkout.
# The git URL gives the last commit, without uncommitted changes.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
unset PYTHONPATH
export PIP_QUIET=1 PIP_DISABLE_PIP_VERSION_CHECK=1

build_outside() {
    cp -R "$checkout/examples/steam" "$1"
    rm -rf "$1/output"
    venv/bin/reportgen build "$1/report.yaml"
    for suffix in html pdf docx json review.html; do
        test -s "$1/output/report.$suffix"
    done
}

# Without the development tools, so that an undeclared dependency shows.
"$checkout/.venv/bin/python" -m venv venv
venv/bin/pip wheel --no-deps --wheel-dir dist "$checkout"
venv/bin/pip install dist/*.whl
build_outside from-wheel
venv/bin/python "$checkout/scripts/check_page.py"

venv/bin/pip uninstall --yes reportgen
venv/bin/pip install "git+file://${checkout// /%20}"
build_outside from-git
