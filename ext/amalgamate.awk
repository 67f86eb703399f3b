# Prints the C files that it is given as one, with their headers inlined:
#
#   awk -v version=1.2.3 -f ext/amalgamate.awk ext/nqueens.c ext/core/*/*.c ...

BEGIN {
  print "// nqueens " version ", a SQLite extension. Made by `make amalgamation`: edit ext/ instead."
  print "//"
  print "//   cc -O3 -shared -fPIC -pthread nqueens.c -o nqueens.so      to load"
  print "//   cc -O3 -DSQLITE_CORE -pthread nqueens.c app.c -lsqlite3    to build in"
  print "#ifndef _GNU_SOURCE\n#define _GNU_SOURCE\n#endif"
  print "#if !defined(NDEBUG) && !defined(NQUEENS_DEBUG) // assertions are for tests"
  print "#define NDEBUG\n#endif"
  print "#ifdef _WIN32 // a DLL exports only what it names, and Clang refuses to export a hidden name"
  print "#define NQ_BEGIN_HIDDEN\n#define NQ_END_HIDDEN\n#else"
  print "#define NQ_BEGIN_HIDDEN _Pragma(\"GCC visibility push(hidden)\")"
  print "#define NQ_END_HIDDEN _Pragma(\"GCC visibility pop\")\n#endif"
  for (i = 1; i < ARGC; i++) copy(ARGV[i], kernel_prefix(ARGV[i]))
  hide(0)
}

# Every instruction set defines the same names, so each gets its own: vec32 becomes avx2_vec32.
function kernel_prefix(path) {
  if (!sub(/.*\/kernels\//, "", path) || path == "kernel.c") return ""
  sub(/\.c$/, "_", path)
  return path
}

function with_prefix(line, prefix,    done, word) {
  while (match(line, /[A-Za-z0-9_]+/)) {
    word = substr(line, RSTART, RLENGTH)
    if (word ~ /^vec[0-9_]/) word = prefix word
    else if (word ~ /^VEC[0-9_]/) word = toupper(prefix) word
    done = done substr(line, 1, RSTART - 1) word
    line = substr(line, RSTART + RLENGTH)
  }
  return done line
}

# Does the work of -fvisibility=hidden, which must not reach the system's declarations.
function hide(wanted) {
  if (wanted != hidden) print (wanted ? "NQ_BEGIN_HIDDEN" : "NQ_END_HIDDEN")
  hidden = wanted
}

function copy(path, prefix,    line, status, quoted) {
  hide(1)
  print "\n// ---- " path
  while ((status = (getline line < path)) > 0) {
    if (line ~ /^#include (<|"nqueens\.h")/) {
      hide(0)
      print line
    } else if (line ~ /^#include "/) {
      split(line, quoted, "\"")
      if (quoted[2] ~ /\.inc$/) copy("ext/" quoted[2], prefix)
      else if (!copied[quoted[2]]++) copy("ext/" quoted[2], "")
    } else {
      hide(1)
      print (prefix ? with_prefix(line, prefix) : line)
    }
  }
  if (status < 0) {
    print "amalgamate.awk: cannot read " path > "/dev/stderr"
    exit 1
  }
  close(path)
}
