#include "camera/lens.h"

#include <math.h>

/* A steady camera often rests on an exact half pixel, where the noise in a double's last digits
 * would decide the rounding anew each frame. Rounding turns over just short of the half instead. */
constexpr double TIE_BREAK = 1e-5;

static double nearest(double value)
{
    return floor(value + 0.5 + TIE_BREAK);
}

/* A length in the world as a whole number of pixels. */
static double to_pixels(const Lens *lens, double units)
{
    return nearest((lens->pixel_snap ? nearest(units) : units) * lens_pixels_per_unit(lens));
}

/* On one axis, the pixel of a layer at which the frame begins. */
static double scrolled(const Lens *lens, double centre, int frame, double parallax)
{
    const double half = frame / (2 * lens->scale);
    const double layer_centre = lens->flat ? centre : half + (centre - half) * parallax;
    return to_pixels(lens, layer_centre - half / lens->zoom);
}

static WorldPoint scroll(const Lens *lens, Parallax parallax)
{
    return (WorldPoint){scrolled(lens, lens->centre.x + lens->shake.x, lens->width, parallax.x),
                        scrolled(lens, lens->centre.y + lens->shake.y, lens->height, parallax.y)};
}

/* Far enough off any frame, and near enough that two can be subtracted. */
static int to_int(double pixels)
{
    constexpr int FAR = 1 << 29;
    return pixels > FAR ? FAR : pixels > -FAR ? (int)pixels : -FAR;
}

ScreenPoint world_to_screen(const Lens *lens, WorldPoint point, Parallax parallax)
{
    const WorldPoint origin = scroll(lens, parallax);
    return (ScreenPoint){to_int(to_pixels(lens, point.x) - origin.x),
                         to_int(to_pixels(lens, point.y) - origin.y)};
}

WorldPoint screen_to_world(const Lens *lens, ScreenPoint pixel, Parallax parallax)
{
    const double middle = 0.5 - 2 * TIE_BREAK; /* The last point that rounds to the pixel. */
    const WorldPoint origin = scroll(lens, parallax);
    return (WorldPoint){(pixel.x + origin.x + middle) / lens_pixels_per_unit(lens),
                        (pixel.y + origin.y + middle) / lens_pixels_per_unit(lens)};
}

ScreenRect world_rect_to_screen(const Lens *lens, WorldRect rect, Parallax parallax)
{
    const ScreenPoint from = world_to_screen(lens, (WorldPoint){rect.x, rect.y}, parallax);
    const ScreenPoint to =
        world_to_screen(lens, (WorldPoint){rect.x + rect.w, rect.y + rect.h}, parallax);
    return (ScreenRect){from.x, from.y, to.x - from.x, to.y - from.y};
}

ScreenRect followed_rect_to_screen(const Lens *lens, WorldRect rect)
{
    /* Measured from the rectangle's own corner, only the camera is left to be rounded. */
    const WorldPoint origin = {lens->tracking.x ? rect.x : 0, lens->tracking.y ? rect.y : 0};
    Lens riding = *lens;
    riding.centre = (WorldPoint){lens->centre.x - origin.x, lens->centre.y - origin.y};
    return world_rect_to_screen(
        &riding, (WorldRect){rect.x - origin.x, rect.y - origin.y, rect.w, rect.h}, NO_PARALLAX);
}

WorldRect lens_visible(const Lens *lens, Parallax parallax)
{
    const double size = lens_pixels_per_unit(lens);
    const WorldPoint origin = scroll(lens, parallax);
    return (WorldRect){origin.x / size, origin.y / size, lens->width / size, lens->height / size};
}

Lens lens_flat(WorldPoint corner, double pixels_per_unit, int width, int height)
{
    return (Lens){.centre = {corner.x + width / (2 * pixels_per_unit),
                             corner.y + height / (2 * pixels_per_unit)},
                  .zoom = 1,
                  .scale = pixels_per_unit,
                  .width = width,
                  .height = height,
                  .flat = true};
}
