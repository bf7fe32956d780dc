#include "gfx/painter.h"

static const Painter *const PAINTERS[] = {
#ifdef __x86_64__
    &PAINTER_AVX512,
    &PAINTER_AVX2,
#endif
    &PAINTER_PORTABLE,
};

const Painter *painter_available(int rank)
{
    for (int i = 0; i < COUNT_OF(PAINTERS); i++)
        if (PAINTERS[i]->runs_here() && rank-- == 0)
            return PAINTERS[i];
    return nullptr;
}
