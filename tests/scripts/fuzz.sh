#!/usr/bin/env bash
# fuzz.sh [SECONDS]: runs each fuzz target for that long, with overflow checks on. Those of the core
# run twice: tuned for speed, with the short cuts, and for size, without them.
set -euo pipefail
# shellcheck source=tests/scripts/tools.sh
. "$(dirname "$0")/tools.sh"

seconds=${1:-60}
[[ $seconds =~ ^[1-9][0-9]*$ ]] || fail "expected the seconds for each target, from 1 up"
need_cargo_tool cargo-fuzz 0.13.2
cd "$root/fuzz"
folder=$(target_folder)
# A short run would spend most of its time in the optimiser.
[ "$seconds" -ge 60 ] || export CARGO_PROFILE_RELEASE_OPT_LEVEL=1

# cargo_fuzz VERB TUNING ARGUMENT...
cargo_fuzz() (
    # Sanitizers need a nightly compiler; with one, `cargo +nightly fuzz run c_interface` adds ASan.
    options=(--sanitizer none --debug-assertions --codegen-units 16 --target-dir "$folder/$2")
    if [ "$2" = size ]; then
        # Other flags mean building everything again, so it does without the reader, and borrows libFuzzer.
        options+=(--no-default-features --features libfuzzer)
        for library in "$folder"/speed/*/release/build/libfuzzer-sys-*/out/libfuzzer.a; do
            [ "$library" -ot "${CUSTOM_LIBFUZZER_PATH:-}" ] || export CUSTOM_LIBFUZZER_PATH=$library
        done
    fi
    RUSTFLAGS="${RUSTFLAGS:-} --cfg word_ladder_tuning=\"$2\"" cargo fuzz "$1" "${options[@]}" "${@:3}"
)

# fuzz TUNING TARGET
fuzz() {
    local log
    log=$(cargo_fuzz run "$1" "$2" -- -max_total_time="$seconds" -timeout=60 -len_control=0 -max_len=1024 \
        -entropic_scale_per_exec_time=1 2>&1) ||
        fail "$2, tuned for $1, failed:"$'\n'"$(grep -v '^#[0-9]' <<<"$log")"
    echo "$2, tuned for $1: $(grep '^Done' <<<"$log")"
}

export CARGO_TERM_QUIET=true
cargo_fuzz build speed
cargo_fuzz build size

export seconds folder
export -f cargo_fuzz fuzz fail
{
    cargo fuzz list | sed 's/^/speed /'
    cargo fuzz list | grep -vx reader | sed 's/^/size /'
} | xargs -P "$(nproc)" -L 1 bash -c 'fuzz "$@"' fuzz
