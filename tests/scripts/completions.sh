#!/usr/bin/env bash
# Types at each shell, on a terminal, and sees what Tab makes of it with the completion script loaded.
set -euo pipefail
# shellcheck source=tests/scripts/tools.sh
. "$(dirname "$0")/tools.sh"
need_command

make_work_folder
cd "$work"
# What the shells run in its place notes the line as it was completed.
mkdir bin
printf '#!/bin/sh\necho "$*" >>typed\n' >bin/word-ladder
chmod +x bin/word-ladder

# completes SHELL COMMAND LOAD: COMMAND starts the shell, and LOAD makes it read the file `script`.
completes() {
    "$word_ladder" completions "$1" >script
    : >typed
    printf '%s\nword-ladder solve --eas\t\nword-ladder sheet --tit\t\nword-ladder gener\t\nexit\n' "$3" >keys
    # The input stays open, since its end would overtake what is typed.
    HOME=$work PATH=$work/bin:$PATH TERM=vt100 "${time_limit[@]}" 60 script -qfc "$2" screen \
        < <(cat keys && while [ -d "$work" ]; do sleep 1; done) >/dev/null || true
    [ "$(cat typed)" = $'solve --easiest\nsheet --title\ngenerate' ] ||
        fail "$1 completed the lines to: $(cat typed)"$'\n'"$(cat -v screen)"
    echo "ok $1"
}

need_program script bsdutils
need_program fish fish
need_program elvish elvish
zsh=zsh zsh_folders=
if ! has zsh; then
    unpack_debian zsh
    # It looks for its modules and functions only where it was meant to be installed.
    zsh=$debian_prefix/bin/zsh
    zsh_folders="module_path=('$debian_prefix'/usr/lib/*/zsh/*); fpath=('$debian_prefix'/usr/share/zsh/functions/**/*(/))"
fi
echo "$zsh_folders" >.zshenv

completes bash "bash --norc" "source ./script"
completes zsh "'$zsh' -d" "autoload compinit; compinit -u; source ./script"
completes fish fish "source ./script"
completes elvish elvish "eval (slurp <script)"

# Debian has no PowerShell, which can say what Tab would give without a terminal.
PATH=$PATH:$cache/powershell/bin
has pwsh || conda_forge "$cache/powershell" powershell || fail "install PowerShell, whose program is pwsh"
"$word_ladder" completions powershell >completions.ps1
# shellcheck disable=SC2016
found=$(HOME=$work POWERSHELL_TELEMETRY_OPTOUT=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 pwsh -NoProfile -Command '
    . ./completions.ps1
    "solve --eas", "sheet --tit", "gener" | % { (TabExpansion2 "word-ladder $_").CompletionMatches.CompletionText }')
[ "$found" = $'--easiest\n--title\ngenerate' ] || fail "powershell completed the lines to: $found"
echo "ok powershell"
