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

# measure PROGRAM: prints lines of the form "WHAT NUMBER [JOB]".
measure() {
    local log
    log=$(cargo run --quiet --locked --release --features microbit --bin "$1") ||
        fail "$1 failed: $(tail -n 3 <<<"$log")"
    echo "$log"
}

flash_bytes() {
    cargo build --quiet --locked --release --features microbit --bin "$1" &&
        size -A "$(target_folder)/thumbv6m-none-eabi/release/$1" |
        awk '$1 == ".text" || $1 == ".rodata" { sum += $2 } END { print sum }'
}

numbers() { awk -v what="$1" '$1 == what { print $2 }' | sort -n; }
largest() { numbers "$1" | tail -n 1; }
median() { numbers "$1" | awk '{ all[NR] = $1 } END { print all[int(NR / 2) + 1] }'; }

echo "Cortex-M0 at opt-level s; instructions under emulation, not cycles on a board"
queries=$(measure measure_queries)
for layout in compact guided indexed; do
    echo "${layout}_image_bytes $(largest ${layout}_image <<<"$queries")"
    echo "${layout}_instructions $(median ${layout}_query <<<"$queries")"
done
echo "ram_bytes $(largest ram <<<"$queries")"

empty=$(flash_bytes size_empty)
query=$(flash_bytes size_query)
game=$(flash_bytes size_game)
echo "code_bytes $((query - empty))"
echo "game_code_bytes $((game - empty))"

puzzles=$(measure measure_puzzles)
echo "generate_instructions $(median puzzle <<<"$puzzles")"

slices=$(measure measure_slices)
awk '$2 > most[$3] { most[$3] = $2 }
    END { for (job in most) print "longest slice of " job ": " most[job] }' <<<"$slices" | sort
echo "slice_instructions $(largest slice <<<"$slices")"

cd "$here/../.."
"$here/c-footprint.sh"
