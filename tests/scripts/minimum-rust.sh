#!/usr/bin/env bash
# Checks that what users build compiles with the oldest Rust that the manifests allow.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/scripts/tools.sh
. "$here/tools.sh"
cd "$here/../.."

version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
host=$(rustc -vV | sed -n 's/^host: //p')
echo "== Rust $version"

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
    ! RUSTUP_HOME=$cache/rustup try_rustup 600 toolchain install --no-self-update --profile minimal "$version" &&
    ! conda_forge "$cache/rust-$version" "rust=$version" "rust-std-$host=$version"; then
    printf '\n!!! NOT CHECKED: that the project builds with Rust %s, which cannot be had here !!!\n\n' "$version" >&2
    exit 0
fi
bin=$(installed) || fail "Rust $version was installed, but does not run"

CARGO_TARGET_DIR=$(target_folder)/minimum-rust
export CARGO_TARGET_DIR RUSTC=$bin/rustc
"$bin/cargo" check --quiet --locked --package word-ladder-core --package word-ladder --all-features
"$bin/cargo" check --quiet --locked --package word-ladder-core --no-default-features
"$bin/cargo" check --quiet --locked --manifest-path core/c/Cargo.toml
echo "The core, the command and the C interface compile with $("$RUSTC" --version)."
