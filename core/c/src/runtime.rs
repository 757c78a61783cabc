//! Copying and clearing for Arm firmware, in a twentieth of the flash that Rust's own routines take.
//!
//! They are weak, as Rust's are, which only assembly can say. Each works from the end. Those whose
//! names end in 4 are for memory that is aligned to a word, and take any odd bytes before whole words.

core::arch::global_asm!(
    ".macro routine name",
    ".section .text.wl_\\name, \"ax\", %progbits",
    ".balign 4",
    ".weak __aeabi_\\name",
    ".type __aeabi_\\name, %function",
    "__aeabi_\\name:",
    ".endm",
    //
    "routine memcpy",
    "   b 2f",
    "1: ldrb r3, [r1, r2]",
    "   strb r3, [r0, r2]",
    "2: subs r2, #1",
    "   bhs 1b",
    "   bx lr",
    //
    "routine memcpy4",
    "1: lsls r3, r2, #30",
    "   beq 3f",
    "   subs r2, #1",
    "   ldrb r3, [r1, r2]",
    "   strb r3, [r0, r2]",
    "   b 1b",
    "2: ldr r3, [r1, r2]",
    "   str r3, [r0, r2]",
    "3: subs r2, #4",
    "   bhs 2b",
    "   bx lr",
    //
    "routine memclr4",
    "   movs r2, #0",
    "1: lsls r3, r1, #30",
    "   beq 3f",
    "   subs r1, #1",
    "   strb r2, [r0, r1]",
    "   b 1b",
    "2: str r2, [r0, r1]",
    "3: subs r1, #4",
    "   bhs 2b",
    "   bx lr",
    ".text",
);
