#include "gfx/painter.h"

#ifdef __x86_64__
#include <immintrin.h>

#define LANES 8
#define TARGET [[gnu::target("avx2")]]
#include "gfx/painters/paint.h"

/* A shuffle that stays within each half of the vector is quicker than one across it. */
KERNEL Lanes lanes_pick(const Colour *from, SignedLanes offsets, int reach)
{
    if (reach == LANES)
        return (Lanes)_mm256_permutevar8x32_epi32((__m256i)lanes_load(from), (__m256i)offsets);
    const __m256i twice = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i_u *)from));
    return (Lanes)_mm256_permutevar_ps((__m256)twice, (__m256i)offsets);
}

/* AVX2 has a masked store, but many processors take longer over it than over these three steps. */
KERNEL void lanes_store_where(Colour *to, Lanes lanes, Lanes live, Lanes shape)
{
    const Lanes where = live & shape;
    lanes_store(to, (Lanes)_mm256_blendv_ps((__m256)lanes_load(to), (__m256)lanes, (__m256)where));
}

KERNEL Channels channels_over_255(Channels channels)
{
    return (Channels)_mm256_mulhi_epu16((__m256i)channels, _mm256_set1_epi16(257));
}

static bool runs_here()
{
    return __builtin_cpu_supports("avx2");
}

const Painter PAINTER_AVX2 = {"AVX2", runs_here, paint};
#endif
