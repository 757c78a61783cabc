#!/usr/bin/env bash
# Shows that hold-budgets.sh fails on a figure that is too large, and on one that was not measured.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/scripts/tools.sh
. "$here/tools.sh"

hold() { printf '%s' "$1" | "$here/hold-budgets.sh" <(printf '# A comment.\ncode_bytes 900\n'); }

# refuses FIGURES REASON
refuses() {
    local log
    if log=$(hold "$1"); then fail "'$1' was within its budget"; fi
    [[ $log = *"code_bytes $2" ]] || fail "'$1' was refused for another reason: $log"
}

hold "code_bytes 900" >/dev/null || fail "a figure at its budget was refused"
refuses "code_bytes 1000" "is 1000, above 900"
for figures in "" "ram_bytes 1" "code_bytes " "code_bytes 0" "code_bytes -8" "code_bytes 1x"; do
    refuses "$figures" "was not measured"
done
echo "ok a budget fails on a figure that is too large, empty or missing"
