#!/usr/bin/env bash
# Runs `cargo test`, and the core's tests once more without the short cuts, as firmware has it.
set -euo pipefail
# shellcheck source=tests/scripts/tools.sh
. "$(dirname "$0")/tools.sh"
cd "$root"

cargo test --quiet --locked
echo "Without the short cuts"
RUSTC_WORKSPACE_WRAPPER=$scripts/tuned-for-size cargo test --quiet --locked \
    --package word-ladder-core --package word-ladder-tests --lib --test core
