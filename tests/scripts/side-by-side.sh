#!/usr/bin/env bash
# side-by-side.sh PROGRAM LANE...: runs the lanes at once. A lane names parts, which run in turn as
# `PROGRAM PART`. Each part's output comes whole, with its time. The first lane should be the longest,
# since the others give way to it.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/scripts/tools.sh
. "$here/tools.sh"

[ $# -ge 2 ] || fail "expected a program and its lanes"
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# run_lane NICENESS PART...
run_lane() {
    local part TIMEFORMAT='%0R s, and of a core %0U s + %0S s in the system'
    for part in "${@:2}"; do
        { time nice -n "$1" "$program" "$part" </dev/null &>"$work/$part.log"; } 2>"$work/$part.time" ||
            echo "$part" >>"$work/failed"
        echo "== $part took $(cat "$work/$part.time")" | flock "$work" cat "$work/$part.log" -
    done
}

export program=$1 work
export -f run_lane
# Unlike jobs in the background, those of xargs end at a Ctrl-C.
{ echo "0 $2" && for lane in "${@:3}"; do echo "5 $lane"; done; } | xargs -P 0 -L 1 bash -c 'run_lane "$@"' lane
[ ! -e "$work/failed" ] || fail "these parts failed: $(xargs <"$work/failed")"
