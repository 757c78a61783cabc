#!/usr/bin/env bash
# c.sh WORD_LADDER: tests the C header and library, and then the ways to build with them.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/scripts/tools.sh
. "$here/tools.sh"

[ $# = 1 ] || fail "expected the path of the word-ladder binary"
word_ladder=$(realpath -e "$1")
target=thumbv6m-none-eabi
need_target $target
need_program arm-none-eabi-gcc gcc-arm-none-eabi
need_program clang-format clang-format
need_cargo_tool cbindgen 0.29.4

tests=$here/../c example=$here/../../core/examples/c-firmware
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
ulimit -c 0
cd "$here/../../core/c"
warnings=(-Wall -Wextra -Werror -pedantic)

echo "The header is current, and the tests and the fuzzer call all of it"
cargo build --quiet --locked --release
cbindgen --quiet | diff -u include/word_ladder.h - ||
    fail "run 'cbindgen -o include/word_ladder.h' in core/c"
mapfile -t functions < <(grep -v '^ *//' include/word_ladder.h | grep -oP '\bwl_\w+(?=\()')
[ ${#functions[@]} -gt 0 ] || fail "found no functions in the header"
for function in "${functions[@]}"; do
    grep -q "\b$function(" "$tests"/*.c || fail "no test calls $function"
    grep -rqw "$function" ../../fuzz/fuzz_targets/c_interface || fail "the fuzzer never calls $function"
done

echo "The header keeps every released declaration"
# Prints the header's macros, structs and functions without their comments, one to a line.
declarations() {
    sed 's|//.*||' include/word_ladder.h | sed -z 's/\\\n//g' >"$work/bare.h"
    grep '^#define WL_' "$work/bare.h" | tr -s ' '
    grep -vE '^(#|extern "C"|\} *$)' "$work/bare.h" | tr -s ' \n' ' ' |
        grep -oP ' *\K(typedef struct[^}]*\})?[^;]+;'
}
declarations >"$work/declarations"
if grep -vxFf "$work/declarations" "$tests/../fixtures/c-declarations.txt"; then
    fail "programs were compiled against the declarations above, so they may not change"
fi

echo "No header from pack redefines one of its names"
pack_header() { "$word_ladder" pack --length 3 --words cat --format c --name "$1" -o -; }
suffixes=$(pack_header probe | grep -oiP '\bprobe\K_\w+' | sort -u | paste -sd '|')
rivals=$(grep -v '^ *//' include/word_ladder.h | grep -oP "\b\w+(?=($suffixes)\b)" | sort -u)
for name in $rivals; do
    if pack_header "$name" &>/dev/null; then
        fail "pack must refuse --name $name"
    fi
done

echo "The C is formatted and free of warnings"
clang-format --dry-run --Werror "$tests"/*.[ch] "$tests"/*/*.[ch] "$example"/*.[ch]
arm-none-eabi-gcc -x c++ -ffreestanding -fsyntax-only "${warnings[@]}" include/word_ladder.h
for source in "$tests"/*.c; do
    gcc -std=c99 "${warnings[@]}" -fanalyzer -Iinclude -c "$source" -o /dev/null
done
pack_header words >"$work/words.h"
for source in "$example"/*.c; do
    arm-none-eabi-gcc -std=c99 -mcpu=cortex-m0 -mthumb -ffreestanding -Os "${warnings[@]}" -fanalyzer \
        -Iinclude -I"$work" -c "$source" -o /dev/null
done

echo "On the host, under the address and undefined-behaviour sanitizers"
gcc -std=c99 -g -fsanitize=address,undefined -fno-sanitize-recover=all -Iinclude \
    "$tests"/*.c "$(target_folder)/release/libword_ladder.a" -lpthread -ldl -lm -o "$work/host"
"$work/host"

echo "No function can panic on a Cortex-M0"
# link LIBRARY FUNCTION...: leaves in $work/symbols the names of all that the functions can reach.
link() {
    local library=$1
    shift
    arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb -nostdlib -Wl,--gc-sections,-z,noexecstack,--entry="$1" \
        "${@/#/-Wl,--require-defined=}" "$library" -lgcc -o "$work/linked.elf"
    nm "$work/linked.elf" >"$work/symbols"
}
panic_code='panic|rust_begin_unwind'
cargo build --quiet --locked --release --target $target
link "$(target_folder)/$target/release/libword_ladder.a" "${functions[@]}"
if grep -E "$panic_code" "$work/symbols"; then
    fail "the library links panic code"
fi
# shellcheck disable=SC2086 # These are the flags that cargo would pass, if there are any.
rustc ${CARGO_TARGET_THUMBV6M_NONE_EABI_RUSTFLAGS:-} --edition 2024 --target $target --crate-type staticlib \
    -Copt-level=s -Clto -Ccodegen-units=1 "$tests/panic_control.rs" -o "$work/control.a"
link "$work/control.a" wl_unchecked_index
grep -qE "$panic_code" "$work/symbols" || fail "an unchecked index went unnoticed"

"$here/c-builds.sh" "$word_ladder"
