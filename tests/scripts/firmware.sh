#!/usr/bin/env bash
# Runs the defmt-test suites on three emulated boards, and proves at link time that the core cannot panic.
set -euo pipefail
# shellcheck source=tests/scripts/tools.sh
. "$(dirname "$0")/tools.sh"
cd "$root/tests/firmware"

# must_fail_with TEXT COMMAND...: a control, which must get as far as printing TEXT and then fail.
must_fail_with() {
    local text=$1 log
    shift
    if log=$("$@" 2>&1); then
        fail "the control passed, so the check it stands for cannot fail: $*"
    fi
    grep -q -- "$text" <<<"$log" || fail "the control failed for another reason: $*"$'\n'"$log"
}

# Prints each public function of the core as Type::function, or as its bare name if it has no type.
public_functions() {
    find ../../core/src -name '*.rs' -exec cat {} + | without_generics | awk '
        /^impl / { type = $2 "::" }
        /^}/ { type = "" }
        /^ *pub (const )?fn / { sub(/.* fn /, ""); sub(/\(.*/, ""); print type $0 }'
}

without_generics() { sed -E ':again; s/(::)?<[^<>]*>//; t again'; }

# Reads the proof's source, and fails unless it calls every public function but the one that allocates.
check_proof_is_complete() {
    local missing
    missing=$(without_generics | sed -nE 's/^ *call\(([[:alnum:]_:]+)[ )].*/\1/p' | sort -u |
        comm -13 - <(public_functions | grep -vx collect_ladders | sort -u))
    [ -z "$missing" ] || fail "the no-panic proof does not call $missing"
}

for target in thumbv6m-none-eabi thumbv7m-none-eabi riscv32imc-unknown-none-elf; do
    echo "Suites on $target"
    need_board_tools "$target"
    suite=(cargo test --quiet --locked --release --target "$target")
    "${suite[@]}" --test arena --test images --test game --test puzzles
    must_fail_with 'assertion failed' "${suite[@]}" --test must_fail_assertion
    QEMU_SECONDS=5 must_fail_with 'running .control' "${suite[@]}" --test must_overflow_stack
    [ "$target" != thumbv7m-none-eabi ] ||
        must_fail_with 'add with overflow' "${suite[@]}" --test must_check_overflow
done

echo "No-panic proof"
check_proof_is_complete <src/bin/no_panic.rs
must_fail_with 'does not call Rungs::new$' check_proof_is_complete < <(grep -v Rungs::new src/bin/no_panic.rs)
proof=(cargo build --quiet --locked --release --features microbit --bin no_panic)
must_fail_with 'undefined symbol: a_panic_can_be_reached' "${proof[@]}" --features panic-control
"${proof[@]}" --config profile.release.opt-level=3 --config profile.release.package.word-ladder-core.opt-level=3
"${proof[@]}"
symbols=$(nm "$(target_folder)/thumbv6m-none-eabi/release/no_panic")
grep -qiE ' b .*STATIC_STATE' <<<"$symbols" || fail "a game's static state does not land in .bss"
