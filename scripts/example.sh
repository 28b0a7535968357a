#!/usr/bin/env bash
# Sets everything up and builds an example report. Arguments go to `reportgen build`.
set -euo pipefail
cd "$(dirname "$0")/.."

bash scripts/setup.sh
exec .venv/bin/reportgen build examples/steam/report.yaml "$@"
