#!/usr/bin/env bash
# Solves a known puzzle on each of Debian's large word lists, within 256 MiB of address space.
set -euo pipefail
# shellcheck source=tests/scripts/tools.sh
. "$(dirname "$0")/tools.sh"

need_command
need_word_lists wamerican-insane:dict/american-english-insane wngerman:dict/ngerman wfrench:dict/french \
    wspanish:dict/spanish wukrainian:dict/ukrainian wpolish:dict/polish hunspell-en-us:hunspell/en_US.dic \
    hunspell-de-de:hunspell/de_DE.dic hunspell-pl:hunspell/pl_PL.dic hunspell-nl:hunspell/nl.dic \
    wswedish:dict/swedish
ulimit -v $((256 * 1024))

# solves LIST LADDER...: these are all the shortest ladders between their ends, in order.
solves() {
    local list=$1 wanted found
    shift
    wanted=$(printf '%s\n' "$@")
    found=$("$word_ladder" solve "${1%% *}" "${1##* }" -d "$(word_list "$list")") ||
        fail "$list: solve failed"
    [ "$found" = "$wanted" ] || fail "$list: wanted"$'\n'"$wanted"$'\n'"but found"$'\n'"$found"
    echo "ok $list"
}

solves dict/american-english-insane "zebra debra dobra cobra"
solves dict/ngerman "größe grüße grüne"
solves dict/french "bête fête fêté"
solves dict/spanish "niño piño paño"
solves dict/ukrainian "кішка кишка мишка" "кішка мішка мишка"
# Twelve letters is the commonest length in the Polish list.
solves dict/polish "przeczytałem przeczytałam przeczytałaś" "przeczytałem przeczytałeś przeczytałaś"
solves hunspell/en_US.dic "cold cord word" "cold wold word"
solves hunspell/de_DE.dic "kiste küste wüste"
solves hunspell/pl_PL.dic "łąka mąka męka" "łąka łęka męka"
# The Dutch list stores ij as one character.
solves hunspell/nl.dic "pijn wijn"

# The Swedish list is in ISO 8859-1, and no encoding is guessed.
swedish=("$word_ladder" solve båt låt -d "$(word_list dict/swedish)")
! refusal=$("${swedish[@]}" 2>&1) || fail "dict/swedish: it was read without its encoding"
[[ $refusal = *--encoding* ]] || fail "dict/swedish: the refusal does not name --encoding: $refusal"
[ "$("${swedish[@]}" --encoding iso-8859-1)" = "båt låt" ] || fail "dict/swedish: it was misread"
echo "ok dict/swedish with its encoding, and refused without"

shunned=$("$word_ladder" words -d "$(word_list hunspell/en_US.dic)" --rank shunned)
grep -qx bullshit <<<"$shunned" || fail "hunspell/en_US.dic: its NOSUGGEST stems are not shunned"
echo "ok hunspell/en_US.dic with its shunned stems"

# The German list holds forbidden misspellings, and joining forms that are no words by themselves.
german=$("$word_ladder" words -d "$(word_list hunspell/de_DE.dic)")
found=$(grep -xE 'atmosphäre|atomsphäre|busgeld|erziehungs|haus' <<<"$german" | paste -sd ' ')
[ "$found" = "atmosphäre haus" ] || fail "hunspell/de_DE.dic: found $found"
echo "ok hunspell/de_DE.dic without its forbidden stems"
