#!/usr/bin/env bash
# hold-budgets.sh BASELINE: passes on lines of the form "NAME NUMBER", and fails unless each of the
# baseline's names has a figure from 1 up to its own.
set -euo pipefail
awk '
    FILENAME == "-" { print; measured[$1] = $2 }
    FILENAME != "-" && /^[a-z]/ {
        if (measured[$1] !~ /^[1-9][0-9]*$/) errors = errors "error: " $1 " was not measured\n"
        else if (measured[$1] + 0 > $2 + 0) errors = errors "error: " $1 " is " measured[$1] ", above " $2 "\n"
    }
    END { printf "%s", errors; exit errors != "" }' - "$1"
