/* Measuring the core's stack, and marking its calls for the counter of instructions. */
#include "player.h"

/* Every platform's player is linked with more stack than this. */
enum { PAINTED_WORDS = 1024 * 1024 / sizeof(uint32_t) };
static const uint32_t PAINT = 0xA5C3E187;

static uintptr_t painted_address;

/* Fills the stack beyond the caller's frame, which the calls that it makes next will write over. */
NOT_INLINED void paint_stack(void) {
  volatile uint32_t area[PAINTED_WORDS];
  for (size_t place = 0; place < PAINTED_WORDS; place++) {
    area[place] = PAINT;
  }
  painted_address = (uintptr_t)area;
}

/* In bytes, since the stack was painted. Stacks grow downwards on all of the platforms. */
size_t stack_used(void) {
  const volatile uint32_t *area = (const volatile uint32_t *)painted_address;
  size_t untouched = 0;
  while (untouched < PAINTED_WORDS && area[untouched] == PAINT) {
    untouched++;
  }
  return (PAINTED_WORDS - untouched) * sizeof *area;
}

/* benches/instructions/counter.c knows these two by name. The stores keep them from being merged. */
static volatile bool is_counting;

NOT_INLINED void begin_count(void) {
  is_counting = true;
}

NOT_INLINED void end_count(void) {
  is_counting = false;
}
