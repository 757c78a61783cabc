#!/usr/bin/env bash
# Checks that what users build compiles with the oldest Rust that the manifests allow.
set -euo pipefail
# shellcheck source=tests/scripts/tools.sh
. "$(dirname "$0")/tools.sh"
cd "$root"

version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
host=$(rustc -vV | sed -n 's/^host: //p')

# Prints the folder of a cargo and rustc of that version, if there is one.
installed() {
    local folder
    for folder in "$(rustc --print sysroot)" "$cache/rust-$version" \
        {"${RUSTUP_HOME:-$HOME/.rustup}","$cache/rustup"}/toolchains/"$version"*; do
        [[ $("$folder/bin/rustc" --version 2>/dev/null) = "rustc $version."* ]] && echo "$folder/bin" && return
    done
    return 1
}

if ! installed >/dev/null &&
    ! RUSTUP_HOME=$cache/rustup try_rustup toolchain install --no-self-update --profile minimal "$version" &&
    ! conda_forge "$cache/rust-$version" "rust=$version" "rust-std-$host=$version"; then
    fail "install Rust $version"
fi
bin=$(installed) || fail "Rust $version was installed, but does not run"

CARGO_TARGET_DIR=$(target_folder)/minimum-rust
export CARGO_TARGET_DIR RUSTC=$bin/rustc
"$bin/cargo" check --quiet --locked --package word-ladder-core --package word-ladder --all-features
"$bin/cargo" check --quiet --locked --package word-ladder-core --no-default-features
"$bin/cargo" check --quiet --locked --manifest-path core/c/Cargo.toml
echo "The core, the command and the C interface compile with $("$RUSTC" --version)."
