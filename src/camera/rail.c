#include "camera/rail.h"

#include "camera/span.h"

typedef struct {
    WorldPoint from, to;
    double length;
} Segment;

static Segment segment_to(const CameraMark *rail, int end)
{
    const Point a = rail->path[end - 1], b = rail->path[end];
    return (Segment){{a.x, a.y}, {b.x, b.y}, hypot(b.x - a.x, b.y - a.y)};
}

static WorldPoint segment_point(Segment segment, double along)
{
    return world_point_between(segment.from, segment.to, along > 0 ? along / segment.length : 0);
}

RailPlace rail_nearest(const CameraMark *rail, WorldPoint point)
{
    RailPlace best = {0, INFINITY};
    double passed = 0;
    for (int end = 1; end < rail->path_count; end++) {
        const Segment s = segment_to(rail, end);
        const double dot =
            (point.x - s.from.x) * (s.to.x - s.from.x) + (point.y - s.from.y) * (s.to.y - s.from.y);
        const double along = dot > 0 ? fmin(dot / s.length, s.length) : 0;
        const WorldPoint foot = segment_point(s, along);
        const double away = hypot(point.x - foot.x, point.y - foot.y);
        if (away < best.away)
            best = (RailPlace){passed + along, away};
        passed += s.length;
    }
    return best;
}

WorldPoint rail_point(const CameraMark *rail, double along)
{
    Segment segment = segment_to(rail, 1);
    for (int end = 2; end < rail->path_count && along > segment.length; end++) {
        along -= segment.length;
        segment = segment_to(rail, end);
    }
    return segment_point(segment, fmin(along, segment.length));
}
