#include "core/kernels/kernel.h"

#ifdef NQ_HAS_AVX
#include <cpuid.h>
#include <stdatomic.h>

typedef enum x86_level { X86_UNKNOWN, X86_PLAIN, X86_AVX2, X86_AVX512 } x86_level;

static bool has_all_bits(unsigned word, unsigned bits) { return (word & bits) == bits; }

// Each feature that a kernel targets is tested, since a virtual CPU may lack any one.
// __builtin_cpu_supports would need a part of the compiler's library that zig does not have.
static x86_level ask_cpu(void) {
  enum { SAVES_YMM = 0x06, SAVES_ZMM = 0xe0 }; // the registers that the system keeps for a thread
  unsigned a, b, c, d, saved;
  if (!__get_cpuid(1, &a, &b, &c, &d) || !has_all_bits(c, bit_OSXSAVE | bit_AVX | bit_POPCNT))
    return X86_PLAIN;
  __asm__ volatile("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
  if (!has_all_bits(saved, SAVES_YMM) || !__get_cpuid_count(7, 0, &a, &b, &c, &d) ||
      !has_all_bits(b, bit_AVX2 | bit_BMI | bit_BMI2))
    return X86_PLAIN;
  // The early CPUs that slow their clock for 512-bit vectors lack the last two.
  bool has_avx512 = has_all_bits(saved, SAVES_ZMM) && has_all_bits(b, bit_AVX512F | bit_AVX512BW) &&
                    has_all_bits(c, bit_AVX512BITALG | bit_AVX512VPOPCNTDQ);
  return has_avx512 ? X86_AVX512 : X86_AVX2;
}
#endif

const nq_kernel *nq_kernel_at(int index) {
#if defined(NQ_HAS_AVX)
  static _Atomic x86_level level; // asked once, since cpuid is slow in a virtual machine
  if (level == X86_UNKNOWN) level = ask_cpu();
  if (level >= X86_AVX512 && index-- == 0) return &nq_avx512_kernel;
  if (level >= X86_AVX2 && index-- == 0) return &nq_avx2_kernel;
#elif defined(NQ_HAS_NEON)
  if (index-- == 0) return &nq_neon_kernel;
#elif defined(NQ_HAS_WASM)
  if (index-- == 0) return &nq_wasm_kernel;
#endif
  return index == 0 ? &nq_portable_kernel : NULL;
}
