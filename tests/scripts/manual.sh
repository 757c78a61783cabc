#!/usr/bin/env bash
# manual.sh WORD_LADDER: runs the examples of firmware.md under QEMU, and those of c.md on the host.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/scripts/tools.sh
. "$here/tools.sh"

[ $# = 1 ] || fail "expected the path of the word-ladder binary"
word_ladder=$(realpath -e "$1") root=$(cd "$here/../.." && pwd)
need_target thumbv6m-none-eabi
need_program qemu-system-arm qemu-system-arm
c_folder=$(cd "$root/core/c" && target_folder)
CARGO_TARGET_DIR=$(cd "$root" && target_folder)/manual
export CARGO_TARGET_DIR
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
ln -s "$root" "$work/word-ladder"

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
        "$word_ladder" "${arguments[@]}" &>"$work/log" || fail "${arguments[*]}: $(cat "$work/log")"
    done
}

echo "firmware.md"
mkdir -p "$work"/ladder/{src,.cargo}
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
"$time_limit" 300 cargo run --quiet --release </dev/null >output || fail "it failed after: $(cat output)"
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
./a.out | grep '^[a-z]\{4\}: 1 of 5 steps$' || fail "the game in C was not played and saved"
