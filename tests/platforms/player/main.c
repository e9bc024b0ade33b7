/* player CORE TAPE REPORT: plays a tape, a line at a time. What differs by platform, which is the use of the
   stack and the core's address, goes to standard output and not into the report. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "player.h"

enum { LONGEST_LINE = 256 };

static void start(void) {
  core.set_environment(environment);
  core.init();
  connect_devices();
  report_system();
}

static void load(const struct retro_game_info *content) {
  paint_stack();
  bool is_loaded = core.load_game(content);
  size_t loading_stack = stack_used();
  printf("loading stack %lu\n", (unsigned long)loading_stack);
  report(is_loaded ? "loaded" : "not loaded");
  paint_stack();
}

static void load_bytes(const char *path) {
  size_t size;
  void *bytes = read_file(path, &size);
  load(&(struct retro_game_info){.data = bytes, .size = size});
  free(bytes);
}

static void finish(void) {
  core.unload_game();
  core.deinit();
  size_t playing_stack = stack_used();
  printf("playing stack %lu\n", (unsigned long)playing_stack);
  printf("retro_run at %llu\n", (unsigned long long)(uintptr_t)core.run);
}

static bool is(const char *line, const char *command) {
  return strcmp(line, command) == 0;
}

static void perform(const char *line) {
  static char first[LONGEST_LINE];
  static char second[LONGEST_LINE];
  unsigned number, is_down, character, modifiers;
  struct input input;

  if (sscanf(line, "frame %u %u %d %d %d", &number, &input.buttons, &input.touch_x, &input.touch_y,
             &input.is_touched) == 5) {
    run_frame(number, input);
  } else if (sscanf(line, "key %u %u %u %u", &number, &is_down, &character, &modifiers) == 4) {
    send_key(number, is_down, character, (uint16_t)modifiers);
  } else if (sscanf(line, "option %s %s", first, second) == 2) {
    set_option(first, second);
  } else if (sscanf(line, "version-of-options %u", &number) == 1) {
    frontend.options_version = number;
  } else if (sscanf(line, "context %u", &number) == 1) {
    frontend.state_context = (int)number;
  } else if (sscanf(line, "load-path %[^\n]", first) == 1) {
    load(&(struct retro_game_info){.path = first});
  } else if (sscanf(line, "load-bytes %s", first) == 1) {
    load_bytes(first);
  } else if (sscanf(line, "join %s %s", first, second) == 2) {
    join_host(first, second);
  } else if (sscanf(line, "cheat %s", first) == 1) {
    core.cheat_set(0, true, first);
  } else if (is(line, "load-nothing")) {
    load(NULL);
  } else if (is(line, "quiet")) {
    is_quiet = true;
  } else if (is(line, "offer-file-system")) {
    frontend.has_file_system = true;
  } else if (is(line, "start")) {
    start();
  } else if (is(line, "reset")) {
    core.reset();
  } else if (is(line, "keep-state")) {
    keep_state();
  } else if (is(line, "reload-state")) {
    reload_state();
  } else if (is(line, "report-memory")) {
    report_memory();
  } else {
    fail("not a step", line);
  }
}

int main(int count, char **arguments) {
  if (count != 4) {
    fail("usage", "player CORE TAPE REPORT");
  }
  open_core(arguments[1]);
  FILE *tape = fopen(arguments[2], "rb");
  if (!tape) {
    fail("cannot read", arguments[2]);
  }
  open_report(arguments[3]);
  char line[LONGEST_LINE];
  while (fgets(line, sizeof line, tape)) {
    line[strcspn(line, "\n")] = '\0';
    perform(line);
  }
  finish();
  close_report();
  return EXIT_SUCCESS;
}
