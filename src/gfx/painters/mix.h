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

/* Each channel has had HALF added. */
KERNEL Lanes join_over_255(Channels blue_red, Channels green_alpha)
{
    return (Lanes)(channels_over_255(blue_red) | channels_over_255(green_alpha) << 8);
}

KERNEL Lanes tinted(Lanes art, Colour tint)
{
    const Split a = split(art);
    const Split b = split(lanes_all(tint));
    return join_over_255(a.blue_red * b.blue_red + HALF, a.green_alpha * b.green_alpha + HALF);
}

/* Art made ready to mix into any number of rows. */
typedef struct {
    Lanes pixels;
    Split light;     /* Each channel times alpha, plus HALF. */
    Channels passed; /* 255 less alpha: how much of what is behind it shows. */
} Ink;

/* Outside the `live` lanes it sheds no light, and lets everything pass. */
KERNEL Ink ink_from_art(Lanes art, Lanes live)
{
    const Lanes opacity = (art & live) >> 24;
    const Channels alpha = (Channels)(opacity | opacity << 16);
    const Split solid = split(art | COLOUR_BLACK);
    return (Ink){
        art, {solid.blue_red * alpha + HALF, solid.green_alpha * alpha + HALF}, 255 - alpha};
}

KERNEL Lanes blended(const Ink *ink, Lanes behind)
{
    const Split b = split(behind);
    return join_over_255(ink->light.blue_red + b.blue_red * ink->passed,
                         ink->light.green_alpha + b.green_alpha * ink->passed);
}

/* Adds each channel, up to 255. */
KERNEL Lanes lit(const Ink *ink, Lanes behind)
{
    const Bytes light = (Bytes)join_over_255(ink->light.blue_red, ink->light.green_alpha);
    const Bytes sum = light + (Bytes)behind;
    return (Lanes)(sum | (Bytes)(sum < light));
}
