#!/usr/bin/env bash
# Runs the defmt-test suites on three emulated boards, and proves at link time that the core cannot panic.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/scripts/tools.sh
. "$here/tools.sh"
cd "$here/../firmware"

# must_fail_with TEXT COMMAND...: a control, which must get as far as printing TEXT and then fail.
must_fail_with() {
    local text=$1 log
    shift
    if log=$("$@" 2>&1); then
        fail "the control passed, so the check it stands for cannot fail: $*"
    fi
    grep -q -- "$text" <<<"$log" || fail "the control failed for another reason: $*"$'\n'"$log"
}

for target in thumbv6m-none-eabi thumbv7m-none-eabi riscv32imc-unknown-none-elf; do
    echo "Suites on $target"
    need_board_tools "$target"
    suite=(cargo test --quiet --locked --release --target "$target")
    "${suite[@]}" --test arena --test images --test game
    must_fail_with 'assertion failed' "${suite[@]}" --test must_fail_assertion
    QEMU_SECONDS=5 must_fail_with 'running .control' "${suite[@]}" --test must_overflow_stack
done

echo "No-panic proof"
proof=(cargo build --quiet --locked --features microbit --bin no_panic)
must_fail_with 'undefined symbol: a_panic_can_be_reached' "${proof[@]}" --release --features panic-control
"${proof[@]}" --profile fast
"${proof[@]}" --release
functions=$(grep -rhoP '^\s*pub (const )?fn \K\w+' ../../core/src | sort -u)
for function in $functions; do
    grep -qE "\b$function(::<\w+>)?\(" src/bin/no_panic.rs || fail "the no-panic proof does not call $function"
done
symbols=$(nm "$(target_folder)/thumbv6m-none-eabi/release/no_panic")
grep -qiE ' b .*STATIC_STATE' <<<"$symbols" || fail "a game's static state does not land in .bss"
