/* A boot sector that runs one static Linux program on a bare PC, so that Bochs can lend it an AVX-512 processor.
   The program's file follows this sector on the disk. It may allocate, read the clock, print and exit.
   Other calls fail. */

#define PAGE_TABLES 0x1000
#define STACK 0x3F0000
#define PROGRAM 0x2000000
#define PROGRAM_SECTORS 16384
#define HEAP 0x4000000
#define DISK_PORT 0x1F0
#define CONSOLE_PORT 0xE9
#define POWER_PORT 0x8900

    .code16
    .globl _start
_start:
    cli
    xor %ax, %ax
    mov %ax, %ds
    in $0x92, %al                       /* Open address line 20. */
    or $2, %al
    out %al, $0x92
    movl $PAGE_TABLES + 0x1003, PAGE_TABLES
    movl $PAGE_TABLES + 0x2003, PAGE_TABLES + 0x1000
    mov $PAGE_TABLES + 0x2000, %di      /* Pages of 2 MiB map the first 256 MiB to themselves. */
    mov $0x83, %eax
1:  mov %eax, (%di)
    add $8, %di
    add $1 << 21, %eax
    cmp $256 << 20, %eax
    jb 1b
    mov $PAGE_TABLES, %eax
    mov %eax, %cr3
    mov $0x40620, %eax                  /* XSAVE, SSE, wide page tables */
    mov %eax, %cr4
    mov $0xC0000080, %ecx
    mov $0x101, %eax                    /* Long mode, SYSCALL */
    xor %edx, %edx
    wrmsr
    lgdt segments_pointer
    mov $0x80000033, %eax               /* Paging, protection, floating point */
    mov %eax, %cr0
    ljmp $8, $long_mode

    .code64
long_mode:
    xor %ecx, %ecx
    mov $0xE7, %eax                     /* All vector registers, up to AVX-512's */
    xsetbv
    mov $0xC0000081, %ecx               /* SYSCALL's segment, then its address */
    xor %eax, %eax
    mov $8, %edx
    wrmsr
    inc %ecx
    mov $system_call, %eax
    xor %edx, %edx
    wrmsr

    mov $PROGRAM, %ebp
    mov %ebp, %edi
    mov $1, %ebx
read_sector:
    mov $DISK_PORT + 2, %dx             /* The count, four bytes of address, and the command */
    mov %ebx, %eax
    shl $8, %eax
    movabs $0x20E000000001, %rcx
    or %rcx, %rax
1:  out %al, %dx
    inc %edx
    shr $8, %rax
    jnz 1b
    dec %edx
1:  in %dx, %al                         /* Wait for the data. */
    test $8, %al
    jz 1b
    mov $DISK_PORT, %dx
    mov $256, %ecx
    rep insw
    inc %ebx
    cmp $PROGRAM_SECTORS, %ebx
    jb read_sector

    lea 64(%rbp), %ebx                  /* The program headers, of 56 bytes each */
    movzwl 56(%rbp), %edx
    mov $STACK, %esp                    /* Memory starts as zeros, which end the lists below. */
    push %rbp
    push $25                            /* AT_RANDOM */
    push $4096
    push $6                             /* AT_PAGESZ */
    push %rdx
    push $5                             /* AT_PHNUM */
    push %rbx
    push $3                             /* AT_PHDR */
    push $0                             /* No environment */
    push $0
    push $power_off
    push $1                             /* One argument: a name */
load_segment:
    cmpl $1, (%rbx)
    jne 1f
    mov 8(%rbx), %esi
    add %ebp, %esi
    mov 16(%rbx), %edi
    mov 32(%rbx), %ecx
    rep movsb
1:  add $56, %ebx
    dec %edx
    jnz load_segment
    jmp *24(%rbp)

system_call:
    lea -128(%rsp), %rsp                /* Past the caller's red zone */
    push %rcx
    push %rdx
    push %rsi
    cmp $1, %eax
    je write
    cmp $12, %eax
    je brk
    cmp $158, %eax
    je set_thread_pointer
    cmp $228, %eax
    je read_clock
    cmp $231, %eax
    je exit
    cmp $10, %eax                       /* mprotect and futex have nothing to do. */
    je succeed
    cmp $202, %eax
    je succeed
    mov $-38, %rax                      /* ENOSYS */
    jmp return
write:
    mov %edx, %eax
    mov %edx, %ecx
    mov $CONSOLE_PORT, %dx
    rep outsb
    jmp return
brk:
    mov heap_end, %eax
    test %edi, %edi
    cmovnz %edi, %eax
    mov %eax, heap_end
    jmp return
read_clock:
    xor %eax, %eax
    mov %rax, (%rsi)
    mov %rax, 8(%rsi)
    jmp return
set_thread_pointer:
    mov $0xC0000100, %ecx
    mov %esi, %eax
    xor %edx, %edx
    wrmsr
succeed:
    xor %eax, %eax
return:
    pop %rsi
    pop %rdx
    pop %rcx
    lea 128(%rsp), %rsp
    jmp *%rcx
exit:
    mov $power_off, %esi
    mov $8, %ecx
    mov $POWER_PORT, %dx
    rep outsb

heap_end:
    .long HEAP
power_off:
    .asciz "Shutdown"
segments:
    .quad 0, 0x00209A0000000000, 0x0000920000000000
segments_pointer:
    .word 23
    .long segments

    .org 510
    .word 0xAA55
