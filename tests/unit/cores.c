// How many threads a count may use, with control groups laid out in a temporary folder.
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/threads.h"
#include "support/check.h"

typedef struct fake_file {
  const char *path, *text;
} fake_file;

static void make_file(const char *root, fake_file file) {
  char path[PATH_MAX];
  snprintf(path, sizeof path, "%s/%s", root, file.path);
  for (char *slash = path + strlen(root); (slash = strchr(slash + 1, '/')); *slash = '/') {
    *slash = '\0';
    mkdir(path, 0700); // it may be there already
  }
  FILE *stream = fopen(path, "w");
  CHECK(stream && fputs(file.text, stream) >= 0 && fclose(stream) == 0, "%s", path);
}

// Also removes each folder that this leaves empty, below the root.
static void remove_file(const char *root, fake_file file) {
  char path[PATH_MAX];
  snprintf(path, sizeof path, "%s/%s", root, file.path);
  while (strlen(path) > strlen(root) && remove(path) == 0) *strrchr(path, '/') = '\0';
}

#define GROUPS "proc/self/cgroup"
#define V2 "sys/fs/cgroup/"
#define V1 "sys/fs/cgroup/cpu/"

// The formats are those of the kernel's admin-guide/cgroup-v2 and scheduler/sched-bwc.
static const struct {
  int cores;
  fake_file files[5];
} layouts[] = {
    {INT_MAX, {{0}}},
    {INT_MAX, {{GROUPS, "0::/\n"}, {V2 "cpu.max", "max 100000\n"}}},
    {INT_MAX, {{GROUPS, "garbage\n0::/\n"}, {V2 "cpu.max", "5"}}},
    {2, {{GROUPS, "0::/\n"}, {V2 "cpu.max", "200000 100000\n"}}},
    {1, {{GROUPS, "0::/\n"}, {V2 "cpu.max", "1000 100000\n"}}},
    {3,
     {{GROUPS, "0::/a/b\n"},
      {V2 "a/b/cpu.max", "125000 50000\n"},
      {V2 "a/cpu.max", "max 100000\n"}}},
    {4,
     {{GROUPS, "0::/a/b\n"},
      {V2 "a/b/cpu.max", "800000 100000\n"},
      {V2 "a/cpu.max", "400000 100000\n"}}},
    {2,
     {{GROUPS, "5:cpuset:/\n4:cpu,cpuacct:/docker/abc\n0::/\n"},
      {V1 "cpu.cfs_quota_us", "150000\n"},
      {V1 "cpu.cfs_period_us", "100000\n"}}},
    {6,
     {{GROUPS, "4:cpuacct,cpu:/a\n"},
      {V1 "a/cpu.cfs_quota_us", "600000\n"},
      {V1 "a/cpu.cfs_period_us", "100000\n"}}},
    {3,
     {{GROUPS, "4:cpuacct,cpu:/a\n"},
      {V2 "cpu,cpuacct/a/cpu.cfs_quota_us", "300000\n"},
      {V2 "cpu,cpuacct/a/cpu.cfs_period_us", "100000\n"}}},
    {5,
     {{GROUPS, "4:cpuacct,cpu:/\n"},
      {V2 "cpuacct,cpu/cpu.cfs_quota_us", "500000\n"},
      {V2 "cpuacct,cpu/cpu.cfs_period_us", "100000\n"}}},
    {INT_MAX,
     {{GROUPS, "1:cpu:/\n"},
      {V1 "cpu.cfs_quota_us", "-1\n"},
      {V1 "cpu.cfs_period_us", "100000\n"}}},
    {INT_MAX,
     {{GROUPS, "3:cpuset:/a\n1:cpu:/\n"},
      {V1 "a/cpu.cfs_quota_us", "100000\n"},
      {V1 "a/cpu.cfs_period_us", "100000\n"}}},
};

static void check_quotas(void) {
  char root[] = "/tmp/nqueens-XXXXXX";
  CHECK(mkdtemp(root), "no folder");
  for (int i = 0; i < LENGTH(layouts); i++) {
    for (const fake_file *file = layouts[i].files; file->path; file++) make_file(root, *file);
    int cores = nq_cpu_quota(root);
    for (const fake_file *file = layouts[i].files; file->path; file++) remove_file(root, *file);
    CHECK(cores == layouts[i].cores, "layout %d gave %d", i, cores);
  }
  CHECK(rmdir(root) == 0, "%s is left", root);
}

static int usable(int threads, bool stays_within_cores) {
  return nq_usable_threads(
      &(nq_host){.threads = threads, .stays_within_cores = stays_within_cores});
}

int main(void) {
  check_quotas();
  int cores = nq_core_count();
  CHECK(cores >= 1 && cores <= sysconf(_SC_NPROCESSORS_ONLN) && cores <= nq_cpu_quota(""), "%d",
        cores);
  CHECK(usable(0, true) == cores && usable(1, true) == 1, "the setting was ignored");
  CHECK(usable(NQ_MAX_THREADS, true) == cores, "more threads than cores");
  CHECK(usable(cores + 5, false) == cores + 5, "tests cannot have more threads than cores");
}
