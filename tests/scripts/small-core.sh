#!/usr/bin/env bash
# The core's unit and property tests once more: tuned for size, as firmware is, and without bitvec.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/scripts/tools.sh
. "$here/tools.sh"

cd "$here/../.."
# In a folder of its own, or each build would evict the other.
RUSTFLAGS="${RUSTFLAGS:-} --cfg word_ladder_tuning=\"size\"" \
    cargo test --quiet --locked --target-dir "$(target_folder)/size" --no-default-features \
    --package word-ladder-core --package word-ladder-tests --lib --test core
