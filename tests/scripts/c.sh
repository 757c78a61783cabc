#!/usr/bin/env bash
# c.sh WORD_LADDER: tests the C interface on the host and on an emulated micro:bit.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/scripts/tools.sh
. "$here/tools.sh"

[ $# = 1 ] || fail "expected the path of the word-ladder binary"
word_ladder=$(realpath -e "$1")
target=thumbv6m-none-eabi
need_target $target
need_program qemu-system-arm qemu-system-arm
need_program arm-none-eabi-gcc gcc-arm-none-eabi
need_program clang-format clang-format
need_cargo_tool cbindgen 0.29.4

tests=$here/../c example=$here/../../core/examples/c-firmware
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
ulimit -c 0
cd "$here/../../core/c"
warnings=(-Wall -Wextra -Werror -pedantic)

echo "The header is current, and the tests call all of it"
cargo build --quiet --locked --release
cbindgen --quiet | diff -u include/word_ladder.h - ||
    fail "run 'cbindgen -o include/word_ladder.h' in core/c"
mapfile -t functions < <(grep -v '^ *//' include/word_ladder.h | grep -oP '\bwl_\w+(?=\()')
[ ${#functions[@]} -gt 0 ] || fail "found no functions in the header"
for function in "${functions[@]}"; do
    grep -q "\b$function(" "$tests/interface.c" || fail "no test calls $function"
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

echo "The C is formatted and free of warnings"
clang-format --dry-run --Werror "$tests"/*.c "$example"/*.[ch]
arm-none-eabi-gcc -x c++ -ffreestanding -fsyntax-only "${warnings[@]}" include/word_ladder.h
gcc -std=c99 "${warnings[@]}" -fanalyzer -Iinclude -c "$tests/interface.c" -o /dev/null

echo "On the host, under the address and undefined-behaviour sanitizers"
gcc -std=c99 -g -fsanitize=address,undefined -fno-sanitize-recover=all -Iinclude \
    "$tests/interface.c" "$(target_folder)/release/libword_ladder.a" -lpthread -ldl -lm -o "$work/host"
"$work/host"

echo "On the micro:bit, with the same answers as the command"
make=(make --silent -C "$example" WORD_LADDER="$word_ladder" BUILD="$work"
    CARGO_TARGET_DIR="$(target_folder)" EXTRA_FLAGS=-fanalyzer)
"${make[@]}"
timeout 300 "${make[@]}" run </dev/null | tee "$work/transcript"
read -r start end par < <("$word_ladder" generate --length 4 --steps 5 --date 2027-01-01)
hints=("$start")
for ((step = 0; step < par; step++)); do
    hint=$("$word_ladder" hint "${hints[-1]}" "$end")
    hints+=("${hint%% *}")
done
diff -u - "$work/transcript" <<EOF || fail "the board's answers differ from the command's"
$("$word_ladder" solve cold warm | sed 's/^/ladder: /')
hints: ${hints[*]}
checked: par $par
spoilt: no change at word 2
EOF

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
link "$(target_folder)/$target/release/libword_ladder.a" "${functions[@]}"
if grep -E "$panic_code" "$work/symbols"; then
    fail "the library links panic code"
fi
# shellcheck disable=SC2086 # These are the flags that cargo would pass, if there are any.
rustc ${CARGO_TARGET_THUMBV6M_NONE_EABI_RUSTFLAGS:-} --edition 2024 --target $target --crate-type staticlib \
    -Copt-level=s -Clto -Ccodegen-units=1 "$tests/panic_control.rs" -o "$work/control.a"
link "$work/control.a" wl_unchecked_index
grep -qE "$panic_code" "$work/symbols" || fail "an unchecked index went unnoticed"
