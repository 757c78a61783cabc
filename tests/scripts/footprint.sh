#!/usr/bin/env bash
# footprint.sh [LIST LENGTH PAIRS]: measures RAM, code and instructions on an emulated micro:bit.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/scripts/tools.sh
. "$here/tools.sh"

if [ $# = 3 ]; then
    WORKLOAD_LIST=$(realpath -e "$1") WORKLOAD_LENGTH=$2 WORKLOAD_PAIRS=$(realpath -e "$3")
    export WORKLOAD_LIST WORKLOAD_LENGTH WORKLOAD_PAIRS
elif [ $# != 0 ]; then
    fail "expected LIST LENGTH PAIRS, or nothing"
fi
need_board_tools thumbv6m-none-eabi
cd "$here/../firmware"

# measure [CARGO OPTION...]: prints lines of the form "WHAT NUMBER [JOB]".
measure() {
    cargo run --quiet --locked --release --features microbit --bin measure_queries "$@" &&
        cargo run --quiet --locked --release --features microbit --bin measure_slices "$@"
}

flash_bytes() {
    cargo build --quiet --locked --release --features microbit --bin "$1" &&
        size -A "$(target_folder)/thumbv6m-none-eabi/release/$1" |
        awk '$1 == ".text" || $1 == ".rodata" { sum += $2 } END { print sum }'
}

numbers() { awk -v what="$1" '$1 == what { print $2 }' | sort -n; }
largest() { numbers "$1" | tail -n 1; }
median() { numbers "$1" | awk '{ all[NR] = $1 } END { print all[int(NR / 2) + 1] }'; }

compact=$(measure) || fail "the compact run failed: $(tail -n 3 <<<"$compact")"
indexed=$(measure --features indexed) || fail "the indexed run failed: $(tail -n 3 <<<"$indexed")"
both=$compact$'\n'$indexed
with_query=$(flash_bytes size_query)
without=$(flash_bytes size_empty)

echo "Cortex-M0 at opt-level s; instructions under emulation, not cycles on a board"
awk '$1 == "slice" && $2 > most[$3] { most[$3] = $2 }
    END { for (job in most) print "longest slice of " job ": " most[job] }' <<<"$both" | sort
echo "compact_image_bytes $(largest flash <<<"$compact")"
echo "indexed_image_bytes $(largest flash <<<"$indexed")"
echo "ram_bytes $(largest ram <<<"$both")"
echo "code_bytes $((with_query - without))"
echo "indexed_instructions $(median query <<<"$indexed")"
echo "compact_instructions $(median query <<<"$compact")"
echo "slice_instructions $(largest slice <<<"$both")"
