#!/bin/sh
# Runs the SQL tests and the recipes on the WebAssembly build in $WASM_MODULE. Run it by `make test-web`.
set -eu
# Any other dot command needs the real shell.
needs_shell() { grep '^\.' "$1" | grep -Eqv '^\.(headers|print)'; }

tests=
for file in tests/sql/*.sql sql/*.sql; do
  if needs_shell "$file"; then echo "skip  $file"; else tests="$tests $file"; fi
done
# shellcheck disable=SC2086 # a list of paths
SQLITE3="node $PWD/tests/web/shell.mjs $(cd "$WASM_MODULE" && pwd)" tests/run.sh $tests
