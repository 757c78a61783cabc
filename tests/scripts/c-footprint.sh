#!/usr/bin/env bash
# c-footprint.sh [WORD_LADDER]: measures the C header's opening example on an emulated micro:bit.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/scripts/tools.sh
. "$here/tools.sh"

root=$here/../..
case $# in
0) word_ladder=(cargo run --quiet --locked --release --manifest-path "$root/Cargo.toml" --package word-ladder --) ;;
1) word_ladder=("$1") ;;
*) fail "expected the path of the word-ladder binary, or nothing" ;;
esac
need_target thumbv6m-none-eabi
need_program arm-none-eabi-gcc gcc-arm-none-eabi
need_program qemu-system-arm qemu-system-arm

board=$root/core/examples/c-firmware
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
"$root/core/c/bundle" "$work" thumbv6m-none-eabi
"${word_ladder[@]}" pack --length 4 --format c -o "$work/words.h" &>"$work/log" || fail "$(cat "$work/log")"

# build NAME: makes $work/NAME of the statements on standard input, and prints its bytes of flash.
build() {
    cat >"$work/statements.h"
    arm-none-eabi-gcc -std=c99 -mcpu=cortex-m0 -mthumb -ffreestanding -nostdlib -Os \
        -ffunction-sections -fdata-sections -Wl,--gc-sections,-z,noexecstack -T"$board/microbit.ld" \
        -I"$board" -I"$work" -I"$work/include" "$here/../c/footprint/main.c" "$board/board.c" \
        "$work/lib/libword_ladder.a" -lgcc -o "$work/$1" &&
        size -A "$work/$1" | awk '$1 == ".text" || $1 == ".data" { sum += $2 } END { print sum }'
}

with_example=$(sed -n '1,/^\/\/ Statuses/s|^//     ||p' "$work/include/word_ladder.h" | build example)
without=$(build empty <<<'puts("");')
image_bytes=$(awk '$2 == "WORDS_IMAGE_BYTES" { print $3 }' "$work/words.h")

"$time_limit" 300 qemu-system-arm -machine microbit -display none -monitor none -serial none \
    -chardev "file,id=console,path=$work/output" -semihosting-config enable=on,chardev=console \
    -kernel "$work/example" </dev/null || fail "the example failed: $(cat "$work/output")"
"${word_ladder[@]}" solve cold warm | tr ' ' '\n' | diff -u - <(sed '$d' "$work/output") >&2 ||
    fail "the example's ladders differ from the command's"

echo "c_code_bytes $((with_example - without - image_bytes))"
echo "c_stack_bytes $(tail -n 1 "$work/output")"
