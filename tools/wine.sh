#!/usr/bin/env bash
# Runs Windows' Python under Wine, in a clone of the last commit with CRLF line ends.
#
#   tools/wine.sh                      the tests
#   SCALE=150 tools/wine.sh main.py    any other arguments for Python, here at 150%
#
# Everything is kept outside the checkout, in WINE_FOLDER. It needs micromamba, and Debian's Wine.
# Two runs at once need a folder each. A window opens on DISPLAY. Wine 8 sometimes reports a page
# fault after the program has ended, in its own xinput1_4.dll.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
folder=${WINE_FOLDER:-${XDG_CACHE_HOME:-$HOME/.cache}/worm-race-wine}
python=3.13

command -v micromamba >/dev/null || { echo "$0: install micromamba first." >&2; exit 1; }
if ! command -v wine >/dev/null; then
  sudo=$([ "$(id -u)" = 0 ] || echo sudo)
  $sudo apt-get update -qq
  $sudo apt-get install -y -qq --no-install-recommends wine wine64
fi

mkdir -p "$folder"
cd "$folder"
export WINEPREFIX=$PWD/prefix WINEDEBUG=-all LANG=C.UTF-8
# numpy needs Microsoft's own ucrtbase. The rest would open dialogs or write to the desktop's menus.
export WINEDLLOVERRIDES='ucrtbase=n,b;winedbg.exe=d;mscoree=;mshtml=;winemenubuilder.exe=d'

if [ ! -e ready ]; then
  echo "== Setting up Wine and Python in $PWD" >&2
  rm -rf python prefix libraries.txt
  micromamba create -q -y -p "$PWD/python" --platform win-64 -c conda-forge "python=$python" >&2
  # Wine has neither CopyFile2 nor enough of WMI. A sitecustomize would not reach pip's builds.
  sed -i 's/hasattr(_winapi, "CopyFile2")/False/' python/Lib/shutil.py
  mv python/DLLs/_wmi.pyd python/DLLs/_wmi.off
  wineboot -i
  wine winecfg -v win10
  touch ready
fi

rm -rf clone
git clone -q -c core.autocrlf=true "$checkout" clone

# pip judges markers by this system, so Windows' own dependency, colorama, is named here.
libraries=$(python3 -c '
import tomllib
project = tomllib.load(open("clone/pyproject.toml", "rb"))["project"]
print(*project["dependencies"], *project["optional-dependencies"]["test"], "colorama", sep="\n")')
if [ "$libraries" != "$(cat libraries.txt 2>/dev/null)" ]; then
  python3 -m pip install -q --upgrade --target python/Lib/site-packages --platform win_amd64 \
    --python-version $python --only-binary=:all: -r /dev/stdin <<<"$libraries" >&2
  echo "$libraries" >libraries.txt
fi

WINEPATH="$(winepath -w python);$(winepath -w python/Library/bin)"
export WINEPATH
wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /f \
  /d $((96 * ${SCALE:-100} / 100)) >/dev/null
wineserver --wait # a new scale is read only when Wine starts

[ $# -gt 0 ] || set -- -m pytest -n 0
cd clone
wine ../python/python.exe "$@" </dev/null 2>&1 | cat # Python can write to a pipe here, not to a file
