/* The micro:bit v1. The stack comes first, so that an overflow faults and corrupts nothing. */
MEMORY {
  FLASH : ORIGIN = 0x00000000, LENGTH = 248K /* The last 8K hold the saved game. */
  STACK : ORIGIN = 0x20000000, LENGTH = 12K
  RAM : ORIGIN = 0x20003000, LENGTH = 4K
}
_stack_start = ORIGIN(STACK) + LENGTH(STACK);
_stack_end = ORIGIN(STACK);
