# shellcheck shell=bash disable=SC2034 # The scripts that source this read its variables.
# Finds or installs the tools that the tests need. Whatever is already on the machine is used;
# the rest goes into a cache folder of the user's, never into the system's packages.

cache=${WORD_LADDER_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/word-ladder}
debian_prefix=$cache/debian
scripts=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$scripts/../.." && pwd)
# It takes the seconds and a command. QEMU would answer a gentler signal by exiting with success.
time_limit=(timeout --foreground --signal=KILL)
export PATH=$PATH:$cache/bin

fail() {
    echo "error: $*" >&2
    exit 1
}

has() { command -v "$1" >/dev/null; }

# Makes the folder $work, which lasts as long as the script.
make_work_folder() {
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
}

# quietly COMMAND...: shows the command's output only if it fails.
quietly() { "$@" >"$work/log" 2>&1 || fail "$* failed:"$'\n'"$(cat "$work/log")"; }

# Prints where cargo builds the workspace in the current folder.
target_folder() { echo "${CARGO_TARGET_DIR:-$PWD/target}"; }

# Sets $word_ladder to the command's release build, which all the scripts share.
need_command() {
    (cd "$root" && cargo build --quiet --locked --release)
    word_ladder=$(cd "$root" && realpath -e "$(target_folder)/release/word-ladder")
}

# expect_programs NAME...: for those that only the user can install.
expect_programs() {
    local name missing=
    for name; do
        has "$name" || missing+=" $name"
    done
    [ -z "$missing" ] || fail "install these programs, which are not on the PATH:$missing"
}

# What the test scripts take for granted.
expect_test_system() {
    expect_programs cargo rustc flock gcc git nm readelf size timeout
    ((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] >= 404)) || fail "the tests need bash 4.4 or later"
    grep -qP a <<<a 2>/dev/null || fail "the tests need GNU grep, for its option -P"
    sed -z '' </dev/null 2>/dev/null || fail "the tests need GNU sed, for its option -z"
    realpath -e . &>/dev/null || fail "the tests need GNU coreutils, for realpath -e"
}

# alone FUNCTION ARGUMENT...: parts that run side by side take turns to install things.
alone() {
    mkdir -p "$cache"
    {
        ! has flock || flock 9
        "$@"
    } 9>"$cache/$1.lock"
}

# need_cargo_tool NAME VERSION
need_cargo_tool() { has "$1" || alone install_cargo_tool "$@"; }

install_cargo_tool() {
    has "$1" && return
    echo "Installing $1 $2 into $cache" >&2
    # These tools only start other programs or decode logs, so an unoptimised build will do.
    env -u RUSTFLAGS CARGO_PROFILE_DEV_DEBUG=false cargo install --quiet --locked --debug --root "$cache" "$1" --version "$2"
}

# apt-get with its package lists and downloads kept in the cache, so it needs no root.
private_apt() {
    apt-get -qq -o Dir::State::lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" \
        -o Debug::NoLocking=1 -o APT::Sandbox::User="$(id -un)" "$@"
}

can_unpack_debian() { has apt-get && has dpkg; }

# unpack_debian PACKAGE...: unpacks packages, and those they need, under $debian_prefix.
unpack_debian() { alone unpack_missing "$@"; }

unpack_missing() {
    local package deb missing=()
    for package; do
        [ -e "$debian_prefix/.unpacked/$package" ] || missing+=("$package")
    done
    [ ${#missing[@]} = 0 ] && return
    can_unpack_debian || fail "install the equivalent of Debian's ${missing[*]}"
    echo "Unpacking ${missing[*]} into $debian_prefix" >&2
    mkdir -p "$cache"/apt/{lists,archives}/partial "$debian_prefix/.unpacked"
    private_apt update >&2
    private_apt install --download-only --reinstall --no-install-recommends -y "${missing[@]}" >&2
    for deb in "$cache"/apt/archives/*.deb; do
        # Another part may be running the files that are already there.
        dpkg --fsys-tarfile "$deb" | tar -x --skip-old-files -C "$debian_prefix"
        rm "$deb"
    done
    for package in "${missing[@]}"; do
        touch "$debian_prefix/.unpacked/$package"
    done
}

# need_program NAME PACKAGE
need_program() { has "$1" || alone install_program "$@"; }

install_program() {
    has "$1" && return
    can_unpack_debian || fail "install $1, which is not on the PATH; Debian has it in the package $2"
    unpack_debian "$2"
    local libraries
    libraries=$debian_prefix/usr/lib/$(uname -m)-linux-gnu:$debian_prefix/lib/$(uname -m)-linux-gnu
    mkdir -p "$cache/bin"
    printf '#!/bin/sh\nLD_LIBRARY_PATH="%s" exec "%s" "$@"\n' \
        "$libraries" "$debian_prefix/usr/bin/$1" >"$cache/bin/$1"
    chmod +x "$cache/bin/$1"
}

# Sets $valgrind.
need_valgrind() {
    valgrind=valgrind
    has valgrind && return
    unpack_debian valgrind
    valgrind=$debian_prefix/usr/bin/valgrind
    export VALGRIND_LIB=$debian_prefix/usr/libexec/valgrind
}

# word_list FILE: prints the path of a list such as dict/french, or fails if there is none.
word_list() {
    local folder IFS=:
    local folders=$debian_prefix/usr/share:${XDG_DATA_HOME:-$HOME/.local/share}:${XDG_DATA_DIRS:-/usr/local/share:/usr/share}
    for folder in $folders; do
        [ -f "$folder/$1" ] && echo "$folder/$1" && return
    done
    return 1
}

# need_word_lists PACKAGE:FILE...: makes word_list find each file.
need_word_lists() {
    local list packages=() lines=
    for list; do
        word_list "${list#*:}" >/dev/null && continue
        packages+=("${list%%:*}")
        lines+=$'\n'"  ${list#*:}, from Debian's ${list%%:*}"
    done
    [ -n "$lines" ] || return 0
    can_unpack_debian || fail "put these word lists under /usr/share or ~/.local/share:$lines"
    unpack_debian "${packages[@]}"
}

# conda_forge FOLDER PACKAGE...: installs just these packages there.
conda_forge() {
    has micromamba || { echo "There is no micromamba to fetch ${*:2} from conda-forge" >&2 && return 1; }
    micromamba create -q -y -r "$cache/mamba" -p "$1" -c conda-forge --no-deps "${@:2}" >&2
}

# try_rustup ARGUMENT...: says why, if it does not succeed.
try_rustup() {
    local log
    has rustup || { echo "There is no rustup to run 'rustup $*'" >&2 && return 1; }
    log=$(rustup "$@" 2>&1) && return
    echo "'rustup $*' failed: $(grep -m 1 '^error' <<<"$log" || echo "$log")" >&2
    return 1
}

# Prints the folder of the standard library's sources, at the compiler's own version.
rust_sources() {
    local version=$1 library=lib/rustlib/src/rust/library
    if [ -d "$(rustc --print sysroot)/$library" ]; then
        echo "$(rustc --print sysroot)/$library"
        return
    fi
    if [ ! -d "$cache/rust-src-$version/$library" ]; then
        conda_forge "$cache/rust-src-$version" "rust-src=$version" || return
    fi
    echo "$cache/rust-src-$version/$library"
}

# build_core_library TARGET VERSION FOLDER: compiles `core` and `alloc` for a target that rustup
# cannot fetch.
build_core_library() {
    local target=$1 sources crate
    sources=$(rust_sources "$2") || fail "install Rust's $target target, or its rust-src to build that from"
    echo "Building core for $target into $3" >&2
    crate=$(mktemp -d)
    printf '[package]\nname = "empty"\nedition = "2021"\n[lib]\npath = "lib.rs"\n[workspace]\n' >"$crate/Cargo.toml"
    echo '#![no_std]' >"$crate/lib.rs"
    (cd "$crate" && RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Cembed-bitcode=yes __CARGO_TESTS_ONLY_SRC_ROOT=$sources \
        cargo build --quiet --release --target "$target" --target-dir target -Zbuild-std=core,alloc)
    mkdir -p "$3.partial"
    cp "$crate/target/$target"/release/deps/lib{core,alloc,compiler_builtins}-*.{rlib,rmeta} "$3.partial"
    mv "$3.partial" "$3"
    rm -r "$crate"
}

# fetch_std_library TARGET VERSION FOLDER
fetch_std_library() {
    conda_forge "$cache/rust-std-$1-$2" "rust-std-$1=$2" || fail "install Rust's $1 target"
    mkdir -p "$3"
    ln -s "$(find "$cache/rust-std-$1-$2" -type d -path "*/rustlib/$1")" "$3/$1"
}

has_target() { [ -d "$(rustc --print target-libdir --target "$1")" ]; }

# need_target TARGET: makes `cargo build --target TARGET` work in this shell.
need_target() {
    expect_programs cargo rustc
    alone find_or_add_target "$1"
}

find_or_add_target() {
    local target=$1 version sysroot
    has_target "$target" && return
    version=$(rustc --version | cut -d' ' -f2)
    sysroot=$cache/sysroot-$version
    if [ ! -d "$sysroot/lib/rustlib/$target/lib" ]; then
        # The rustc on the PATH need not be rustup's.
        try_rustup target add "$target" && has_target "$target" && return
        case $target in
        *-windows-*) fetch_std_library "$target" "$version" "$sysroot/lib/rustlib" ;;
        *) build_core_library "$target" "$version" "$sysroot/lib/rustlib/$target/lib" ;;
        esac
    fi
    export "CARGO_TARGET_$(echo "$target" | tr 'a-z.-' 'A-Z__')_RUSTFLAGS=--sysroot=$sysroot"
}

# need_board_tools TARGET: what it takes to build for a microcontroller and run on its emulator.
need_board_tools() {
    need_target "$1"
    need_cargo_tool defmt-print 1.2.0
    case $1 in
    riscv*) need_program qemu-system-riscv32 qemu-system-misc ;;
    *) need_program qemu-system-arm qemu-system-arm ;;
    esac
}
