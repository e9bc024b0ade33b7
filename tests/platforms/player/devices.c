/* A frame: the input that the core polls, and the picture and sound that it gives. */
#include "player.h"

enum { CHANNELS = 2, CHECKSUM_START = 1 };

static struct input held;
static bool keys[RETROK_LAST];
static uint32_t picture_sum;
static uint32_t sound_sum;
static unsigned long sample_count;

static void show(const void *pixels, unsigned width, unsigned height, size_t pitch) {
  /* With no pixels, the last picture stays. */
  if (is_quiet || !pixels) {
    return;
  }
  picture_sum = CHECKSUM_START;
  for (unsigned row = 0; row < height; row++) {
    picture_sum = checksum(picture_sum, (const char *)pixels + row * pitch, width * sizeof(uint16_t));
  }
}

static size_t sound(const int16_t *samples, size_t count) {
  if (!is_quiet) {
    sound_sum = checksum(sound_sum, samples, count * CHANNELS * sizeof *samples);
    sample_count += count;
  }
  return count;
}

static void poll_input(void) {}

static int16_t read_touch(unsigned id) {
  switch (id) {
  case RETRO_DEVICE_ID_POINTER_X:
    return (int16_t)held.touch_x;
  case RETRO_DEVICE_ID_POINTER_Y:
    return (int16_t)held.touch_y;
  case RETRO_DEVICE_ID_POINTER_PRESSED:
  case RETRO_DEVICE_ID_POINTER_COUNT:
    return (int16_t)held.is_touched;
  default:
    return 0;
  }
}

static int16_t read_input(unsigned port, unsigned device, unsigned index, unsigned id) {
  if (port != 0 || index != 0) {
    return 0;
  }
  switch (device) {
  case RETRO_DEVICE_JOYPAD:
    return (int16_t)(id == RETRO_DEVICE_ID_JOYPAD_MASK ? held.buttons : held.buttons >> id & 1);
  case RETRO_DEVICE_KEYBOARD:
    return id < RETROK_LAST && keys[id];
  case RETRO_DEVICE_POINTER:
    return read_touch(id);
  default:
    return 0;
  }
}

void connect_devices(void) {
  core.set_video_refresh(show);
  core.set_audio_sample_batch(sound);
  core.set_input_poll(poll_input);
  core.set_input_state(read_input);
}

void send_key(unsigned code, bool is_down, uint32_t character, uint16_t modifiers) {
  if (code >= RETROK_LAST || !frontend.keyboard) {
    fail("cannot send a key", "it is unknown, or the core has no callback");
  }
  keys[code] = is_down;
  frontend.keyboard(is_down, code, character, modifiers);
}

void run_frame(unsigned number, struct input input) {
  held = input;
  sound_sum = CHECKSUM_START;
  sample_count = 0;
  begin_count();
  core.run();
  end_count();
  const void *ram = core.get_memory_data(RETRO_MEMORY_SYSTEM_RAM);
  uint32_t ram_sum = checksum(CHECKSUM_START, ram, core.get_memory_size(RETRO_MEMORY_SYSTEM_RAM));
  report("frame %u: picture %08x, %lu samples %08x, RAM %08x",
         number, picture_sum, sample_count, sound_sum, ram_sum);
}
