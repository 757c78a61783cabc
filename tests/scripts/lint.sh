#!/usr/bin/env bash
# lint.sh PART: formatting, lints or docs for one kind of code.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=tests/scripts/tools.sh
. tests/scripts/tools.sh

# lint FOLDER CLIPPY-OPTION...
lint() { (cd "$1" && cargo fmt --all --check && cargo clippy --quiet --locked "${@:2}" -- -D warnings); }

doc() { RUSTDOCFLAGS="-D warnings" cargo doc --quiet --locked --no-deps "$@"; }

case ${1:-} in
lint-host)
    lint . --workspace --all-targets --all-features
    doc --workspace --all-features
    doc --package word-ladder-core --all-features --document-private-items
    ;;
lint-fuzz) lint fuzz --all-targets --no-default-features --features reader ;;
lint-c)
    need_target thumbv6m-none-eabi
    lint core/c --release
    lint core/c --release --target thumbv6m-none-eabi
    (cd core/c && doc --release)
    rustfmt --check --edition 2024 tests/c/panic_control.rs
    tests/scripts/targets.sh
    ;;
lint-boards)
    need_target thumbv6m-none-eabi
    need_target riscv32imc-unknown-none-elf
    # The tests' profile, whose macros and build scripts are then built once.
    lint tests/firmware --release --features microbit --lib --bins --test '*'
    lint tests/firmware --release --lib --test '*' --target riscv32imc-unknown-none-elf
    WORDS_IMAGE=$PWD/tests/fixtures/v1/three-letters-guided.img lint core/examples/microbit-game --release
    lint core --lib --all-features --target thumbv6m-none-eabi
    ;;
lint-scripts)
    need_program shellcheck shellcheck
    git grep -lzE '^#(!/usr/bin/env bash|!/bin/sh| shellcheck shell)' | xargs -0 shellcheck --external-sources
    ;;
*) fail "expected lint-host, lint-fuzz, lint-c, lint-boards or lint-scripts" ;;
esac
