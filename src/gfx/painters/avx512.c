#include "gfx/painter.h"

#ifdef __x86_64__
#include <immintrin.h>

#define LANES 16
#define TARGET [[gnu::target("avx512f,avx512bw,avx512dq")]]
#include "gfx/painters/paint.h"

KERNEL Lanes lanes_pick(const Colour *from, SignedLanes offsets, int)
{
    return (Lanes)_mm512_permutexvar_epi32((__m512i)offsets, (__m512i)lanes_load(from));
}

KERNEL void lanes_store_where(Colour *to, Lanes lanes, Lanes live, Lanes shape)
{
    const __mmask16 where = _mm512_test_epi32_mask((__m512i)(live & 1u << 31), (__m512i)shape);
    _mm512_mask_storeu_epi32(to, where, (__m512i)lanes);
}

KERNEL Channels channels_over_255(Channels channels)
{
    return (Channels)_mm512_mulhi_epu16((__m512i)channels, _mm512_set1_epi16(257));
}

static bool runs_here()
{
    return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq");
}

const Painter PAINTER_AVX512 = {"AVX-512", runs_here, paint};
#endif
