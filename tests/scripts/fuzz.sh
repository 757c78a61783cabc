#!/usr/bin/env bash
# fuzz.sh SECONDS: runs each fuzz target for that long, with overflow checks on, and then three
# of them again on the core as firmware has it, tuned for size.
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

# fuzz TUNING TARGET...
fuzz() {
    local target log folder
    folder=$(target_folder)/$1
    for target in "${@:2}"; do
        log=$(RUSTFLAGS="${RUSTFLAGS:-} --cfg word_ladder_tuning=\"$1\"" \
            cargo fuzz run "${options[@]}" --target-dir "$folder" "$target" -- \
            -max_total_time="$seconds" -timeout=60 -len_control=0 -max_len=1024 2>&1) ||
            fail "$target, tuned for $1, failed:"$'\n'"$(grep -v '^#[0-9]' <<<"$log")"
        echo "$target, tuned for $1: $(grep '^Done' <<<"$log")"
    done
}

targets=$(cargo fuzz list)
# shellcheck disable=SC2086 # One name a word.
fuzz speed $targets
fuzz size search image game
