#!/bin/sh
# Usage: check_fresh.sh BUILD_FOLDER CHECKOUT [--unsampled]
# With --unsampled it leaves out the tables that sample, and the page, which takes them in.
set -eu
build=$(cd "$1" && pwd)
checkout=$(cd "$2" && pwd)
shift 2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

require_fresh() {
  cmp "$1" "$checkout/tables/$(basename "$1")" && return
  echo "tables/ is stale: run 'cmake --build build --target tables' and commit the result" >&2
  exit 1
}

"$build/riffle_publish" "$checkout/src/publish" "$scratch/tables" "$@"
for file in "$scratch"/tables/*; do require_fresh "$file"; done
[ $# -eq 0 ] || exit 0

# Nothing else is stored.
diff -rq "$checkout/tables" "$scratch/tables"

# The commands in the README make the same files through the tool itself. Those that name an effort
# are slow, and have just been run once.
mkdir "$scratch/by-command"
cd "$scratch/by-command"
grep '^riffle ' "$checkout/tables/README.md" | grep -v -e --effort | PATH="$build:$PATH" sh -e
for file in *.csv; do require_fresh "$file"; done
