/* The MPS2 with a Cortex-M3. The stack comes first, so that an overflow faults and corrupts nothing. */
MEMORY {
  FLASH : ORIGIN = 0x00000000, LENGTH = 1M
  STACK : ORIGIN = 0x20000000, LENGTH = 4K
  RAM : ORIGIN = 0x20001000, LENGTH = 12K
}
_stack_start = ORIGIN(STACK) + LENGTH(STACK);
_stack_end = ORIGIN(STACK);
