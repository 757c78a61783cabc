#!/usr/bin/env bash
# c-footprint.sh WORD_LADDER: measures the C header's opening example, and a daily game, on an emulated micro:bit.
set -euo pipefail
# shellcheck source=tests/scripts/tools.sh
. "$(dirname "$0")/tools.sh"

word_ladder=${1:?expected the path of the word-ladder binary}
need_target thumbv6m-none-eabi
need_program arm-none-eabi-gcc gcc-arm-none-eabi
need_program qemu-system-arm qemu-system-arm

board=$root/core/examples/c-firmware
make_work_folder
"$root/core/c/bundle" "$work" thumbv6m-none-eabi

# build NAME: makes $work/NAME of the statements on standard input, and prints its bytes of flash.
build() {
    cat >"$work/statements.h"
    arm-none-eabi-gcc -std=c99 -mcpu=cortex-m0 -mthumb -ffreestanding -nostdlib -Os \
        -ffunction-sections -fdata-sections -Wl,--gc-sections,--fatal-warnings -T"$board/microbit.ld" \
        -I"$board" -I"$work" -I"$work/include" "$root/tests/c/footprint/main.c" \
        "$board"/{board,start,terminal}.c "$work/lib/libword_ladder.a" -lgcc -o "$work/$1" &&
        size -A "$work/$1" | awk '$1 == ".text" || $1 == ".data" { sum += $2 } END { print sum }'
}

# measure NAME PACK-OPTION...: builds and runs the statements on standard input. It prints their code
# and their stack, and leaves their lines in $work/output.
measure() {
    local name=$1 with without image_bytes
    quietly "$word_ladder" pack --length 4 --format c -o "$work/words.h" "${@:2}"
    with=$(build "$name")
    without=$(build empty <<<'puts("");')
    image_bytes=$(awk '$2 == "WORDS_IMAGE_BYTES" { print $3 }' "$work/words.h")
    "${time_limit[@]}" 300 qemu-system-arm -machine microbit -display none -monitor none -no-reboot \
        -serial "file:$work/serial" -kernel "$work/$name" </dev/null || fail "$name never ended"
    tr -d '\r' <"$work/serial" | sed '$d' >"$work/output"
    echo "${name}_code_bytes $((with - without - image_bytes))"
    echo "${name}_stack_bytes $(tail -n 1 "$work/serial" | tr -d '\r')"
}

sed -n '1,/^\/\/ Statuses/s|^//     ||p' "$work/include/word_ladder.h" | measure c
"$word_ladder" solve cold warm | tr ' ' '\n' | diff -u - "$work/output" >&2 ||
    fail "the example's ladders differ from the command's"

quietly "$word_ladder" book "$work/book" --length 4 --steps 5 --from 2027-01-01 --days 7 --today 2027-01-01 --seed 1
measure c_daily --layout guided --book "$work/book" <"$root/tests/c/footprint/daily.h"
[[ $(head -n 1 "$work/book") = *\"end\":\"$(tail -n 1 "$work/output")\"* ]] ||
    fail "the daily game did not reach the first day's end: $(cat "$work/output")"
