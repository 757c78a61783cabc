#!/usr/bin/env bash
# step-growth.sh BINARY: holds the instructions for ten times the steps to 12 times as many.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/scripts/tools.sh
. "$here/tools.sh"
binary=$1 valgrind=valgrind
if ! command -v valgrind >/dev/null; then
    unpack_debian valgrind
    valgrind=$debian_prefix/usr/bin/valgrind
    export VALGRIND_LIB=$debian_prefix/usr/libexec/valgrind
fi
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# instructions STEPS
instructions() {
    "$here/chain.sh" "$1" >"$work/list"
    "$valgrind" --quiet --tool=cachegrind --cache-sim=no --cachegrind-out-file="$work/counts" \
        "$binary" solve "$(head -n 1 "$work/list")" "$(tail -n 1 "$work/list")" -d "$work/list" \
        >"$work/ladder" 2>"$work/log" || fail "the solve failed: $(cat "$work/log")"
    [ "$(wc -w <"$work/ladder")" = $(($1 + 1)) ] || fail "the ladder does not have $1 steps"
    awk '$1 == "summary:" { print $2 }' "$work/counts"
}

short=$(instructions 70000)
long=$(instructions 700000)
echo "70,000 steps take $short instructions, and 700,000 take $long"
[ "$long" -le $((12 * short)) ] || fail "that is more than 12 times as many"
