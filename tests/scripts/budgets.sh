#!/usr/bin/env bash
# Holds the figures of footprint.sh to their baseline, and a long ladder's instructions in step with
# its length. Both are counts, which are the same on every run with one compiler.
set -euo pipefail
# shellcheck source=tests/scripts/tools.sh
. "$(dirname "$0")/tools.sh"
need_command
need_valgrind
make_work_folder

# The RAM that `pack` promises its users is a budget too. The measured query has room for a ladder
# of 32 words besides.
rust_ram=$("$word_ladder" pack --length 5 -o "$work/image" 2>/dev/null | grep -oP 'about \K[0-9]+')
c_stack=$("$word_ladder" pack --length 5 --format c -o "$work/header" 2>/dev/null | grep -oP 'stack \K[0-9]+')
{
    grep '^[a-z]' "$root/tests/firmware/baseline.txt"
    echo "ram_bytes $((rust_ram + 4 * 32))"
    echo "c_stack_bytes $c_stack"
} >"$work/budgets"

"$scripts/footprint.sh" | tee "$work/figures"
while read -r name budget; do
    figure=$(grep -oP "^$name \K[1-9][0-9]*$" "$work/figures") || fail "$name was not measured"
    [ "$figure" -le "$budget" ] || fail "$name is $figure, above its budget of $budget"
done <"$work/budgets"

# instructions STEPS
instructions() {
    "$scripts/chain.sh" "$1" >"$work/list"
    "$valgrind" --quiet --tool=cachegrind --cache-sim=no --cachegrind-out-file="$work/counts" \
        "$word_ladder" solve "$(head -n 1 "$work/list")" "$(tail -n 1 "$work/list")" -d "$work/list" \
        >"$work/ladder" 2>"$work/log" || fail "the solve failed: $(cat "$work/log")"
    [ "$(wc -w <"$work/ladder")" = $(($1 + 1)) ] || fail "the ladder does not have $1 steps"
    awk '$1 == "summary:" { print $2 }' "$work/counts"
}

short=$(instructions 70000)
long=$(instructions 700000)
echo "70,000 steps take $short instructions, and 700,000 take $long"
[ "$long" -le $((12 * short)) ] || fail "that is more than 12 times as many"
