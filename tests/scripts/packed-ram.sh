#!/usr/bin/env bash
# packed-ram.sh WORD_LADDER: prints the RAM that `pack` promises its users, as lines of a baseline.
set -euo pipefail
image=$(mktemp)
trap 'rm "$image"' EXIT

# The measured query has room for a ladder of 32 words.
rust=$("$1" pack --length 5 -o "$image" 2>/dev/null | grep -oP 'about \K[0-9]+')
c_stack=$("$1" pack --length 5 --format c -o "$image" 2>/dev/null | grep -oP 'stack \K[0-9]+')
echo "ram_bytes $((rust + 4 * 32))"
echo "c_stack_bytes $c_stack"
