/* Writing down every field of the structs that the core hands over. One that it lays out otherwise than
   this platform's C compiler does then shows as a difference. */
#include "player.h"

static const char *text(const char *or_null) {
  return or_null ? or_null : "(none)";
}

static void report_values(const struct retro_core_option_value *value) {
  for (; value->value; value++) {
    report("value %s: %s", value->value, text(value->label));
  }
}

static void report_options_v2(const struct retro_core_options_v2 *options) {
  for (const struct retro_core_option_v2_category *it = options->categories; it->key; it++) {
    report("category %s: %s: %s", it->key, it->desc, text(it->info));
  }
  for (const struct retro_core_option_v2_definition *it = options->definitions; it->key; it++) {
    report("option %s = %s in %s: %s: %s", it->key, it->default_value, it->category_key, it->desc, it->info);
    report("in its category: %s: %s", text(it->desc_categorized), text(it->info_categorized));
    report_values(it->values);
  }
}

static void report_options_v1(const struct retro_core_option_definition *option) {
  for (; option->key; option++) {
    report("option %s = %s: %s: %s", option->key, option->default_value, option->desc, option->info);
    report_values(option->values);
  }
}

static void report_variables(const struct retro_variable *variable) {
  for (; variable->key; variable++) {
    report("variable %s: %s", variable->key, variable->value);
  }
}

static void report_controllers(const struct retro_controller_info *port) {
  for (; port->types; port++) {
    for (unsigned place = 0; place < port->num_types; place++) {
      report("device %u: %s", port->types[place].id, port->types[place].desc);
    }
  }
}

static void report_inputs(const struct retro_input_descriptor *input) {
  for (; input->description; input++) {
    report("input %u %u %u %u: %s", input->port, input->device, input->index, input->id, input->description);
  }
}

static void report_memory_map(const struct retro_memory_map *map) {
  for (unsigned place = 0; place < map->num_descriptors; place++) {
    const struct retro_memory_descriptor *region = &map->descriptors[place];
    bool is_system_ram = region->ptr == core.get_memory_data(RETRO_MEMORY_SYSTEM_RAM);
    const char *name = is_system_ram ? "system RAM" : "something else";
    report("map of %s, %lu bytes", name, (unsigned long)region->len);
    report("flags %llx, space %s", (unsigned long long)region->flags, text(region->addrspace));
    report("offset %lx, start %lx", (unsigned long)region->offset, (unsigned long)region->start);
    report("select %lx, disconnect %lx", (unsigned long)region->select, (unsigned long)region->disconnect);
  }
}

static void report_message(const struct retro_message *message) {
  report("message for %u frames: %s", message->frames, message->msg);
}

static void report_extended_message(const struct retro_message_ext *message) {
  report("message for %u ms: %s", message->duration, message->msg);
  report("priority %u, level %d, target %d", message->priority, message->level, message->target);
  report("type %d, progress %d", message->type, message->progress);
}

bool report_declaration(unsigned command, const void *data) {
  switch (command) {
  case RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2:
    report_options_v2(data);
    return true;
  case RETRO_ENVIRONMENT_SET_CORE_OPTIONS:
    report_options_v1(data);
    return true;
  case RETRO_ENVIRONMENT_SET_VARIABLES:
    report_variables(data);
    return true;
  case RETRO_ENVIRONMENT_SET_CONTROLLER_INFO:
    report_controllers(data);
    return true;
  case RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS:
    report_inputs(data);
    return true;
  case RETRO_ENVIRONMENT_SET_MEMORY_MAPS:
    report_memory_map(data);
    return true;
  case RETRO_ENVIRONMENT_SET_MESSAGE:
    report_message(data);
    return true;
  case RETRO_ENVIRONMENT_SET_MESSAGE_EXT:
    /* A frontend with the oldest options has only the plain message too. */
    if (frontend.options_version == 0) {
      return false;
    }
    report_extended_message(data);
    return true;
  default:
    report("refused command %#x", command);
    return false;
  }
}

void report_system(void) {
  struct retro_system_info system = {0};
  core.get_system_info(&system);
  report("core %s %s, interface %u", system.library_name, system.library_version, core.api_version());
  report("opens %s, by path %d, whole %d",
         system.valid_extensions, system.need_fullpath, system.block_extract);

  struct retro_system_av_info output = {0};
  core.get_system_av_info(&output);
  const struct retro_game_geometry *size = &output.geometry;
  report("picture %u by %u, shape %.4f", size->base_width, size->base_height, size->aspect_ratio);
  report("at most %u by %u", size->max_width, size->max_height);
  report("%.2f frames and %.2f samples a second", output.timing.fps, output.timing.sample_rate);
}
