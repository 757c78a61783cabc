#!/usr/bin/env bash
# c.sh [release]: tests the C header and library, on the host and on an emulated micro:bit.
# With `release`, it also checks a bundle for RISC-V, and runs GCC's analyser.
set -euo pipefail
# shellcheck source=tests/scripts/tools.sh
. "$(dirname "$0")/tools.sh"

[[ $# = 0 || $* = release ]] || fail "expected 'release', or nothing"
need_command
arm=thumbv6m-none-eabi
need_target $arm
need_program arm-none-eabi-gcc gcc-arm-none-eabi
need_program qemu-system-arm qemu-system-arm
need_program cmake cmake
need_program make make
need_cargo_tool cbindgen 0.29.4

tests=$root/tests/c example=$root/core/examples/c-firmware
make_work_folder
ulimit -c 0
cd "$root/core/c"
header=include/word_ladder.h
arm_gcc=(arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb -ffreestanding -nostdlib -Os -Iinclude
    -Wall -Wextra -Werror -pedantic -Xlinker --gc-sections)

# Prints the constants, types and functions of the C on standard input, sorted and without spaces.
declarations() {
    sed 's|//.*||' | sed -z 's/\\\n//g' >"$work/bare.h"
    {
        grep '^#define WL_[A-Z0-9_]* ' "$work/bare.h"
        grep -vE '^(#|extern "C"|\} *$)' "$work/bare.h" | tr -d '\n' | grep -oP '(typedef struct[^}]*\})?[^;]+;'
    } | sed 's/struct //g; s/ //g' | sort
}

echo "The header declares what the sources do, and the tests and the fuzzer call all of it"
cbindgen --quiet | declarations >"$work/in-sources"
declarations <$header | diff -u "$work/in-sources" - || fail "$header differs from the sources"
grep -v '^ *//' $header | grep -oP '\bwl_\w+(?=\()' | sort >"$work/functions"
mapfile -t functions <"$work/functions"
for function in "${functions[@]}"; do
    grep -qw "$function" "$tests"/*.c || fail "no test calls $function"
    grep -rq "\b$function(" ../../fuzz/fuzz_targets/c_interface || fail "the fuzzer never calls $function"
done
"${arm_gcc[@]}" -x c++ -fsyntax-only $header

echo "No header from pack redefines one of its names"
pack_header() { "$word_ladder" pack --length 3 --words hot,dot,dog,lot,log,cog --format c --name "$@"; }
suffixes=$(pack_header probe -o - 2>/dev/null | grep -oiP '\bprobe\K_\w+' | sort -u | paste -sd '|')
rivals=$(grep -v '^ *//' $header | grep -oP "\b\w+(?=($suffixes)\b)" | sort -u)
for name in $rivals; do
    if pack_header "$name" -o - &>/dev/null; then
        fail "pack must refuse --name $name"
    fi
done

# exports_the_header LIBRARY
exports_the_header() {
    readelf --wide --symbols "$1" | awk '$5 ~ /^(GLOBAL|WEAK|UNIQUE)$/ && $7 != "UND" { print $8 }' | sort |
        diff -u "$work/functions" - || fail "$1 must export the header's functions and no more"
}

# bundle_for TARGET: makes $work/TARGET, whose library must need no symbol from elsewhere.
bundle_for() {
    ./bundle "$work/$1" "$1"
    exports_the_header "$work/$1/lib/libword_ladder.a"
    if readelf --wide --symbols "$work/$1/lib/libword_ladder.a" | grep -E ' UND +[^ ]'; then
        fail "the library for $1 needs the symbols above"
    fi
}

echo "On the host, through CMake, under the address and undefined-behaviour sanitizers"
echo '{"date":"2027-01-01","start":"hot","end":"cog","steps":3}' >"$work/book"
for layout in compact guided indexed; do
    quietly pack_header $layout --layout $layout --book "$work/book" -o "$work/$layout.h"
done
# CMake gives cargo a new folder. This link leads it to the one that is already built.
mkdir -p "$work/host/word_ladder" "$(target_folder)"
ln -s "$(realpath -e "$(target_folder)")" "$work/host/word_ladder/cargo"
quietly cmake -S "$tests" -B "$work/host" -DIMAGES="$work"
quietly cmake --build "$work/host"
"$work/host/interface"
exports_the_header "$work/host/word_ladder/bundle/lib/libword_ladder.a"

echo "On the micro:bit, from a bundle"
bundle_for $arm
bundled=$work/$arm/lib/libword_ladder.a from_cargo=$(target_folder)/$arm/release/libword_ladder.a
"${arm_gcc[@]}" -std=c99 -I"$example" -I"$work" -T"$example/microbit.ld" "$example"/{board,start,terminal}.c \
    "$tests"/{on_board,support,words,solving,game,saving,mix_ups}.c "$bundled" -lgcc -o "$work/tests.elf"
"${time_limit[@]}" 300 qemu-system-arm -machine microbit -display none -monitor none -no-reboot \
    -serial "file:$work/serial" -kernel "$work/tests.elf" </dev/null
[ "$(cat "$work/serial")" = passed ] || fail "on the board: $(cat "$work/serial")"

echo "No function can panic"
# can_panic LIBRARY FUNCTION...: prints any panic code that the functions can reach.
can_panic() {
    local wanted=("${@:2}")
    "${arm_gcc[@]}" -Wl,-z,noexecstack,--entry="$2" "${wanted[@]/#/-Wl,--require-defined=}" "$1" -lgcc \
        -o "$work/linked.elf" || fail "$1 does not link"
    nm "$work/linked.elf" | grep -E 'panic|rust_begin_unwind'
}
! can_panic "$from_cargo" "${functions[@]}" || fail "the library links panic code"
# shellcheck disable=SC2086 # These are the flags that cargo would pass, if there are any.
rustc ${CARGO_TARGET_THUMBV6M_NONE_EABI_RUSTFLAGS:-} --edition 2024 --target $arm --crate-type staticlib \
    -Copt-level=s -Clto -Ccodegen-units=1 "$tests/panic_control.rs" -o "$work/control.a"
can_panic "$work/control.a" wl_unchecked_index >/dev/null || fail "an unchecked index went unnoticed"

echo "A bundle leaves the application's arithmetic alone"
cat >"$work/application.c" <<'C'
#include "word_ladder.h"
double application(float a, double b) { return a * a / b + wl_status_text(WL_OK)[0]; }
C
# arithmetic_from LIBRARY: prints the archive from which each of the two routines is taken.
arithmetic_from() {
    LC_ALL=C "${arm_gcc[@]}" -Wl,--entry=application,-y,__aeabi_fmul,-y,__aeabi_ddiv \
        "$work/application.c" "$1" -lgcc -o "$work/application.elf" 2>&1 |
        sed -n 's|.*/\(lib[a-z_]*\)\.a(.*: definition of .*|\1|p' | xargs
}
[ "$(arithmetic_from "$bundled")" = "libgcc libgcc" ] || fail "the bundle takes over the application's arithmetic"
[ "$(arithmetic_from "$from_cargo")" = "libword_ladder libword_ladder" ] ||
    fail "the control, cargo's own archive, was not seen to take over the arithmetic"

if [ "${1:-}" = release ]; then
    echo "A bundle for RISC-V, and GCC's analyser on the example"
    need_target riscv32imc-unknown-none-elf
    bundle_for riscv32imc-unknown-none-elf
    quietly pack_header words -o "$work/words.h"
    for source in "$example"/*.c; do
        "${arm_gcc[@]}" -std=c99 -fanalyzer -I"$work" -c "$source" -o /dev/null
    done
fi
