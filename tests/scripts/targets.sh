#!/usr/bin/env bash
# Checks that the core and the C library compile for other chips, and the command for Windows.
set -euo pipefail
# shellcheck source=tests/scripts/tools.sh
. "$(dirname "$0")/tools.sh"
cd "$root"

with_bitvec=(thumbv6m-none-eabi thumbv7em-none-eabihf thumbv8m.main-none-eabihf
    riscv32imc-unknown-none-elf wasm32-unknown-unknown)
# bitvec's dependency radium guesses wrongly which atomics these have.
without_bitvec=(riscv32im-unknown-none-elf riscv32imafc-unknown-none-elf)
chips=("${with_bitvec[@]}" "${without_bitvec[@]}")
windows=x86_64-pc-windows-msvc

for target in "${chips[@]}" $windows; do
    need_target "$target"
done

check() { cargo check --quiet --locked "$@"; }

check --package word-ladder-core "${with_bitvec[@]/#/--target=}"
echo "ok the core with its default features: ${with_bitvec[*]}"
check --manifest-path core/c/Cargo.toml "${chips[@]/#/--target=}"
echo "ok the C library, and so the core without them: ${chips[*]}"
check --package word-ladder --target $windows
echo "ok the command: $windows"
