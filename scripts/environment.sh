# Sourced by run and test: makes .venv, and installs the project when pyproject.toml has changed.
root=$(cd "$(dirname "$0")/.." && pwd)
venv="$root/.venv"

find_python() {
  for python in python3 python3.14 python3.13 python3.12 python3.11 python; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      return
    fi
  done
  echo "kidsgarbage needs Python 3.11 or later, and none was found." >&2
  exit 1
}

# install NAME [EXTRAS]
install() {
  if [ ! -x "$venv/bin/pip" ]; then
    find_python
    "$python" -m venv "$venv"
  fi
  if ! cmp -s "$root/pyproject.toml" "$venv/installed-$1"; then
    echo "Installing into .venv. This happens once." >&2
    "$venv/bin/pip" install --quiet --disable-pip-version-check --editable "$root${2:-}"
    cp "$root/pyproject.toml" "$venv/installed-$1"
  fi
}
