#include "core/kernels/kernel.h"

const nq_kernel *nq_kernel_at(int index) {
#if defined(NQ_HAS_AVX)
  // Each feature that a kernel targets is tested, since a virtual CPU may lack any one. The
  // compiler's tests include whether the system saves the wide registers.
  bool has_avx2 = __builtin_cpu_supports("avx") && __builtin_cpu_supports("avx2") &&
                  __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
                  __builtin_cpu_supports("popcnt");
  // The early CPUs that slow their clock for 512-bit vectors lack the last two.
  bool has_avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                    __builtin_cpu_supports("avx512bitalg") &&
                    __builtin_cpu_supports("avx512vpopcntdq");
  if (has_avx2 && has_avx512 && index-- == 0) return &nq_avx512_kernel;
  if (has_avx2 && index-- == 0) return &nq_avx2_kernel;
#elif defined(NQ_HAS_NEON)
  if (index-- == 0) return &nq_neon_kernel;
#elif defined(NQ_HAS_WASM)
  if (index-- == 0) return &nq_wasm_kernel;
#endif
  return index == 0 ? &nq_portable_kernel : NULL;
}
