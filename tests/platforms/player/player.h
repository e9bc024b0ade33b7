/* A libretro frontend that plays a tape and writes down all that the core gives it.
   It is compiled for each platform against libretro's own header. ../tape.rs describes the tape. */
#ifndef PLAYER_H
#define PLAYER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <libretro.h>

#define NOT_INLINED __attribute__((noinline))
#ifdef __MINGW32__
#define PRINTF_RULES gnu_printf
#else
#define PRINTF_RULES printf
#endif

/* core.c */

#define CORE_EXPORTS(EACH) \
  EACH(api_version) \
  EACH(set_environment) \
  EACH(set_video_refresh) \
  EACH(set_audio_sample_batch) \
  EACH(set_input_poll) \
  EACH(set_input_state) \
  EACH(init) \
  EACH(deinit) \
  EACH(get_system_info) \
  EACH(get_system_av_info) \
  EACH(load_game) \
  EACH(unload_game) \
  EACH(reset) \
  EACH(run) \
  EACH(serialize_size) \
  EACH(serialize) \
  EACH(unserialize) \
  EACH(cheat_set) \
  EACH(get_memory_data) \
  EACH(get_memory_size)

#define DECLARE_EXPORT(name) __typeof__(retro_##name) *name;
struct core {
  CORE_EXPORTS(DECLARE_EXPORT)
};

extern struct core core;
void open_core(const char *path);

/* report.c */

/* While instructions are counted, the callbacks write nothing. */
extern bool is_quiet;
void open_report(const char *path);
void close_report(void);
void report(const char *format, ...) __attribute__((format(PRINTF_RULES, 1, 2)));
void report_bytes(const char *name, const void *bytes, size_t size);
uint32_t checksum(uint32_t so_far, const void *bytes, size_t size);
_Noreturn void fail(const char *what, const char *detail);

/* environment.c */

struct frontend {
  unsigned options_version;
  bool has_file_system;
  int state_context;
  retro_keyboard_event_t keyboard;
};

extern struct frontend frontend;
void set_option(const char *key, const char *value);
bool environment(unsigned command, void *data);

/* declarations.c */

bool report_declaration(unsigned command, const void *data);
void report_system(void);

/* file_system.c */

bool offer_file_system(struct retro_vfs_interface_info *request);

/* devices.c */

struct input {
  unsigned buttons;
  int touch_x;
  int touch_y;
  int is_touched;
};

void connect_devices(void);
void send_key(unsigned code, bool is_down, uint32_t character, uint16_t modifiers);
void run_frame(unsigned number, struct input input);

/* memory.c */

void keep_state(void);
void reload_state(void);
void report_memory(void);
void join_host(const char *state_path, const char *save_ram_path);
void *allocate(size_t size);
void *read_file(const char *path, size_t *size);

/* measure.c */

void paint_stack(void);
size_t stack_used(void);
void begin_count(void);
void end_count(void);

#endif
