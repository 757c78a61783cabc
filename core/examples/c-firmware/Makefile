# `make run` builds this program and runs it on an emulated micro:bit. It needs the `word-ladder`
# command, Rust's thumbv6m-none-eabi target, arm-none-eabi-gcc and qemu-system-arm.

WORD_LADDER ?= word-ladder
INTERFACE ?= ../../c
BUILD ?= build
CARGO_TARGET_DIR ?= $(INTERFACE)/target

TARGET = thumbv6m-none-eabi
LIBRARY = $(CARGO_TARGET_DIR)/$(TARGET)/release/libword_ladder.a
CC = arm-none-eabi-gcc
CFLAGS = -mcpu=cortex-m0 -mthumb -Os -std=c99 -ffreestanding -Wall -Wextra -Werror -pedantic
# Without --gc-sections, all of the library is linked. It brings its own memcpy and memset.
LDFLAGS = -nostdlib -T microbit.ld -Wl,--gc-sections,-z,noexecstack

$(BUILD)/firmware.elf: main.c board.c board.h microbit.ld $(BUILD)/words.h $(LIBRARY)
	$(CC) $(CFLAGS) $(EXTRA_FLAGS) -I$(INTERFACE)/include -I$(BUILD) $(LDFLAGS) \
		main.c board.c $(LIBRARY) -lgcc -o $@

$(BUILD)/words.h:
	mkdir -p $(BUILD)
	$(WORD_LADDER) pack --length 4 --format c -o $@

# Cargo knows best whether this is up to date.
$(LIBRARY): FORCE
	cargo build --quiet --locked --release --target $(TARGET) \
		--manifest-path $(INTERFACE)/Cargo.toml --target-dir $(CARGO_TARGET_DIR)

run: $(BUILD)/firmware.elf
	qemu-system-arm -machine microbit -display none -monitor none -serial none \
		-chardev stdio,id=console -semihosting-config enable=on,chardev=console -kernel $<

.PHONY: run FORCE
