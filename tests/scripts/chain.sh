#!/usr/bin/env bash
# chain.sh STEPS: prints words of 24 letters that form one ladder.
awk -v steps="$1" 'BEGIN {
    srand(1)
    for (step = 0; step <= steps; step++) {
        word = ""
        for (at = 0; at < 24; at++) word = word sprintf("%c", 97 + code[at])
        print word
        code[step % 24] = (code[step % 24] + 1 + int(rand() * 25)) % 26
    }
}'
