/* The micro:bit v1. The stack comes first, so that an overflow faults and corrupts nothing. */
MEMORY {
  FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 248K /* The last 8K hold the saved game. */
  STACK (rw) : ORIGIN = 0x20000000, LENGTH = 4K
  RAM (rw) : ORIGIN = 0x20001000, LENGTH = 12K
}
ENTRY(reset)

SECTIONS {
  .text : {
    LONG(ORIGIN(STACK) + LENGTH(STACK))
    KEEP(*(.vectors))
    *(.text .text.* .rodata .rodata.*)
    . = ALIGN(4);
  } > FLASH
  .data : ALIGN(4) { data_start = .; *(.data .data.*) . = ALIGN(4); data_end = .; } > RAM AT > FLASH
  data_in_flash = LOADADDR(.data);
  .bss : ALIGN(4) { bss_start = .; *(.bss .bss.* COMMON) . = ALIGN(4); bss_end = .; } > RAM

  /* Nothing unwinds. */
  /DISCARD/ : { *(.ARM.exidx .ARM.exidx.* .ARM.extab .ARM.extab.*) }
}
