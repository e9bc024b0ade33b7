/* The frontend's file system, whose 64-bit sizes a 32-bit platform passes in pairs of registers.
   As on Android, it opens paths that nothing else can: `saf://` is the player's folder. */
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "player.h"

enum { VERSION = 3 };

struct retro_vfs_dir_handle {
  DIR *folder;
  struct dirent *entry;
};

static const char *local(const char *path) {
  const char scheme[] = "saf://";
  return strncmp(path, scheme, strlen(scheme)) == 0 ? path + strlen(scheme) : path;
}

static int describe(const char *path, int32_t *size) {
  struct stat status;
  if (stat(local(path), &status) != 0) {
    return 0;
  }
  if (size) {
    *size = (int32_t)status.st_size;
  }
  return RETRO_VFS_STAT_IS_VALID | (S_ISDIR(status.st_mode) ? RETRO_VFS_STAT_IS_DIRECTORY : 0);
}

static struct retro_vfs_file_handle *open_file(const char *path, unsigned mode, unsigned hints) {
  (void)hints;
  if (mode != RETRO_VFS_FILE_ACCESS_READ) {
    fail("the core would write to", path);
  }
  return (struct retro_vfs_file_handle *)fopen(local(path), "rb");
}

static int close_file(struct retro_vfs_file_handle *file) {
  return fclose((FILE *)file);
}

static int64_t size_of_file(struct retro_vfs_file_handle *file) {
  struct stat status;
  return fstat(fileno((FILE *)file), &status) == 0 ? status.st_size : -1;
}

static int64_t seek_in_file(struct retro_vfs_file_handle *file, int64_t offset, int from) {
  const int origins[] = {
      [RETRO_VFS_SEEK_POSITION_START] = SEEK_SET,
      [RETRO_VFS_SEEK_POSITION_CURRENT] = SEEK_CUR,
      [RETRO_VFS_SEEK_POSITION_END] = SEEK_END,
  };
  return fseek((FILE *)file, (long)offset, origins[from]) == 0 ? ftell((FILE *)file) : -1;
}

static int64_t read_from_file(struct retro_vfs_file_handle *file, void *bytes, uint64_t size) {
  return (int64_t)fread(bytes, 1, (size_t)size, (FILE *)file);
}

static struct retro_vfs_dir_handle *open_folder(const char *path, bool with_hidden) {
  (void)with_hidden;
  DIR *folder = opendir(local(path));
  if (!folder) {
    return NULL;
  }
  struct retro_vfs_dir_handle *listing = allocate(sizeof *listing);
  listing->folder = folder;
  return listing;
}

static bool next_entry(struct retro_vfs_dir_handle *listing) {
  listing->entry = readdir(listing->folder);
  return listing->entry != NULL;
}

static const char *name_of_entry(struct retro_vfs_dir_handle *listing) {
  return listing->entry->d_name;
}

static int close_folder(struct retro_vfs_dir_handle *listing) {
  int result = closedir(listing->folder);
  free(listing);
  return result;
}

bool offer_file_system(struct retro_vfs_interface_info *request) {
  static struct retro_vfs_interface functions = {
      .stat = describe,
      .open = open_file,
      .close = close_file,
      .size = size_of_file,
      .seek = seek_in_file,
      .read = read_from_file,
      .opendir = open_folder,
      .readdir = next_entry,
      .dirent_get_name = name_of_entry,
      .closedir = close_folder,
  };
  if (request->required_interface_version > VERSION) {
    return false;
  }
  request->required_interface_version = VERSION;
  request->iface = &functions;
  return true;
}
