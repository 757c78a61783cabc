#!/usr/bin/env bash
# Checks that the core and the C library compile for the targets that firmware is built for.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/scripts/tools.sh
. "$here/tools.sh"

with_bitvec=(thumbv6m-none-eabi thumbv7em-none-eabihf thumbv8m.main-none-eabihf
    riscv32imc-unknown-none-elf wasm32-unknown-unknown)
# bitvec's dependency radium guesses wrongly which atomics these have.
without_bitvec=(riscv32im-unknown-none-elf riscv32imafc-unknown-none-elf)

for target in "${with_bitvec[@]}" "${without_bitvec[@]}"; do
    need_target "$target"
done

# Checking the C library checks the core, whose default feature it passes on.
cd "$here/../../core/c"
cargo check --quiet --locked "${with_bitvec[@]/#/--target=}"
echo "ok with the default features: ${with_bitvec[*]}"
cargo check --quiet --locked --no-default-features "${without_bitvec[@]/#/--target=}"
echo "ok without them: ${without_bitvec[*]}"
