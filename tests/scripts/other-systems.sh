#!/usr/bin/env bash
# Tests tools.sh as on a system with an empty cache and no apt-get, timeout, rustup or micromamba.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/scripts/tools.sh
. "$here/tools.sh"

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
mkdir -p "$work"/{bin,share/dict,rust}
for program in bash cut dirname grep mkdir sleep; do
    ln -s "$(command -v $program)" "$work/bin"
done
touch "$work/share/dict/french"

# stand_in NAME SCRIPT
stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"$work/bin/$1"
    chmod +x "$work/bin/$1"
}

# gives STATUS TEXT COMMAND: on that system, the command exits so, and prints the text.
gives() {
    local log status=0
    log=$(env -i PATH="$work/bin" HOME="$work" XDG_DATA_DIRS="/absent:$work/share" \
        bash -euc ". \"\$0\"; $3" "$here/tools.sh" 2>&1) || status=$?
    [[ $status = "$1" && $log = *"$2"* ]] || fail "$3: wanted $1 and '$2', but found $status and: $log"
    echo "ok $3: $2"
}

gives 0 "$work/share/dict/french" "need_word_lists wfrench:dict/french; word_list dict/french"
gives 1 "dict/polish, from Debian's wpolish" "need_word_lists wfrench:dict/french wpolish:dict/polish"
gives 1 "install cmake, which is not on the PATH" "need_program cmake cmake"
gives 137 "sleep ran out of time" "\"\$time_limit\" 1 sleep 60"

gives 1 "not on the PATH: cargo rustc" "need_target board"
stand_in cargo true
stand_in rustc "case \$2 in target-libdir) echo '$work/rust/board' ;; *) echo '$work/rust 1.0' ;; esac"
gives 1 "There is no rustup" "need_target board"
stand_in rustup "echo 'error: offline'; exit 1"
gives 1 "'rustup target add board' failed: error: offline" "need_target board"
stand_in rustup true
gives 1 "install Rust's board target" "need_target board"
stand_in rustup "mkdir '$work/rust/board'"
gives 0 added "need_target board; echo added"
