#!/usr/bin/env bash
# Measures the command's time and peak memory as each part of the job grows tenfold.
set -euo pipefail
# shellcheck source=tests/scripts/tools.sh
. "$(dirname "$0")/tools.sh"
need_command
[ -x /usr/bin/time ] && timer=/usr/bin/time || timer=$debian_prefix/usr/bin/time
[ -x "$timer" ] || unpack_debian time
make_work_folder

# measure WHAT ARGUMENT...
measure() {
    { "$timer" -f "%e s  %M KiB  $1" "$word_ladder" solve "${@:2}" >/dev/null; } 2>&1
}

for words in 400000 4000000; do
    seq -f %07.0f 0 $((words - 1)) | tr 0-9 a-j >"$work/list"
    measure "$words words" aaaaaaa aaajjjj -d "$work/list"
done
for steps in 70000 700000; do
    "$scripts/chain.sh" $steps >"$work/list"
    measure "$steps steps" "$(head -n 1 "$work/list")" "$(tail -n 1 "$work/list")" -d "$work/list"
done
printf '%s\n' {a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b} >"$work/list"
for ladders in 200000 2000000; do
    measure "$ladders ladders printed" aaaaaaaaaaa bbbbbbbbbbb -d "$work/list" --limit $ladders
done
printf '%s\n' {a..z}{a..z}{a..z}{a..z} >"$work/list"
measure "all 456976 four-letter strings" aaaa zzzz -d "$work/list"
