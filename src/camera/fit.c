#include "camera/fit.h"

#include "camera/span.h"

/* From each point to the view's edge. */
constexpr int ROOM_ACROSS = 56;
constexpr int ROOM_DOWN = 44;
constexpr double LEAST_NEW_ZOOM = 0.55;
constexpr double LEAST_ZOOM = 0.45;

static double zoom_showing(double width, double height)
{
    return fmin(VIEW_WIDTH / width, VIEW_HEIGHT / height);
}

double fit_zoom(WorldPoint a, WorldPoint b)
{
    return zoom_showing(fabs(a.x - b.x) + 2 * ROOM_ACROSS, fabs(a.y - b.y) + 2 * ROOM_DOWN);
}

bool fit_is_possible(WorldPoint a, WorldPoint b, bool in_use)
{
    return fit_zoom(a, b) >= (in_use ? LEAST_ZOOM : LEAST_NEW_ZOOM);
}

double fit_frame_zoom(Box frame)
{
    /* No whole number of cells is 180 units high, so a room of about one screen counts as one. */
    const double near_one = 0.07;
    const double zoom = zoom_showing(int_max(frame.w, 1), int_max(frame.h, 1));
    return fabs(zoom - 1) < near_one ? 1 : span_clamp((Span){ZOOM_LEAST, ZOOM_MOST}, zoom);
}
