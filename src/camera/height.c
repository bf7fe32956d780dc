#include "camera/height.h"

#include "camera/probe.h"
#include "sim/tuning.h"

/* In units. */
enum {
    JUMP_ROOM = 60,   /* A rise of no more than this moves nothing. */
    LAUNCH_ROOM = 28, /* How far below a spring's apex the aim goes. */
    KICK_LOOK = 40,   /* Above each wall jump. */
    TRAVEL_LOOK = 20, /* Along a ladder, a lift or an updraught. */
    DIG_LOOK = 48
};

/* In ticks. */
enum {
    FALL_NOTICE = 10, /* How long before a jump passes its base it can count as a fall. */
    DIG_PAUSE = 40,
    MOST_LAG = 24
};

#define AIM_EASE 0.15
#define SETTLE_SPEED 2.5 /* Units a tick. */
#define SPEED_UP 1.5     /* Units a tick, each tick. */
#define OVERTAKE 1.9     /* The aim's top speed, as a multiple of the player's. */

typedef struct {
    double lag;  /* Ticks by which the view trails a goal that moves steadily. */
    double look; /* Ahead in a fall at full speed. */
    double slack, zoom;
} Reach;

static double travel_reach(const Sight *sight, Reach reach)
{
    return sight->velocity.y * reach.lag + copysign(TRAVEL_LOOK / reach.zoom, sight->velocity.y);
}

static void aim_on_foot(Height *height, const Sight *sight, Reach reach, bool travelling)
{
    const Player *player = &sight->world->player;
    const bool carried = sight->velocity.y != 0;
    if (height->flight != FLIGHT_NONE)
        height->goal = sight->player.y;
    else if (carried && player->state == PLAYER_ON_LADDER)
        height->goal = probe_column(sight, TILE_LADDER, travel_reach(sight, reach));
    else if (carried && player->riding != NO_THING)
        height->goal = probe_lift(sight, travel_reach(sight, reach));
    else if (travelling && player->riding == NO_THING)
        height->goal = probe_slope(sight, sight->velocity.x * reach.lag);
    height->base = sight->player.y;
    height->flight = FLIGHT_NONE;
}

static void aim_in_fall(Height *height, const Sight *sight, Reach reach)
{
    const double y = sight->player.y, speed = sight->velocity.y;
    const double notice = height->flight == FLIGHT_JUMP ? speed * FALL_NOTICE : 0;
    const double sill = height->base + reach.slack;
    if (height->flight != FLIGHT_LAUNCH && y + notice <= sill)
        return;
    const double depth = speed * (reach.lag + reach.look / fixed_to_double(FALL_CAP));
    const double landing = probe_floor(sight, depth, false);
    if (height->flight == FLIGHT_LAUNCH || landing > sill)
        height->goal = fmax(landing, fmin(height->goal, y + reach.look));
}

static void aim_in_air(Height *height, const Sight *sight, Reach reach)
{
    const double y = sight->player.y;
    const bool rising = sight->velocity.y < 0;
    const bool kicked = sight_has_event(sight, EVENT_WALL_JUMP);
    const bool lifted = probe_tile(sight) == TILE_WIND_UP;
    if (kicked || lifted) {
        height->flight = FLIGHT_CLIMB;
        height->base = y;
    } else if (sight_has_event(sight, EVENT_SPRING)) {
        height->flight = FLIGHT_LAUNCH;
        height->base = y;
    } else if (height->flight == FLIGHT_NONE || sight_has_event(sight, EVENT_STOMP)) {
        height->flight = FLIGHT_JUMP;
        height->base = y - sight->velocity.y;
    }

    const double room = (height->flight == FLIGHT_JUMP ? JUMP_ROOM : LAUNCH_ROOM) / reach.zoom;
    if (kicked)
        height->goal = fmin(height->goal, y - KICK_LOOK / reach.zoom);
    else if (lifted && rising)
        height->goal =
            fmin(height->goal, probe_column(sight, TILE_WIND_UP, travel_reach(sight, reach)));
    else if (sight->velocity.y > 0)
        aim_in_fall(height, sight, reach);
    else
        height->goal = fmin(height->goal, probe_apex(sight) + room);
}

/* Each cell of a shaft is a fall and a landing; the aim takes them as one descent. */
static void count_digging(Height *height, const Sight *sight)
{
    const bool dug = sight_has_event(sight, EVENT_DIG) && sight->world->player.dig_y > 0;
    height->dig_ticks = dug ? DIG_PAUSE : int_max(height->dig_ticks - 1, 0);
    height->dug = height->dig_ticks > 0 && sight->velocity.y >= 0 ? height->dug + dug : 0;
}

static void pursue_goal(Height *height, const Sight *sight)
{
    const double way = copysign(1, height->goal - height->aim);
    const double top = fmin(fmax(SETTLE_SPEED, sight->velocity.y * way * OVERTAKE),
                            fmax(height->speed * way, 0) + SPEED_UP);
    const double aim =
        span_clamp(span_around(height->aim, top), glide(height->aim, height->goal, AIM_EASE));
    height->speed = aim - height->aim;
    height->aim = aim;
}

void height_step(Height *height, const Sight *sight, const Parameters *parameters, double zoom,
                 bool travelling)
{
    const double y = sight->player.y;
    if (sight->fresh)
        *height = (Height){.aim = y, .goal = y, .base = y};
    const double lag = 1 / AIM_EASE - 1 + parameters->of[PARAMETER_SOFTEN][AXIS_Y] +
                       1 / parameters->of[PARAMETER_EASE][AXIS_Y] - 1;
    const Reach reach = {fmin(lag, MOST_LAG), parameters->of[PARAMETER_LOOKAHEAD][AXIS_Y] / zoom,
                         parameters->of[PARAMETER_SLACK][AXIS_Y], zoom};

    const PlayerState state = sight->world->player.state;
    if (state == PLAYER_ON_GROUND || state == PLAYER_ON_LADDER)
        aim_on_foot(height, sight, reach, travelling);
    else if (state == PLAYER_IN_AIR || state == PLAYER_ON_WALL)
        aim_in_air(height, sight, reach);
    count_digging(height, sight);
    if (height->dug > 1)
        height->goal = fmax(height->goal, probe_floor(sight, DIG_LOOK / zoom, true));

    pursue_goal(height, sight);
}

Span height_window(const Height *height, const Parameters *parameters, double zoom)
{
    const double half = PLAYER_HEIGHT / 2.0;
    return (Span){height->goal - JUMP_ROOM / zoom - half,
                  height->base + parameters->of[PARAMETER_SLACK][AXIS_Y] + half};
}
