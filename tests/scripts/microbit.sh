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
    coproc "$time_limit" 600 qemu-system-arm -machine microbit -accel tcg -display none -monitor none \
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
saves=$((248 * 1024)) saves_bytes=8192 page_bytes=1024

# dump_flash NAME
dump_flash() {
    qtest "b64read $saves $saves_bytes"
    base64 -d <<<"$result" >"$work/$1"
}

# power_on_with PROGRAM NAME OFFSET COUNT: with that dump in flash, and so many of its bytes erased.
power_on_with() {
    cp "$work/$2" "$work/flash"
    head -c "$4" /dev/zero | LC_ALL=C tr '\0' '\377' |
        dd of="$work/flash" bs=1 seek="$3" conv=notrunc status=none
    power_on "$1" -no-reboot -device "loader,file=$work/flash,addr=$saves,force-raw=on"
}

# changed_page BEFORE AFTER: prints the offset of the first page in which two dumps differ.
changed_page() {
    { cmp -l "$work/$1" "$work/$2" || true; } |
        awk -v size=$page_bytes 'NR == 1 { print int(($1 - 1) / size) * size }'
}
