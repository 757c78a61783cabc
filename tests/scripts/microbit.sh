# shellcheck shell=bash
# Runs $program on QEMU's micro:bit, and works its serial port, its buttons and its flash. Each action
# waits for the program's answer to the last, so timing does not matter.

need_program qemu-system-arm qemu-system-arm
ulimit -c 0
work=$(mktemp -d)
mkfifo "$work"/qtest.{in,out}
exec {to_pins}<>"$work/qtest.in" {from_pins}<>"$work/qtest.out"
qemu=
trap 'kill "$qemu" 2>/dev/null || true; rm -r "$work"' EXIT

# Reads up to the next prompt into $reply.
await_prompt() {
    IFS= read -r -d '>' -u "$screen" reply || fail "the game ended without a prompt, after: $reply"
    reply=${reply//$'\r'/}
    reply=${reply# }
    printf '%s> ' "$reply"
}

# power_on PROGRAM [QEMU OPTION...]: $work/unmodelled then lists what it asks of the clock.
power_on() {
    # shellcheck disable=SC2154 # tools.sh sets it.
    coproc "${time_limit[@]}" 600 qemu-system-arm -machine microbit -accel tcg -display none -monitor none \
        -serial stdio -qtest "pipe:$work/qtest" -qtest-log /dev/null -d unimp -D "$work/unmodelled" \
        -kernel "$@"
    qemu=$!
    exec {screen}<&"${COPROC[0]}" {keyboard}>&"${COPROC[1]}"
    await_prompt
}

# Takes a board that was powered on with -no-reboot.
power_off() {
    printf '/quit\r' >&"$keyboard"
    wait "$qemu" || fail "/quit did not end QEMU cleanly"
    echo /quit
}

type_line() {
    printf '%s\r\n' "$1" >&"$keyboard"
    await_prompt
}

# qtest COMMAND: leaves the result in $result.
qtest() {
    local status
    echo "$1" >&"$to_pins"
    read -r -t 600 -u "$from_pins" status result || fail "QEMU did not answer '$1'"
    [ "$status" = OK ] || fail "QEMU refused '$1': $status $result"
}

declare -A pin_of=([A]=17 [B]=26)
set_pin() { qtest "set_irq_in /machine/nrf51 unnamed-gpio-in ${pin_of[$1]} $2"; }

# await_led 0|1: it is lit while just one button is down.
await_led() {
    until qtest "readl 0x50000504" && (((result >> 13 & 1) == $1)); do sleep 0.01; done
}

# push BUTTON [SECOND]: the second is pressed while the first is held.
push() {
    local button lit=1
    for button; do
        set_pin "$button" 0
        await_led $lit
        lit=0
    done
    for button; do set_pin "$button" 1; done
    printf '(%s)' "$*"
    await_prompt
    await_led 0
}

# The pages in which the games save.
saves=$((248 * 1024)) saves_bytes=8192

# dump_flash NAME
dump_flash() {
    qtest "b64read $saves $saves_bytes"
    base64 -d <<<"$result" >"$work/$1"
}

# power_on_with PROGRAM NAME [FROM TO]...: with that dump in flash, and those ranges of it erased.
power_on_with() {
    local program=$1
    cp "$work/$2" "$work/flash"
    while shift 2 && (($# > 0)); do
        head -c $(($2 - $1)) /dev/zero | LC_ALL=C tr '\0' '\377' |
            dd of="$work/flash" bs=1 seek="$1" conv=notrunc status=none
    done
    power_on "$program" -device "loader,file=$work/flash,addr=$saves,force-raw=on" -no-reboot
}

# compare_dumps BEFORE AFTER: sets $first and $last to the offsets of the words between which they
# differ, and $erased to the number of those bytes that could not be written without an erase.
compare_dumps() {
    # shellcheck disable=SC2034 # The caller reads them.
    read -r first last erased < <({ cmp -l "$work/$1" "$work/$2" || true; } | awk '
        { last = int(($1 - 1) / 4) * 4; erased += $2 != 377 }
        NR == 1 { first = last }
        END { if (NR) print first, last, erased }') || fail "nothing was saved"
}
