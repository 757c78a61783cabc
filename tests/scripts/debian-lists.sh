#!/usr/bin/env bash
# Solves a known puzzle on each of Debian's large word lists, within 256 MiB of address space.
# usage: debian-lists.sh RELEASE_BINARY
set -euo pipefail
# shellcheck source-path=SCRIPTDIR source=tools.sh
source "$(dirname "$0")/tools.sh"

binary=${1:?usage: debian-lists.sh RELEASE_BINARY}
need_word_lists wamerican-insane:dict/american-english-insane wngerman:dict/ngerman wfrench:dict/french \
    wspanish:dict/spanish wukrainian:dict/ukrainian wpolish:dict/polish hunspell-en-us:hunspell/en_US.dic \
    hunspell-de-de:hunspell/de_DE.dic hunspell-pl:hunspell/pl_PL.dic hunspell-nl:hunspell/nl.dic
ulimit -v $((256 * 1024))

# solves LIST LADDER...: these are all the shortest ladders between their ends, in order.
solves() {
    local list=$1 wanted found
    shift
    wanted=$(printf '%s\n' "$@")
    found=$("$binary" solve "${1%% *}" "${1##* }" -d "$(word_list "$list")") ||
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

shunned=$("$binary" words -d "$(word_list hunspell/en_US.dic)" --rank shunned)
grep -qx bullshit <<<"$shunned" || fail "hunspell/en_US.dic: its NOSUGGEST stems are not shunned"
echo "ok hunspell/en_US.dic with its shunned stems"

# The German list holds forbidden misspellings, and joining forms that are no words by themselves.
german=$("$binary" words -d "$(word_list hunspell/de_DE.dic)")
found=$(grep -xE 'atmosphäre|atomsphäre|busgeld|erziehungs|haus' <<<"$german" | paste -sd ' ')
[ "$found" = "atmosphäre haus" ] || fail "hunspell/de_DE.dic: found $found"
echo "ok hunspell/de_DE.dic without its forbidden stems"
