/* Chases and scrolls: areas across which an edge follows the player. A chase's edge kills. A
 * scroll's is the edge of the view: it pushes across, and kills whoever drops out of sight. */
#include "sim/collide.h"
#include "sim/things/behaviour.h"

/* Distances behind the middle of the player. Places along the way of travel are called depths,
 * so that one piece of code serves all four directions. */
typedef struct {
    int start; /* Where the edge sets off. */
    int most;  /* It is dragged along if the player gets farther ahead. */
} Lead;

constexpr Lead CHASE_ACROSS = {112, 136};
constexpr Lead CHASE_ALONG = {72, 96};
constexpr Lead SCROLL_ACROSS = {112, 224};
constexpr Lead SCROLL_ALONG = {72, 120};

constexpr int GRAZE = 4; /* How far a chase's edge may lap over the player. */

static Lead lead_of(const Thing *area)
{
    const bool across = direction_is_across(area->facing);
    if (area->kind == THING_CHASE)
        return across ? CHASE_ACROSS : CHASE_ALONG;
    return across ? SCROLL_ACROSS : SCROLL_ALONG;
}

/* Turns a coordinate into a depth, and back. */
static int sense_of(const Thing *area)
{
    return direction_sign(area->facing);
}

static Fixed player_depth(const Player *player, const Thing *area)
{
    const Point way = direction_step(area->facing);
    return way.x * (player->position.x + fixed_from_int(PLAYER_WIDTH / 2)) +
           way.y * (player->position.y + fixed_from_int(PLAYER_HEIGHT / 2));
}

static void meet(Step *step, int id)
{
    const Thing *area = step_thing(step, id);
    if (step->world->front.thing != NO_THING ||
        !box_contains(area->reach, box_centre(player_box(step->player))))
        return;
    const Fixed depth = player_depth(step->player, area) - fixed_from_int(lead_of(area).start);
    step->world->front = (Front){id, depth * sense_of(area)};
    step_emit_at(step, EVENT_CHASE, box_centre(player_box(step->player)), id);
}

/* Going back out the way one came is no escape. */
static bool has_escaped(const Player *player, const Thing *area)
{
    const Point back = direction_step(direction_opposite(area->facing));
    const Box with_approach =
        box_union(area->reach, box_moved(area->reach, back.x * VIEW_WIDTH, back.y * VIEW_WIDTH));
    return !box_contains(with_approach, box_centre(player_box(player)));
}

/* `overlap` is how far the edge has passed the middle of the player. */
static void catch_up(Step *step, const Thing *area, Fixed overlap)
{
    const int id = step->world->front.thing;
    const int across = direction_step(area->facing).x;
    const Fixed half = fixed_from_int(across ? PLAYER_WIDTH / 2 : PLAYER_HEIGHT / 2);
    if (area->kind == THING_CHASE) {
        if (overlap > fixed_from_int(GRAZE) - half)
            step_hurt(step, id);
    } else if (overlap > half) {
        step_hurt(step, id);
    } else if (across && overlap > -half) {
        collide_move_x(step, across * (overlap + half));
    }
}

void front_advance(Step *step)
{
    Front *front = &step->world->front;
    if (front->thing == NO_THING || !player_in_play(step->player))
        return;
    const Thing *area = step_thing(step, front->thing);
    if (has_escaped(step->player, area)) {
        *front = (Front){NO_THING, 0};
        return;
    }
    /* The upper bound waits for a player whom nothing can hurt. */
    const Fixed player = player_depth(step->player, area);
    const Fixed depth = int_clamp(front->edge * sense_of(area) + area->route.speed,
                                  player - fixed_from_int(lead_of(area).most),
                                  player + fixed_from_int(PLAYER_HEIGHT));
    front->edge = depth * sense_of(area);
    catch_up(step, area, depth - player);
}

bool front_hides(const Step *step, Box box)
{
    const Front *front = &step->world->front;
    if (front->thing == NO_THING || step_thing(step, front->thing)->kind != THING_SCROLL)
        return false;
    const Thing *area = step_thing(step, front->thing);
    const bool across = direction_is_across(area->facing);
    const Fixed low = fixed_from_int(across ? box.x : box.y);
    const Fixed high = low + fixed_from_int(across ? box.w : box.h);
    return sense_of(area) > 0 ? high <= front->edge : low >= front->edge;
}

const Behaviour CHASE = {.meet = meet};
const Behaviour SCROLL = {.meet = meet};
