#!/usr/bin/env bash
# Installs what is missing: Debian or Ubuntu packages, then .venv with the project.
# A first argument --dev adds the development tools; others are further Debian packages. PYTHON chooses the interpreter.
set -euo pipefail
cd "$(dirname "$0")/.."

project=. stamp=.venv/installed.toml
if [[ ${1:-} == --dev ]]; then
    project='.[dev]' stamp=.venv/installed-dev.toml
    set -- poppler-utils "${@:2}"
fi

python=${PYTHON:-python3}
if [[ -x .venv/bin/python ]]; then
    python=.venv/bin/python
fi
if ! "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
    echo "需要 Python 3.11 或更高版本。可用环境变量指定，如 PYTHON=python3.12。" >&2
    exit 1
fi

install_system_packages() {
    local wanted=(libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 "$@") missing=() sudo=()
    if ! "$python" -c 'import ensurepip' 2>/dev/null; then
        wanted+=("$("$python" -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])')")
    fi
    for package in "${wanted[@]}"; do
        if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    if ((EUID != 0)); then
        sudo=(sudo)
    fi
    echo "正在安装系统软件包：${missing[*]}" >&2
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

if command -v apt-get >/dev/null; then
    install_system_packages "$@"
else
    echo "本机不是 Debian 或 Ubuntu，系统软件包请照 docs/install.md 自行安装。" >&2
fi

# The stamp is written last, so an interrupted install starts again.
if ! cmp -s pyproject.toml "$stamp"; then
    echo "正在把 Python 依赖安装到 .venv，第一次需要几分钟。" >&2
    if [[ ! -x .venv/bin/pip ]]; then
        "${PYTHON:-python3}" -m venv .venv
    fi
    .venv/bin/python -m pip install --quiet --disable-pip-version-check --editable "$project"
    cp pyproject.toml "$stamp"
fi
