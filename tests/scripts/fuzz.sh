#!/usr/bin/env bash
# fuzz.sh SECONDS: runs each fuzz target for that long, with overflow checks on.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/scripts/tools.sh
. "$here/tools.sh"

[[ ${1:-} =~ ^[1-9][0-9]*$ ]] || fail "expected the seconds for each target, from 1 up"
seconds=$1
need_cargo_tool cargo-fuzz 0.13.2
cd "$here/../../fuzz"
# Sanitizers need a nightly compiler; with one, `cargo +nightly fuzz run c_interface` adds ASan.
options=(--sanitizer none --debug-assertions --codegen-units 16)
cargo fuzz build "${options[@]}"
targets=$(cargo fuzz list)
for target in $targets; do
    log=$(cargo fuzz run "${options[@]}" "$target" -- -max_total_time="$seconds" -timeout=60 -len_control=0 -max_len=1024 2>&1) ||
        fail "$target found a fault:"$'\n'"$(tail -n 60 <<<"$log")"
    echo "$target: $(grep '^Done' <<<"$log")"
done
