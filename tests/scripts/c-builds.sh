#!/usr/bin/env bash
# c-builds.sh WORD_LADDER: builds C programs with CMake and from a bundle, as users do, and runs them.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/scripts/tools.sh
. "$here/tools.sh"

[ $# = 1 ] || fail "expected the path of the word-ladder binary"
word_ladder=$(realpath -e "$1")
arm=thumbv6m-none-eabi riscv=riscv32imc-unknown-none-elf
need_target $arm
need_target $riscv
need_program arm-none-eabi-gcc gcc-arm-none-eabi
need_program cmake cmake
need_program make make

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
ulimit -c 0
cd "$here/../../core/c"

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
    "$@" >"$work/log" 2>&1 || fail "$* failed:"$'\n'"$(cat "$work/log")"
}

# exports LIBRARY: the names that it defines for others.
exports() {
    readelf --wide --symbols "$1" | awk '$5 ~ /^(GLOBAL|WEAK|UNIQUE)$/ && $7 != "UND" { print $8 }' | sort
}

grep -v '^ *//' include/word_ladder.h | grep -oP '\bwl_\w+(?=\()' | sort >"$work/functions"
exports_the_header() {
    exports "$1" | diff -u "$work/functions" - || fail "$1 must export the header's functions and no more"
}

# CMake gives cargo a folder in each build. These lead to the one in which the bundles are built too.
for build in host "a build"; do
    mkdir -p "$work/$build/word_ladder" "$(target_folder)"
    ln -s "$(realpath -e "$(target_folder)")" "$work/$build/word_ladder/cargo"
done

echo "CMake, for the host"
quietly cmake -S "$here/../c" -B "$work/host"
quietly cmake --build "$work/host"
"$work/host/interface"
exports_the_header "$work/host/word_ladder/bundle/lib/libword_ladder.a"

echo "CMake, for the micro:bit, whose game is then played"
cp -R ../examples/c-firmware "$work/a copy"
quietly cmake -S "$work/a copy" -B "$work/a build" -DINTERFACE="$PWD" -DWORD_LADDER="$word_ladder"
# The build would make a book of its own, with other puzzles each time.
quietly "$word_ladder" book "$work/a build/daily.jsonl" --length 4 --steps 5 --from 2027-01-04 --days 30 --seed 1
quietly cmake --build "$work/a build"
exports_the_header "$work/a build/word_ladder/bundle/lib/libword_ladder.a"
"$here/play-on-board.sh" "$work/a build/firmware.elf" "$work/a build/daily.jsonl"

echo "Bundles need nothing else, and leave the application's arithmetic alone"
for target in $arm $riscv; do
    ./bundle "$work/$target" "$target"
    exports_the_header "$work/$target/lib/libword_ladder.a"
    if readelf --wide --symbols "$work/$target/lib/libword_ladder.a" | grep -E ' UND +[^ ]'; then
        fail "the library for $target needs the symbols above"
    fi
done
cat >"$work/application.c" <<'C'
#include "word_ladder.h"
double application(float a, double b) { return a * a / b + wl_status_text(WL_OK)[0]; }
C
# arithmetic_from LIBRARY: prints the archive from which each of the two routines is taken.
arithmetic_from() {
    LC_ALL=C arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb -ffreestanding -nostdlib -I"$work/$arm/include" \
        -Wl,--gc-sections,--entry=application,-y,__aeabi_fmul,-y,__aeabi_ddiv \
        "$work/application.c" "$1" -lgcc -o "$work/application.elf" 2>&1 |
        sed -n 's|.*/\(lib[a-z_]*\)\.a(.*: definition of .*|\1|p' | xargs
}
[ "$(arithmetic_from "$work/$arm/lib/libword_ladder.a")" = "libgcc libgcc" ] ||
    fail "the bundle takes over the application's arithmetic"
[ "$(arithmetic_from "$(target_folder)/$arm/release/libword_ladder.a")" = "libword_ladder libword_ladder" ] ||
    fail "the control, cargo's own archive, was not seen to take over the arithmetic"
