#include "camera/scroll.h"

constexpr double DRAG_EASE = 0.27;

ScrollEdge scroll_edge_start(const Sight *sight)
{
    const double real = fixed_to_double(sight->world->front.edge);
    return (ScrollEdge){real, real, real};
}

ScrollEdge scroll_edge_step(ScrollEdge last, const Sight *sight)
{
    ScrollEdge edge = scroll_edge_start(sight);
    const Thing *scroll = &sight->level->things[sight->world->front.thing];
    if (scroll->facing != TOWARD_UP)
        return edge;
    const double steady = fmax(edge.real - last.real, -fixed_to_double(scroll->route.speed));
    edge.eased = glide(last.eased + steady, edge.real, DRAG_EASE);
    edge.shown = glide(last.shown + steady, edge.eased, DRAG_EASE);
    return edge;
}
