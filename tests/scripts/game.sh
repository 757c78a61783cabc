#!/usr/bin/env bash
# Plays the micro:bit game under QEMU. Each line is typed only once the prompt has come, and moves
# are taken from the game's own hints, so neither timing nor the puzzle matters.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/scripts/tools.sh
. "$here/tools.sh"

need_target thumbv6m-none-eabi
need_program qemu-system-arm qemu-system-arm
cd "$here/../../core/examples/microbit-game"
cargo build --quiet --locked --release

ulimit -c 0
work=$(mktemp -d)
mkfifo "$work"/monitor.{in,out}
game=
trap 'kill "$game" 2>/dev/null || true; rm -r "$work"' EXIT

# Reads up to the next prompt into $reply.
await_prompt() {
    IFS= read -r -d '>' -u "$screen" reply || fail "the game ended without a prompt, after: $reply"
    reply=${reply//$'\r'/}
    reply=${reply# }
    printf '%s> ' "$reply"
}

press() {
    printf '%s\r\n' "$1" >&"$keyboard"
    await_prompt
}

# expect LINE...: the last reply, echo and prompt included, was exactly these lines.
expect() {
    local IFS=$'\n'
    [ "$reply" = "$*" ] || fail $'expected:\n'"$*"
}

prompt() { echo "[$((${#ladder[@]} - 1))] ${ladder[-1]} to $end"; }

# answers LINE ANSWER: typing LINE gets ANSWER, and leaves the player at the end of $ladder.
answers() {
    press "$1"
    expect "$1" "$2" "$(prompt)"
}

# new_puzzle LINE...: the last reply was these lines, and then a puzzle not seen before.
declare -A seen
new_puzzle() {
    [[ $reply =~ Turn\ ([a-z]{4})\ into\ ([a-z]{4})\.\ Par\ is\ ([0-9]+) ]] || fail "no puzzle"
    start=${BASH_REMATCH[1]} end=${BASH_REMATCH[2]} par=${BASH_REMATCH[3]} ladder=("${BASH_REMATCH[1]}")
    [ -z "${seen[$start$end]:-}" ] || fail "the puzzle came twice"
    seen[$start$end]=1
    expect "$@" "" "Turn $start into $end. Par is $par." "$(prompt)"
}

# ask_hint STEPS_LEFT: sets $hint.
ask_hint() {
    press /hint
    [[ $reply =~ Try\ ([a-z]{4}) ]] || fail "no hint"
    hint=${BASH_REMATCH[1]}
    expect /hint "Try $hint. Steps left: $1." "$(prompt)"
}

# move WORD [KEYS ECHO]
move() {
    ladder+=("$1")
    press "${2:-$1}"
    expect "${3:-$1}" "$(prompt)"
}

# follow_hints SCORE: from the start word to the end.
follow_hints() {
    local left
    for ((left = par; left > 1; left--)); do
        ask_hint "$left"
        move "$hint"
    done
    ask_hint 1
    press "$hint"
    new_puzzle "$end" "${ladder[*]} $end" "$1"
}

# power_on [QEMU OPTION...]: every run has the same seed, so only flash keeps puzzles from repeating.
power_on() {
    coproc "$time_limit" 600 ./play -seed 1 -monitor "pipe:$work/monitor" "$@"
    game=$!
    exec {screen}<&"${COPROC[0]}" {keyboard}>&"${COPROC[1]}"
    await_prompt
}

quit() {
    printf '/quit\r' >&"$keyboard"
    wait "$game" || fail "/quit did not end QEMU cleanly"
    echo /quit
}

# resumed LINE...: the last reply was these lines, and then the game that stands at the end of $ladder.
resumed() {
    expect "$@" "$greeting" "$help" "Here is your last game." "" \
        "Turn $start into $end. Par is $par." "$(prompt)"
}

# The pages that flash.rs uses.
saves=$((248 * 1024)) saves_bytes=8192 page_bytes=1024

# dump_flash NAME
dump_flash() {
    echo "memsave $saves $saves_bytes \"$work/$1\"" >"$work/monitor.in"
    until [ -f "$work/$1" ] && [ "$(wc -c <"$work/$1")" = $saves_bytes ]; do
        kill -0 "$game" || fail "QEMU ended without writing its flash"
        sleep 0.1
    done
}

# power_on_with NAME OFFSET COUNT: with that dump in flash, and so many of its bytes erased.
power_on_with() {
    cp "$work/$1" "$work/flash"
    head -c "$3" /dev/zero | LC_ALL=C tr '\0' '\377' |
        dd of="$work/flash" bs=1 seek="$2" conv=notrunc status=none
    power_on -device "loader,file=$work/flash,addr=$saves,force-raw=on"
}

help="Type a word that changes one letter, or /hint, /undo, /new or /quit."
power_on -action reboot=reset
[[ $reply =~ ^Word\ ladder,\ with\ [0-9]+\ words\. ]] || fail "no greeting"
greeting=${BASH_REMATCH[0]}
new_puzzle "$greeting" "$help"

answers /undo "There is no move to take back."
answers /what "$help"
answers "${start}s" "No: wrong length: 5 letters, not 4."
answers "$start" "No: no change."
answers "99${start:2}" "No: more than one change: 2 letters differ."
answers "9${start:1}" "No: not a word in the dictionary."
press abcdefghijklmnopqrstuvwxyz
expect abcdefghijklmnop "No: wrong length: 16 letters, not 4." "$(prompt)"

# Backspace with nothing to erase, an arrow key, a slip that is erased, and capitals.
ask_hint "$par"
move "$hint" $'\b\e[Ax\x7f'"${hint^^}" $'x\b \b'"${hint^^}"
unset 'ladder[-1]'
answers /undo "Took back $hint."

move "$hint"
move "$start"
follow_hints "Solved in $((par + 2)) steps: 2 over par."
follow_hints "Solved in $par steps: par!"

press /new
new_puzzle /new

# A reset keeps the game, and the way back through it.
ask_hint "$par"
move "$hint"
press /quit
resumed /quit
unset 'ladder[-1]'
answers /undo "Took back $hint."

dump_flash before
move "$hint"
dump_flash after
echo quit >"$work/monitor.in"
wait "$game"

page=$({ cmp -l "$work/before" "$work/after" || true; } |
    awk -v size=$page_bytes 'NR == 1 { print int(($1 - 1) / size) * size }')
power_on_with after 0 0
resumed
quit

# Cuts in the generator's place, the game, the serial number and its complement lose just that move.
unset 'ladder[-1]'
for cut in 20 56 512 516; do
    power_on_with after $((page + cut)) $((page_bytes - cut))
    resumed
    quit
done

# A game that is damaged later is refused, and the generator still goes on from its place.
power_on_with after $((page + 56)) 1
[[ $reply =~ The\ last\ game\ is\ lost:\ [^$'\n']*damaged[^$'\n']* ]] || fail "the damage went unseen"
new_puzzle "$greeting" "$help" "${BASH_REMATCH[0]}"
quit
printf '\nThe game played to the end.\n'
