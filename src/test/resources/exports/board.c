/* Starts a program on QEMU's micro:bit, prints through semihosting, and finds how much stack a call takes. */

#define PAINT 0x5a5aa5a5u
#define PAINTED_WORDS 256

int main(void);
static int32_t deepest;

static void semihost(int operation, const void *argument) {
    register int r0 __asm__("r0") = operation;
    register const void *r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

static void show(int32_t number) {
    char text[10];
    for (int i = 0; i < 8; i++) text[i] = "0123456789abcdef"[(uint32_t) number >> (28 - 4 * i) & 15];
    text[8] = '\n';
    text[9] = 0;
    semihost(4, text);
}

#define MEASURED(call) do { \
    volatile uint32_t *top; \
    __asm__ volatile("mov %0, sp" : "=r"(top)); \
    for (int i = 1; i <= PAINTED_WORDS; i++) top[-i] = PAINT; \
    call; \
    int depth = PAINTED_WORDS; \
    while (top[-depth] == PAINT) depth--; \
    if (4 * depth > deepest) deepest = 4 * depth; \
} while (0)

/* Since the last time that it was asked. */
static int32_t stack_taken(void) {
    const int32_t bytes = deepest;
    deepest = 0;
    return bytes;
}

static void start(void) {
    deepest = 0;
    main();
    semihost(0x18, (const void *) 0x20026);
}

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t stack;
    void (*reset)(void);
} vectors = {0x20004000, start};
