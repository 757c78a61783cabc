#!/usr/bin/env bash
# The core's unit and property tests once more: tuned for size, as firmware is, and without bitvec.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/scripts/tools.sh
. "$here/tools.sh"

cd "$here/../.."
RUSTC_WORKSPACE_WRAPPER=$here/tuned-for-size cargo test --quiet --locked --no-default-features \
    --package word-ladder-core --package word-ladder-tests --lib --test core
