#!/usr/bin/env bash
# footprint.sh [LIST LENGTH PAIRS]: measures RAM, code and instructions on an emulated micro:bit.
set -euo pipefail
# shellcheck source=tests/scripts/tools.sh
. "$(dirname "$0")/tools.sh"

if [ $# = 3 ]; then
    WORKLOAD_LIST=$(realpath -e "$1") WORKLOAD_LENGTH=$2 WORKLOAD_PAIRS=$(realpath -e "$3")
    export WORKLOAD_LIST WORKLOAD_LENGTH WORKLOAD_PAIRS
elif [ $# != 0 ]; then
    fail "expected LIST LENGTH PAIRS, or nothing"
fi
need_command
need_board_tools thumbv6m-none-eabi
cd "$root/tests/firmware"

# measure PROGRAM: prints lines of the form "WHAT NUMBER [JOB]".
measure() {
    local log
    log=$(cargo run --quiet --locked --release --features microbit --bin "$1") ||
        fail "$1 failed: $(tail -n 3 <<<"$log")"
    echo "$log"
}

# flash_bytes PROGRAM: without its image, which is the static IMAGE if it has one.
flash_bytes() {
    local program image
    program=$(target_folder)/thumbv6m-none-eabi/release/$1
    image=$(nm --demangle --print-size --radix=d "$program" | awk '$4 ~ /::IMAGE$/ { print $2 + 0 }')
    size -A "$program" | awk -v image="$image" '$1 ~ /^\.(text|rodata|data)$/ { sum += $2 } END { print sum - image }'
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

cargo build --quiet --locked --release --features microbit --bin 'size_*'
empty=$(flash_bytes size_empty)
for figure in static:static_code daily:daily_code query:code game:game_code add_remove:add_remove_code; do
    bytes=$(flash_bytes "size_${figure%:*}")
    echo "${figure#*:}_bytes $((bytes - empty))"
done

queries=$(measure measure_add_remove)
echo "add_remove_instructions $(median query <<<"$queries")"

puzzles=$(measure measure_puzzles)
echo "generate_instructions $(median puzzle <<<"$puzzles")"

slices=$(measure measure_slices && measure measure_game)
awk '$1 == "slice" && $2 > most[$3] { most[$3] = $2 }
    END { for (job in most) print "longest slice of " job ": " most[job] }' <<<"$slices" | sort
echo "slice_instructions $(largest slice <<<"$slices")"
echo "resume_instructions_a_move $(largest resume <<<"$slices")"
echo "add_remove_slice_instructions $(largest add_remove_slice <<<"$slices")"

"$scripts/c-footprint.sh" "$word_ladder"
