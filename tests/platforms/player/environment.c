/* Answering the core's questions. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "player.h"

enum { MOST_OPTIONS = 16, LONGEST_NAME = 64, LONGEST_LOG_LINE = 8192 };
enum { VIDEO_AND_AUDIO = 3 };

struct option {
  char key[LONGEST_NAME];
  char value[LONGEST_NAME];
};

struct frontend frontend = {.options_version = 2};
static struct option options[MOST_OPTIONS];
static size_t option_count;

void set_option(const char *key, const char *value) {
  if (option_count == MOST_OPTIONS) {
    fail("too many options", key);
  }
  struct option *option = &options[option_count++];
  snprintf(option->key, sizeof option->key, "%s", key);
  snprintf(option->value, sizeof option->value, "%s", value);
}

static bool get_option(struct retro_variable *variable) {
  for (size_t place = 0; place < option_count; place++) {
    if (strcmp(options[place].key, variable->key) == 0) {
      variable->value = options[place].value;
      return true;
    }
  }
  return false;
}

static void log_line(enum retro_log_level level, const char *format, ...) {
  static char line[LONGEST_LOG_LINE];
  if (is_quiet) {
    return;
  }
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(line, sizeof line, format, arguments);
  va_end(arguments);
  int length = (int)strcspn(line, "\n");
  report("log %d %.*s", level, length, line);
}

bool environment(unsigned command, void *data) {
  switch (command) {
  case RETRO_ENVIRONMENT_GET_VARIABLE:
    return get_option(data);
  case RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE:
    *(bool *)data = false;
    return true;
  case RETRO_ENVIRONMENT_GET_CORE_OPTIONS_VERSION:
    *(unsigned *)data = frontend.options_version;
    return true;
  case RETRO_ENVIRONMENT_GET_LOG_INTERFACE:
    ((struct retro_log_callback *)data)->log = log_line;
    return true;
  case RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY:
    *(const char **)data = "system";
    return true;
  case RETRO_ENVIRONMENT_GET_CAN_DUPE:
    *(bool *)data = true;
    return true;
  case RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE:
    *(int *)data = VIDEO_AND_AUDIO;
    return true;
  case RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT:
    *(int *)data = frontend.state_context;
    return true;
  case RETRO_ENVIRONMENT_GET_VFS_INTERFACE:
    return frontend.has_file_system && offer_file_system(data);
  case RETRO_ENVIRONMENT_GET_INPUT_BITMASKS:
    return true;
  case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT:
    return *(enum retro_pixel_format *)data == RETRO_PIXEL_FORMAT_RGB565;
  case RETRO_ENVIRONMENT_SET_KEYBOARD_CALLBACK:
    frontend.keyboard = ((struct retro_keyboard_callback *)data)->callback;
    return true;
  default:
    return report_declaration(command, data);
  }
}
