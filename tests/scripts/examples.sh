#!/usr/bin/env bash
# Builds the two micro:bit games and the guides' programs as users do, and
# runs them. All but the program of c.md run on the emulated board.
set -euo pipefail
# shellcheck source=tests/scripts/tools.sh
. "$(dirname "$0")/tools.sh"

need_command
need_target thumbv6m-none-eabi
need_program arm-none-eabi-gcc gcc-arm-none-eabi
need_program qemu-system-arm qemu-system-arm
need_program cmake cmake
need_program make make
make_work_folder
c_folder=$(cd "$root/core/c" && target_folder)

# make_book FILE OPTION...
make_book() {
    quietly "$word_ladder" book "$@" --steps 4,4,5,5,6,7,5 --from 2027-01-04 --today 2027-01-04 --days 30 --seed 1
}

# build_in_rust PACK-OPTION...
build_in_rust() {
    quietly "$word_ladder" pack "$@" --layout guided -o "$work/words.img"
    WORDS_IMAGE=$work/words.img cargo build --quiet --locked --release
}

play() { quietly "$scripts/play-on-board.sh" "$@"; }

echo "The game in Rust"
cd "$root/core/examples/microbit-game"
game=$(target_folder)/thumbv6m-none-eabi/release/microbit-game
make_book "$work/daily" --length 4
build_in_rust --book "$work/daily"
play "$game" "$work/daily"
make_book "$work/edits" --length 5 --add-remove
build_in_rust --book "$work/edits" --add-remove
play "$game" "$work/edits" --add-remove
build_in_rust --length 4
play "$game" --no-book

echo "The game in C, from a copy whose path has a space"
build="$work/a build"
cp -R "$root/core/examples/c-firmware" "$work/a copy"
# CMake gives cargo a new folder. This link leads it to the one that is already built.
mkdir -p "$build/word_ladder" "$c_folder"
ln -s "$(realpath -e "$c_folder")" "$build/word_ladder/cargo"
quietly cmake -S "$work/a copy" -B "$build" -DINTERFACE="$root/core/c" -DWORD_LADDER="$word_ladder"
# The build would make a book of its own, with other puzzles each time.
make_book "$build/daily.jsonl" --length 4
quietly cmake --build "$build"
play "$build/firmware.elf" "$build/daily.jsonl"
quietly "$word_ladder" pack --length 4 --format c -o "$build/words.h"
quietly cmake --build "$build"
play "$build/firmware.elf" --no-book

# blocks PAGE LANGUAGE [FILE]: the page's code whose first line names that file, or else no file.
blocks() {
    awk -v fence="\`\`\`$2" -v wanted="${3:-}" '
        /^```/ { is_inside = $0 == fence; is_first = 1; next }
        is_first { file = /^(#|\/\/) [^ ]+$/ ? $2 : ""; is_first = 0 }
        is_inside && file == wanted' "$root/docs/$1"
}

run_commands() {
    local arguments
    blocks "$1" sh | sed -n 's/^word-ladder //p' | while read -ra arguments; do
        quietly "$word_ladder" "${arguments[@]}"
    done
}

echo "firmware.md"
CARGO_TARGET_DIR=$(cd "$root" && target_folder)/manual
export CARGO_TARGET_DIR
mkdir -p "$work"/ladder/{src,.cargo}
ln -s "$root" "$work/word-ladder"
cd "$work/ladder"
run_commands firmware.md
# The tests' lock file fixes the versions of most dependencies.
cp "$root/core/examples/microbit-game/memory.x" "$root/tests/firmware/Cargo.lock" .
for file in .cargo/config.toml Cargo.toml src/main.rs; do
    language=${file##*.}
    text=$(blocks firmware.md "${language/rs/rust}" $file)
    echo "$text" >$file
done
blocks firmware.md toml >>Cargo.toml
blocks firmware.md rust >later.rs
sed -i '/^    Ok(())$/e cat later.rs' src/main.rs
cargo build --quiet --release
"${time_limit[@]}" 300 cargo run --quiet --release </dev/null >output || fail "it failed after: $(cat output)"
"$word_ladder" solve cold warm -d words.img | diff -u - <(grep '^cold .* warm$' output) ||
    fail "the first program's ladders differ from the command's"
grep -q '^[a-z]\{4\} at letter 1$' output || fail "the game was not played"

echo "c.md"
mkdir "$work/c"
cd "$work/c"
run_commands c.md
CARGO_TARGET_DIR=$c_folder "$root/core/c/bundle" ladder
{
    blocks c.md c | grep '^#'
    echo 'int main(void) {'
    blocks c.md c | grep -v '^#'
    echo 'return wl_game_resume(&game, flash, sizeof flash, today); }'
} >main.c
read -ra compile < <(blocks c.md sh | grep '^cc ')
"${compile[@]}" -std=c99 -Wall -Wextra -Werror
./a.out | grep -q '^[a-z]\{4\}: 1 of 5 steps$' || fail "the game in C was not played and saved"
