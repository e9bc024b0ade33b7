/* A plugin for qemu-user that counts the instructions of each call which the player marks.
   Its one argument is out=FILE. For each call it writes a line: the count, and for a costly call,
   ADDRESS:COUNT for each block of code that ran. The player's own code is not counted. */
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The part of QEMU's interface for plugins that is used. Debian ships no header for it. */
struct translation;
struct instruction;
typedef void on_translation(uint64_t plugin, struct translation *code);
typedef void on_execution(unsigned processor, void *data);
typedef void on_end(uint64_t plugin, void *data);
enum { READS_NO_REGISTERS = 0 };
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t plugin, on_translation *callback);
void qemu_plugin_register_vcpu_tb_exec_cb(struct translation *code, on_execution *callback,
                                          int flags, void *data);
void qemu_plugin_register_atexit_cb(uint64_t plugin, on_end *callback, void *data);
size_t qemu_plugin_tb_n_insns(const struct translation *code);
uint64_t qemu_plugin_tb_vaddr(const struct translation *code);
struct instruction *qemu_plugin_tb_get_insn(const struct translation *code, size_t place);
const char *qemu_plugin_insn_symbol(const struct instruction *instruction);
uint64_t qemu_plugin_start_code(void);
uint64_t qemu_plugin_end_code(void);

const int qemu_plugin_version = 1;

enum { COSTLY = 100000 };

struct block {
  uint64_t address;
  uint64_t length;
  /* In this call. */
  uint64_t runs;
  struct block *next_that_ran;
};

static FILE *out;
static bool is_counting;
static struct block *first_that_ran;

static void count_block(unsigned processor, void *data) {
  (void)processor;
  struct block *block = data;
  if (!is_counting) {
    return;
  }
  if (block->runs == 0) {
    block->next_that_ran = first_that_ran;
    first_that_ran = block;
  }
  block->runs++;
}

static void begin_call(unsigned processor, void *data) {
  (void)processor;
  (void)data;
  is_counting = true;
}

static void end_call(unsigned processor, void *data) {
  (void)processor;
  (void)data;
  if (!is_counting) {
    return;
  }
  uint64_t total = 0;
  for (struct block *block = first_that_ran; block; block = block->next_that_ran) {
    total += block->runs * block->length;
  }
  fprintf(out, "%" PRIu64, total);
  for (struct block *block = first_that_ran; block; block = block->next_that_ran) {
    if (total >= COSTLY) {
      fprintf(out, " %" PRIu64 ":%" PRIu64, block->address, block->runs * block->length);
    }
    block->runs = 0;
  }
  fputc('\n', out);
  first_that_ran = NULL;
  is_counting = false;
}

static void watch_player(struct translation *code) {
  const char *function = qemu_plugin_insn_symbol(qemu_plugin_tb_get_insn(code, 0));
  if (function && strcmp(function, "begin_count") == 0) {
    qemu_plugin_register_vcpu_tb_exec_cb(code, begin_call, READS_NO_REGISTERS, NULL);
  } else if (function && strcmp(function, "end_count") == 0) {
    qemu_plugin_register_vcpu_tb_exec_cb(code, end_call, READS_NO_REGISTERS, NULL);
  }
}

static void watch(uint64_t plugin, struct translation *code) {
  (void)plugin;
  uint64_t address = qemu_plugin_tb_vaddr(code);
  if (address >= qemu_plugin_start_code() && address < qemu_plugin_end_code()) {
    watch_player(code);
    return;
  }
  struct block *block = malloc(sizeof *block);
  if (!block) {
    abort();
  }
  *block = (struct block){.address = address, .length = qemu_plugin_tb_n_insns(code)};
  qemu_plugin_register_vcpu_tb_exec_cb(code, count_block, READS_NO_REGISTERS, block);
}

static void finish(uint64_t plugin, void *data) {
  (void)plugin;
  (void)data;
  fclose(out);
}

int qemu_plugin_install(uint64_t plugin, const void *emulator, int count, char **arguments) {
  (void)emulator;
  const char key[] = "out=";
  if (count != 1 || strncmp(arguments[0], key, strlen(key)) != 0) {
    return EXIT_FAILURE;
  }
  out = fopen(arguments[0] + strlen(key), "w");
  if (!out) {
    return EXIT_FAILURE;
  }
  qemu_plugin_register_vcpu_tb_trans_cb(plugin, watch);
  qemu_plugin_register_atexit_cb(plugin, finish, NULL);
  return EXIT_SUCCESS;
}
