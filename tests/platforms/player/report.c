/* The report: lines of text, in which `bytes SIZE NAME` is followed by that many bytes. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "player.h"

bool is_quiet;
static FILE *file;

_Noreturn void fail(const char *what, const char *detail) {
  fprintf(stderr, "%s: %s\n", what, detail);
  exit(EXIT_FAILURE);
}

void open_report(const char *path) {
  file = fopen(path, "wb");
  if (!file) {
    fail("cannot write", path);
  }
}

void close_report(void) {
  if (ferror(file) || fclose(file) != 0) {
    fail("cannot write", "the report");
  }
}

void report(const char *format, ...) {
  if (is_quiet) {
    return;
  }
  va_list arguments;
  va_start(arguments, format);
  vfprintf(file, format, arguments);
  va_end(arguments);
  fputc('\n', file);
}

void report_bytes(const char *name, const void *bytes, size_t size) {
  fprintf(file, "bytes %lu %s\n", (unsigned long)size, name);
  fwrite(bytes, 1, size, file);
}

/* Each step can be undone, so a change to any one word changes the result. It goes a word at a time
   because an emulator sums every frame's picture. */
uint32_t checksum(uint32_t so_far, const void *bytes, size_t size) {
  const uint32_t odd_multiplier = 0x9E3779B1;
  const unsigned rotation = 13;
  uint32_t word;
  if (size % sizeof word != 0) {
    fail("cannot sum", "part of a word");
  }
  for (size_t at = 0; at < size; at += sizeof word) {
    memcpy(&word, (const char *)bytes + at, sizeof word);
    uint32_t rotated = so_far << rotation | so_far >> (32 - rotation);
    so_far = (rotated ^ word) * odd_multiplier;
  }
  return so_far;
}
