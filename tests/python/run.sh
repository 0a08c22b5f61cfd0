#!/bin/sh
# Installs the package from SOURCE, a folder or a git URL, into a fresh environment, and runs these
# tests and the Python promises outside the checkout. Further arguments go to pip. Without the
# tools, it skips them.
# Usage: run.sh TOOL_FOLDER SOURCE [PIP_OPTION...]
set -eu
tests=$(cd "$(dirname "$0")" && pwd)
PATH=$(cd "$1" && pwd):$PATH
shift

missing=
for module in pip venv scikit_build_core nanobind numpy pandas pytest; do
  python3 -c "import $module" 2>/dev/null || missing="$missing $module"
done
if [ -n "$missing" ]; then
  echo "Skipped the Python tests: python3 lacks$missing. .ci/python installs them and runs those."
  exit 0
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
python3 -m venv --system-site-packages --without-pip "$scratch/environment"
python=$scratch/environment/bin/python
"$python" -m pip install --no-build-isolation --no-index --no-deps --ignore-installed "$@"
cd "$scratch"
"$python" -B -m pytest --quiet -p no:cacheprovider "$tests" "$tests"/../promises/release-*/python_*.py
