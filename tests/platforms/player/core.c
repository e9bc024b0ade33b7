/* Finding the core's exports, as each platform's RetroArch does. */
#include "player.h"

struct core core;

#if defined __EMSCRIPTEN__

#define FIND_EXPORT(name) core.name = retro_##name;

void open_core(const char *path) {
  (void)path;
  CORE_EXPORTS(FIND_EXPORT)
}

#else

#ifdef _WIN32
#include <windows.h>
#define open_library(path) LoadLibraryA(path)
#define find_symbol(library, name) GetProcAddress(library, name)
#define last_error() "LoadLibrary failed"
#else
#include <dlfcn.h>
#define open_library(path) dlopen(path, RTLD_NOW)
#define find_symbol(library, name) dlsym(library, name)
#define last_error() dlerror()
#endif

#define FIND_EXPORT(name) core.name = find_export(library, "retro_" #name);

static void *find_export(void *library, const char *name) {
  void *address = (void *)find_symbol(library, name);
  if (!address) {
    fail("the core lacks an export", name);
  }
  return address;
}

void open_core(const char *path) {
  void *library = open_library(path);
  if (!library) {
    fail(path, last_error());
  }
  CORE_EXPORTS(FIND_EXPORT)
}

#endif
