/* Colour arithmetic on vectors. Art has straight alpha and the frame premultiplied alpha. */
#pragma once

#include "gfx/painters/lanes.h"

typedef struct {
    Channels blue_red, green_alpha;
} Split;

KERNEL Split split(Lanes pixels)
{
    return (Split){(Channels)pixels & 0xff, (Channels)pixels >> 8};
}

KERNEL Lanes join(Channels blue_red, Channels green_alpha)
{
    return (Lanes)(blue_red | green_alpha << 8);
}

/* Exact, and rounded to the nearest. */
KERNEL Channels over_255(Channels product)
{
    product += 128;
    return (product + (product >> 8)) >> 8;
}

/* For values below 512. */
KERNEL Channels at_most_255(Channels sum)
{
    return (sum | -(sum >> 8)) & 0xff;
}

KERNEL Lanes tinted(Lanes art, Colour tint)
{
    const Split a = split(art);
    const Split b = split(lanes_all(tint));
    return join(over_255(a.blue_red * b.blue_red), over_255(a.green_alpha * b.green_alpha));
}

/* Art made ready to mix into any number of rows. */
typedef struct {
    Lanes pixels;
    Split light;     /* Each channel times alpha. */
    Channels passed; /* 255 less alpha: how much of what is behind it shows. */
} Ink;

/* Outside the `live` lanes it sheds no light, and lets everything pass. */
KERNEL Ink ink_from_art(Lanes art, Lanes live)
{
    const Lanes opacity = (art & live) >> 24;
    const Channels alpha = (Channels)(opacity | opacity << 16);
    const Split solid = split(art | COLOUR_BLACK);
    return (Ink){art, {solid.blue_red * alpha, solid.green_alpha * alpha}, 255 - alpha};
}

KERNEL Lanes blended(const Ink *ink, Lanes behind)
{
    const Split b = split(behind);
    return join(over_255(ink->light.blue_red + b.blue_red * ink->passed),
                over_255(ink->light.green_alpha + b.green_alpha * ink->passed));
}

KERNEL Lanes lit(const Ink *ink, Lanes behind)
{
    const Split b = split(behind);
    return join(at_most_255(over_255(ink->light.blue_red) + b.blue_red),
                at_most_255(over_255(ink->light.green_alpha) + b.green_alpha));
}
