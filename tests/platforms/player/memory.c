/* States and the core's memory. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "player.h"

/* Fills the buffer, so that a byte which the core leaves out is not taken for a zero. */
enum { LITTER = 0xEE };

static void *state;
static size_t state_size;

void *allocate(size_t size) {
  void *bytes = malloc(size);
  if (!bytes) {
    fail("cannot allocate", "out of memory");
  }
  return bytes;
}

void *read_file(const char *path, size_t *size) {
  FILE *file = fopen(path, "rb");
  if (!file || fseek(file, 0, SEEK_END) != 0) {
    fail("cannot open", path);
  }
  *size = (size_t)ftell(file);
  rewind(file);
  void *bytes = allocate(*size);
  if (fread(bytes, 1, *size, file) != *size) {
    fail("cannot read", path);
  }
  fclose(file);
  return bytes;
}

void keep_state(void) {
  free(state);
  state_size = core.serialize_size();
  state = allocate(state_size);
  memset(state, LITTER, state_size);
  begin_count();
  bool is_saved = core.serialize(state, state_size);
  end_count();
  if (!is_saved) {
    fail("retro_serialize", "refused");
  }
}

void reload_state(void) {
  begin_count();
  bool is_loaded = core.unserialize(state, state_size);
  end_count();
  if (!is_loaded) {
    fail("retro_unserialize", "refused");
  }
}

static void report_ram(const char *name, unsigned id) {
  report_bytes(name, core.get_memory_data(id), core.get_memory_size(id));
}

void report_memory(void) {
  report_bytes("state", state, state_size);
  report_ram("save RAM", RETRO_MEMORY_SAVE_RAM);
  report_ram("system RAM", RETRO_MEMORY_SYSTEM_RAM);
}

void join_host(const char *state_path, const char *save_ram_path) {
  size_t size;
  void *save_ram = read_file(save_ram_path, &size);
  if (size != core.get_memory_size(RETRO_MEMORY_SAVE_RAM)) {
    fail(save_ram_path, "not of save RAM's size");
  }
  memcpy(core.get_memory_data(RETRO_MEMORY_SAVE_RAM), save_ram, size);
  free(save_ram);
  free(state);
  state = read_file(state_path, &state_size);
  reload_state();
}
