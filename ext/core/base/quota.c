// The CPU time that Linux's control groups allow this process, as `docker run --cpus` sets it.
//
// A group may use `quota` microseconds of CPU time in each `period`. Two versions are in use:
//
//       line of /proc/self/cgroup   folder                  files
//   1   4:cpu,cpuacct:/a/b          /sys/fs/cgroup/cpu/a/b  cpu.cfs_quota_us, cpu.cfs_period_us
//   2   0::/a/b                     /sys/fs/cgroup/a/b      cpu.max, which holds "quota period"
//
// The quotas of /a and / bind /a/b too. Looking at them also serves a container that is told its
// group's full name, but has that group mounted as /.
#include "core/base/threads.h"

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GROUP_PATH_SIZE = 1024 };

static FILE *open_in(const char *root, const char *mount, const char *group, const char *name) {
  char path[2 * GROUP_PATH_SIZE];
  int length = snprintf(path, sizeof path, "%s%s%s/%s", root, mount, group, name);
  return length < (int)sizeof path ? fopen(path, "re") : NULL; // e: closed on exec
}

// The file's first or second word, or 0 if that is missing or no number. Closes the file.
static long long number_in(FILE *file, bool is_second) {
  if (!file) return 0;
  char line[64], *word = fgets(line, sizeof line, file);
  (void)fclose(file); // it was only read
  if (word && is_second) word = strchr(word, ' ');
  return word ? strtoll(word, NULL, 10) : 0;
}

static int quota_in_mount(const char *root, const char *mount, const char *group, bool is_v2) {
  const char *quota_file = is_v2 ? "cpu.max" : "cpu.cfs_quota_us";
  const char *period_file = is_v2 ? "cpu.max" : "cpu.cfs_period_us";
  long long quota = number_in(open_in(root, mount, group, quota_file), false);
  long long period = number_in(open_in(root, mount, group, period_file), is_v2);
  if (quota <= 0 || period <= 0) return INT_MAX; // "max" and -1 mean that there is none
  long long cores = (quota - 1) / period + 1;
  return cores < INT_MAX ? (int)cores : INT_MAX;
}

// Version 1 often shares its folder with another controller, and a link named cpu may be missing.
static int quota_of_group(const char *root, const char *group, bool is_v2) {
  static const char *const v1_mounts[] = {"/sys/fs/cgroup/cpu", "/sys/fs/cgroup/cpu,cpuacct",
                                          "/sys/fs/cgroup/cpuacct,cpu", NULL};
  if (is_v2) return quota_in_mount(root, "/sys/fs/cgroup", group, true);
  int cores = INT_MAX;
  for (const char *const *mount = v1_mounts; *mount && cores == INT_MAX; mount++)
    cores = quota_in_mount(root, *mount, group, false);
  return cores;
}

// `controllers` is the start of a line, as in "4:cpu,cpuacct:".
static bool controls_cpu(const char *controllers) {
  for (const char *at = controllers + 1; (at = strstr(at, "cpu")); at++)
    if ((at[-1] == ':' || at[-1] == ',') && (at[3] == ':' || at[3] == ',')) return true;
  return false;
}

int nq_cpu_quota(const char *root) {
  int least = INT_MAX;
  FILE *groups = open_in(root, "/proc", "/self", "cgroup");
  if (!groups) return least;
  for (char line[GROUP_PATH_SIZE]; fgets(line, sizeof line, groups);) {
    line[strcspn(line, "\n")] = '\0';
    char *group = strstr(line, ":/");
    if (!group) continue;
    group++;
    bool is_v2 = strncmp(line, "0::", 3) == 0;
    if (!is_v2 && !controls_cpu(line)) continue;
    for (char *end = group + strlen(group); end; end = strrchr(group, '/')) {
      *end = '\0';
      int cores = quota_of_group(root, group, is_v2);
      if (cores < least) least = cores;
    }
  }
  (void)fclose(groups);
  return least;
}
