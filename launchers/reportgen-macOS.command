#!/usr/bin/env bash
# Double-click to open the page; the first time, it sets everything up. It also runs on Linux.
# Arguments go to `reportgen open`. REPORTGEN_HOME chooses where the environment is kept.
set -euo pipefail
source_folder=$(cd "$(dirname "$0")/.." && pwd)
home=${REPORTGEN_HOME:-$HOME/.reportgen}
export MAMBA_ROOT_PREFIX=$home/packages
PATH=$PATH:$home
mkdir -p "$home"

trap 'echo "安装没有完成。请检查网络后重新打开本文件；其他安装方法见 docs/install.md。" >&2' ERR
if ! command -v micromamba >/dev/null; then
    platform=$(uname -sm | sed 's/Darwin/osx/; s/Linux/linux/; s/x86_64/64/; s/ /-/')
    curl --fail --location --output "$home/download" \
        "https://github.com/mamba-org/micromamba-releases/releases/latest/download/micromamba-$platform"
    chmod +x "$home/download"
    mv "$home/download" "$home/micromamba"
fi

# The stamp is written last, so an interrupted install starts again.
needs=$(cat "$source_folder/environment.yml" "$source_folder/pyproject.toml")
if [[ $needs != "$(cat "$home/installed" 2>/dev/null)" ]]; then
    echo "正在安装 Python、Pango 和 reportgen。只有这一次需要联网，要等几分钟。"
    (cd "$source_folder" && micromamba create --yes --prefix "$home/env" --file environment.yml)
    echo "$needs" >"$home/installed"
fi
trap - ERR

if (($# == 0)); then
    mkdir -p "$HOME/Documents/reportgen"
    set -- "$HOME/Documents/reportgen"
fi
# The folder's own code runs, so a newer download needs no second install.
export PYTHONPATH=$source_folder
exec "$home/env/bin/python" -P -m reportgen open "$@"
