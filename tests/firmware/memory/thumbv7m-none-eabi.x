/* The MPS2 with a Cortex-M3. The stack comes first, so that an overflow faults and corrupts nothing. */
MEMORY {
  FLASH : ORIGIN = 0x00000000, LENGTH = 1M
  STACK : ORIGIN = 0x20000000, LENGTH = 6K
  RAM : ORIGIN = 0x20001800, LENGTH = 10K
}
_stack_start = ORIGIN(STACK) + LENGTH(STACK);
_stack_end = ORIGIN(STACK);
