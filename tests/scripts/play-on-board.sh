#!/usr/bin/env bash
# play-on-board.sh PROGRAM BOOK [--add-remove]: plays the Rust or the C game under QEMU, on the first
# and last days of the book that it was built with. For a game that has none, BOOK is --no-book.
set -euo pipefail
# shellcheck source=tests/scripts/tools.sh
. "$(dirname "$0")/tools.sh"
# shellcheck source=tests/scripts/microbit.sh
. "$scripts/microbit.sh"

[ $# -ge 2 ] || fail "expected a program and its book"
program=$1 book=$2 too_long="wrong length"
[ "${3:-}" != --add-remove ] || too_long="more than one change"
help='Type a word*next day.' page_bytes=1024

if [ "$book" = --no-book ]; then
    power_on "$program" -no-reboot
    type_line cold
    push A B
    type_line /hint
    [[ $reply = $'/hint\nNo puzzle: '* ]] || fail "the game did not say that it has no puzzle"
    power_off
    exit
fi
last_day=$(wc -l <"$book")

# open_day NUMBER: what the board should now show.
open_day() {
    read -ra key < <(sed -n "$1s/.*\"ladder\": *\[\([^]]*\)\].*/\1/p" "$book" | tr '",' '  ')
    day=$1 par=$((${#key[@]} - 1)) ladder=("${key[0]}") hints=0
}

# Sets $shown and $position from the last prompt.
read_dial() {
    [[ $reply =~ ([a-z]*)\[([a-z]?)\]([a-z]*)\ to\ [a-z]+$ ]] || fail "no dial"
    shown=${BASH_REMATCH[1]}${BASH_REMATCH[2]}${BASH_REMATCH[3]} position=${#BASH_REMATCH[1]}
}

# expect BEFORE [SHOWN]: the last reply was the pattern BEFORE, then the prompt of the game so far.
expect() {
    local prompt="Day $day, par $par, steps $((${#ladder[@]} - 1)), hints $hints: ${2:-${ladder[-1]}} to ${key[-1]}"
    [[ ${reply//[][]/} = $1$'\n'"$prompt" ]] || fail $'expected:\n'"$1"$'\n'"$prompt"
}

# refuses LINE REASON
refuses() {
    type_line "$1"
    expect "$1"$'\n'"No: $2*."
}

# move WORD [KEYS ECHO]
move() {
    ladder+=("$1")
    type_line "${2:-$1}"
    expect "${3:-$1}"
}

# dial_to WORD: with buttons A and B.
dial_to() {
    local turns letter=0 current=${ladder[-1]}
    while [ "${1:letter:1}" = "${current:letter:1}" ]; do ((++letter)); done
    for ((turns = 0; turns < 99; turns++)); do
        read_dial
        [ "$shown" != "$1" ] || return 0
        if ((position == letter)); then push B; else push A; fi
    done
    fail "the dial never came to $1"
}

# Plays the word on the dial, with the buttons.
confirm() {
    read_dial
    ladder+=("$shown")
    push A B
    if [ "$shown" = "${key[-1]}" ]; then expect $'\nSolved!'; else expect ""; fi
}

dial_the_key() {
    local word
    for word in "${key[@]:1}"; do
        dial_to "$word"
        confirm
    done
}

open_day 1
power_on "$program" -action reboot=shutdown
expect "$help"
grep -q 'clock_write: 0x0 <- 0x1 ' "$work/unmodelled" || fail "the crystal was not started"

echo $'\n\nTyping'
start=${key[0]}
refuses "${start}xyz" "$too_long"
refuses "$start" "no change"
refuses "99${start:2}" "more than one change"
refuses "9${start:1}" "not a word"
refuses "/day $((last_day + 1))" "there is no puzzle"
type_line /what
# shellcheck disable=SC2053 # It is a pattern.
[[ $reply = /what$'\n'$help$'\n' ]] || fail "no help"
type_line abcdefghijklmnopqrstuvwxyz
expect $'abcdefghijklmnop\n'"No: $too_long*"
# Backspace with nothing to erase, an arrow key, a slip that is erased, and capitals.
move "${key[1]}" $'\b\e[Ax\x7f'"${key[1]^^}" $'x\b \b'"${key[1]^^}"
unset 'ladder[-1]'
type_line /undo
expect /undo

echo $'\n\nThe first day, by its key, with buttons alone'
dial_to "${key[1]}"
confirm
unset 'ladder[-1]'
push A B
expect ""
dial_the_key
open_day 2
push A B
expect ""

if [ "${3:-}" = --add-remove ]; then
    for sign in 1 -1; do
        echo $'\n\nA day that removes letters, or adds them'
        open_day 2
        until (((${#key[0]} - ${#key[-1]}) * sign > 0)); do
            ((day < last_day)) || fail "the book has no such day"
            open_day $((day + 1))
        done
        type_line "/day $day"
        dial_the_key
    done
    open_day 2
    type_line "/day 2"
fi

# Saves once, by making the key's first move or by taking it back.
move_or_undo() {
    if ((${#ladder[@]} == 1)); then
        move "${key[1]}"
    else
        unset 'ladder[-1]'
        type_line /undo
        expect /undo
    fi
}

# Saves once, and compares the flash before and after.
watch_a_save() {
    ladder_before=("${ladder[@]}")
    dump_flash before
    move_or_undo
    dump_flash after
    compare_dumps before after
}

# cut_power FROM TO...: without those bytes of the watched save, the game is as it was before it. It
# must then save another record, whatever the cut has left in the way.
cut_power() {
    local ladder=("${ladder_before[@]}")
    power_on_with "$program" after "$@"
    expect "$help"
    type_line /hint
    local hints=$((hints + 1))
    dump_flash again
    power_off
    power_on_with "$program" again
    expect "$help"
    power_off
}

echo $'\n\nA page fills before the next is erased, and the pages take turns'
for ((save = 0; save < 200; save++)); do move_or_undo; done
watch_a_save
((erased == 0)) || watch_a_save
used=0
while ((erased == 0)); do
    used=$((last % page_bytes + 4))
    watch_a_save
done
((page_bytes - used < 64)) || fail "a page was erased when the last had used only $used bytes"
power_off

echo $'\n\nPower cuts in the first save of a page'
# The order is: the erase, the record, its mark at 8, and the page's mark at 0.
page=$((first / page_bytes * page_bytes))
cut_power $page $((page + page_bytes))
cut_power $page $((page + 16)) $((page + 32)) $((page + page_bytes))
cut_power $page $((page + 8))
cut_power $((page + 4)) $((page + 8))

echo $'\n\nPower cuts after each word of a later save'
power_on_with "$program" after
watch_a_save
power_off
((erased == 0)) || fail "the second save of a page erased one"
for ((cut = first + 8; cut <= last + 4; cut += 4)); do
    cut_power "$first" $((first + 8)) $cut $((last + 4))
done
cut_power $((first + 4)) $((first + 8))

echo $'\n\nA damaged record'
open_day 1
power_on_with "$program" after $((first + 34)) $((first + 35))
expect "$help"$'\nThe last game is lost: *damaged.'
power_off

echo $'\nThe last day, by hints, with a reset after each'
power_on "$program"
open_day "$last_day"
type_line "/day $day"
expect "/day $day"
while [ "${ladder[-1]}" != "${key[-1]}" ]; do
    ((++hints <= par)) || fail "the hints do not reach the end in par"
    if ((hints % 2)); then push B A; else type_line /hint; fi
    read_dial
    hint=$shown
    expect "*" "$hint"
    type_line /quit
    expect "/quit"$'\n'"$help"
    # The same hint is not counted again.
    type_line /hint
    expect /hint "$hint"
    push A
    dial_to "$hint"
    confirm
done
# After the last day, the book begins again.
open_day 1
push A B
expect ""
printf '\nThe game played to the end.\n'
