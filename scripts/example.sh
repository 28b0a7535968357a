#!/usr/bin/env bash
# Installs the program, without the development tools, and builds an example report. Arguments go to `reportgen build`.
set -euo pipefail
cd "$(dirname "$0")/.."

bash scripts/setup.sh
exec .venv/bin/reportgen build examples/steam/report.yaml "$@"
