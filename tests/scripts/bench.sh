#!/usr/bin/env bash
# bench.sh [LIST LENGTH PAIRS | --add-remove [LIST]]: times the core beside its peers.
set -euo pipefail
# shellcheck source=tests/scripts/tools.sh
. "$(dirname "$0")/tools.sh"

# Cargo runs a benchmark in its package's folder, so the files need whole paths.
arguments=()
for argument; do
    [ ! -f "$argument" ] || argument=$(realpath "$argument")
    arguments+=("$argument")
done
cd "$root"
cargo bench --quiet --locked --package word-ladder-tests --bench peers -- "${arguments[@]}"
