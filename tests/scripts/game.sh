#!/usr/bin/env bash
# game.sh WORD_LADDER: makes a book with the command, and plays it in the micro:bit's Rust game.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/scripts/tools.sh
. "$here/tools.sh"

[ $# = 1 ] || fail "expected the path of the word-ladder binary"
word_ladder=$(realpath -e "$1")
need_target thumbv6m-none-eabi
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$here/../../core/examples/microbit-game"

# play_book NAME OPTION...
play_book() {
    export WORDS_IMAGE=$work/$1.img
    "$word_ladder" book "$work/$1" "${@:2}" --steps 4,4,5,5,6,7,5 --from 2027-01-04 --days 30 --seed 1
    "$word_ladder" pack "${@:2}" --layout guided --book "$work/$1" -o "$WORDS_IMAGE"
    cargo build --quiet --locked --release
    "$here/play-on-board.sh" "$(target_folder)/thumbv6m-none-eabi/release/microbit-game" "$work/$1" "$2"
}

play_book daily --length 4
play_book edits --add-remove --length 5
