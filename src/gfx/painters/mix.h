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

KERNEL Lanes join(Split channels)
{
    return (Lanes)(channels.blue_red | channels.green_alpha << 8);
}

/* Each channel has had HALF added. */
KERNEL Split over_255(Channels blue_red, Channels green_alpha)
{
    return (Split){channels_over_255(blue_red), channels_over_255(green_alpha)};
}

/* Art made ready to mix into any number of rows. */
typedef struct {
    Lanes pixels;
    Split light;     /* Each channel times alpha, plus HALF. */
    Channels passed; /* 255 less alpha: how much of what is behind it shows. */
} Ink;

/* The art comes both whole and split. Outside the `live` lanes it sheds no light, and lets
 * everything pass. */
KERNEL Ink ink_from(Lanes pixels, Split art, Lanes live)
{
    const Lanes high = (Lanes)art.green_alpha & live & 0xffff0000;
    const Channels alpha = (Channels)(high | high >> 16);
    const Channels green_255 = (Channels)((Lanes)art.green_alpha | 0xff0000);
    return (Ink){pixels, {art.blue_red * alpha + HALF, green_255 * alpha + HALF}, 255 - alpha};
}

KERNEL Ink ink_as_it_is(Lanes art, Lanes live)
{
    return ink_from(art, split(art), live);
}

KERNEL Ink ink_tinted(Lanes art, Colour tint, Lanes live)
{
    const Split a = split(art);
    const Split b = split(lanes_all(tint));
    const Split tinted =
        over_255(a.blue_red * b.blue_red + HALF, a.green_alpha * b.green_alpha + HALF);
    return ink_from(join(tinted), tinted, live);
}

KERNEL Lanes blended(const Ink *ink, Lanes behind)
{
    const Split b = split(behind);
    return join(over_255(ink->light.blue_red + b.blue_red * ink->passed,
                         ink->light.green_alpha + b.green_alpha * ink->passed));
}

/* Adds each channel, up to 255. */
KERNEL Lanes lit(const Ink *ink, Lanes behind)
{
    const Bytes light = (Bytes)join(over_255(ink->light.blue_red, ink->light.green_alpha));
    const Bytes sum = light + (Bytes)behind;
    return (Lanes)(sum | (Bytes)(sum < light));
}
