#!/usr/bin/env bash
# Checks the formatting, the lints and the docs of all code, and that the core builds with each feature.
set -euo pipefail
# shellcheck source=tests/scripts/tools.sh
. "$(dirname "$0")/tools.sh"
cd "$root"
cargo fmt --version >/dev/null || fail "install rustfmt"
cargo clippy --version >/dev/null || fail "install clippy"
arm=thumbv6m-none-eabi riscv=riscv32imc-unknown-none-elf
need_target $arm
need_target $riscv
need_program shellcheck shellcheck
need_program clang-format clang-format

format() { cargo fmt --all --check --manifest-path "$1/Cargo.toml"; }
# clippy FOLDER OPTION...
clippy() { (cd "$1" && cargo clippy --quiet --locked "${@:2}" -- -D warnings); }
doc() { RUSTDOCFLAGS="-D warnings" cargo doc --quiet --locked --no-deps "$@"; }

echo "Formatting and shell scripts"
for folder in . core/c core/examples/microbit-game fuzz tests/firmware; do
    format $folder
done
rustfmt --check --edition 2024 tests/c/panic_control.rs
git ls-files -z '*.[ch]' ':!core/c/include' | xargs -0 clang-format --dry-run --Werror
git grep -lzE '^#(!/usr/bin/env bash|!/bin/sh| shellcheck shell)' | xargs -0 shellcheck --external-sources

echo "Rust for the host"
clippy . --workspace --all-targets --all-features
doc --workspace --all-features
doc --package word-ladder-core --all-features --document-private-items
# In the workspace's folder, the reader's dependencies are already checked.
clippy fuzz --all-targets --no-default-features --features reader --target-dir "$(target_folder)"
clippy core/c --release
(cd core/c && doc --release)

echo "Rust for the boards"
for features in "" defmt alloc bitvec,defmt,alloc; do
    clippy core --lib --target $arm --no-default-features --features "$features"
done
clippy core/c --release --target $arm
# With the tests' profile, their macros and build scripts are built once.
clippy tests/firmware --release --features microbit --lib --bins --test '*'
clippy tests/firmware --release --lib --test '*' --target $riscv
WORDS_IMAGE=$root/tests/fixtures/v1/three-letters-guided.img clippy core/examples/microbit-game --release
