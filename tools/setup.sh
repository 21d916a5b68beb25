# Sourced by ./play and ./check: installs whatever is missing. With nothing missing it needs no network.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
UV_VERSION=0.14.0
PLAY_PACKAGES=(
  ca-certificates python3-pip python3-dev gcc libc6-dev pkg-config libsdl2-mixer-dev libsdl2-image-dev
  libgstreamer1.0-dev gstreamer1.0-plugins-base gstreamer1.0-plugins-good libgl1-mesa-dri libmtdev1 xclip
)
CHECK_PACKAGES=(xvfb xauth xdotool gcc-avr avr-libc libsimavr-dev libelf-dev arduino-core-avr avrdude)

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

install_system_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    command -v gcc >/dev/null && pkg-config --exists SDL2_mixer SDL2_image gstreamer-1.0 2>/dev/null && return
    fail "Liftoff sets itself up only on Debian, Ubuntu and Raspberry Pi OS." \
      "On another Linux, install its equivalents of these packages and run this again:" "  $*"
  fi
  local missing=() package as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Abbrev}' "$package" 2>/dev/null) == *[ih]i\ * ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  local by_hand="  apt-get install --no-install-recommends ${missing[*]}"
  if ((EUID != 0)); then
    command -v sudo >/dev/null || fail "Some packages are missing, and there is no sudo. As root, run:" "$by_hand"
    as_root=(sudo)
  fi
  echo "Installing these packages${as_root:+ with sudo}: ${missing[*]}"
  "${as_root[@]}" apt-get update -qq || echo "The package lists could not all be updated; trying those at hand."
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" ||
    fail "The packages could not be installed. Check the network, or as root run:" "$by_hand"
}

install_python_packages() {
  local uv=$ROOT/.tools/bin/uv
  if [[ $("$uv" --version 2>/dev/null) != "uv $UV_VERSION"* ]]; then
    echo "Installing uv into .tools"
    PIP_ROOT_USER_ACTION=ignore python3 -m pip install --quiet --upgrade --target "$ROOT/.tools" "uv==$UV_VERSION" ||
      fail "uv could not be installed. It needs python3 with pip, and the network."
  fi
  echo "Installing Python 3.11 packages into .venv (the first time, this compiles for a minute or so)"
  env -u VIRTUAL_ENV UV_PROJECT_ENVIRONMENT="$ROOT/.venv" "$uv" sync --quiet --inexact --compile-bytecode \
    --project "$ROOT" --python 3.11 --extra test ||
    fail "The Python packages could not be installed: see the message above."
}

# set_up PACKAGE...
set_up() {
  [[ $(uname -s) == Linux ]] || fail "Liftoff has been tried only on Linux. See docs/install.md for what it needs."
  install_system_packages "$@"
  local stamp=$ROOT/.venv/liftoff-stamp wanted
  wanted="$ROOT $(cat "$ROOT/setup.cfg" "$ROOT/pyproject.toml" | cksum)"
  if [[ ! -x $ROOT/.venv/bin/python || $(cat "$stamp" 2>/dev/null) != "$wanted" ]]; then
    install_python_packages
    echo "$wanted" >"$stamp"
  fi
}
