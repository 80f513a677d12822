# shellcheck shell=sh
# Sourced by the other scripts, which set $root to the top of the checkout.

venv="${root:?}/.venv"
python="$venv/bin/python"

is_new_enough() {
  "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
}

find_python() {
  for name in python3 python3.14 python3.13 python3.12 python3.11 python; do
    if is_new_enough "$name"; then
      echo "$name"
      return
    fi
  done
  echo "Siko Companion needs Python 3.11 or later, and none is on the PATH." >&2
  return 1
}

pip_install() {
  "$python" -m pip install --quiet --disable-pip-version-check "$@"
}

# Many times quicker than pip, for a file that pins uv anyway. It fails where only pip has been
# told of a mirror, since uv does not read pip's settings.
install_with_uv() {
  uv_pin=$(grep '^uv==' "$1") && pip_install "$uv_pin" &&
    "$python" -m uv pip install --quiet --python "$python" --requirements "$1"
}

# Makes .venv hold what the named requirements file pins. Quick, and offline, once it does.
install_requirements() {
  if is_new_enough "$python" && cmp -s "$root/$1" "$venv/$1"; then
    return
  fi
  echo "Installing $1 into .venv; this is needed only once." >&2
  if ! { is_new_enough "$python" && "$python" -m pip --version >/dev/null 2>&1; }; then
    system_python=$(find_python)
    if ! "$system_python" -m venv --clear "$venv"; then
      echo "Could not make .venv. On Debian or Ubuntu: sudo apt install python3-venv" >&2
      return 1
    fi
  fi
  install_with_uv "$root/$1" || pip_install --requirement "$root/$1"
  cp "$root/$1" "$venv/$1"
}

# Installs Debian packages, which only root can.
install_packages() {
  [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null &&
    apt-get -qq update &&
    DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "$@" >/dev/null
}
