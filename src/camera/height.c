#include "camera/height.h"

#include "camera/probe.h"
#include "camera/track.h"
#include "sim/tuning.h"

/* In units. The view rests with more above the player than below, so looks down go farther. */
constexpr int JUMP_ROOM = 64;    /* A rise of no more than this moves nothing. */
constexpr int DRAUGHT_ROOM = 36; /* How far below the top of an updraught the aim stops. */
constexpr int KICK_LOOK = 32;    /* Above each wall jump. */
constexpr int DIP_ROOM = 36; /* How far below the aim the player may be bound, between two kicks. */
constexpr int LOOK_UP = 10;  /* Along a ladder, a lift or an updraught. */
constexpr int LOOK_DOWN = 36;
constexpr int HEADROOM = 16; /* Between the guard and a player who falls or is thrown. */

/* In ticks. */
constexpr int FALL_NOTICE = 10; /* How long before a jump passes its base it can count as a fall. */
constexpr int DIG_PAUSE = 40;
constexpr int MOST_LAG = 24;

constexpr double AIM_EASE = 0.22;
constexpr double RISE_SPEED = 3.0; /* Units a tick, toward a player who is not moving that way. */
constexpr double SINK_SPEED = 7.0;
constexpr double DOWNHILL_LOOK = 1.7; /* Times as far as uphill. */
constexpr double SPEED_UP = 1.5;      /* Units a tick, each tick. */
constexpr double OVERTAKE = 2.0;      /* The aim's top speed, as a multiple of the player's. */

typedef struct {
    double lag;        /* Ticks by which the view trails a goal that moves steadily. */
    double look;       /* Ahead in a fall at full speed. */
    double throw_room; /* How far a spring's throw can rise above the aim and stay in view. */
    double slack, zoom;
} Reach;

static double travel_reach(const Sight *sight, Reach reach)
{
    const double speed = sight->velocity.y;
    return speed * reach.lag + (speed > 0 ? LOOK_DOWN : -LOOK_UP) / reach.zoom;
}

/* Across, to the ground that the view should be level with. */
static double slope_reach(const Sight *sight, Reach reach)
{
    return sight->velocity.x * reach.lag * (sight->velocity.y > 0 ? DOWNHILL_LOOK : 1);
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
        height->goal = probe_slope(sight, slope_reach(sight, reach));
    height->base = sight->player.y;
    height->flight = FLIGHT_NONE;
}

static void aim_in_fall(Height *height, const Sight *sight, Reach reach)
{
    const double y = sight->player.y, speed = sight->velocity.y;
    const double depth = speed * (reach.lag + reach.look / fixed_to_double(FALL_CAP));
    const double landing = probe_floor(sight, depth, false);
    const double soon = y + speed * FALL_NOTICE;
    const double sill = height->base + reach.slack;
    const bool past_saving = landing > sill && (height->flight == FLIGHT_CLIMB ? y : soon) > sill;
    if (past_saving || height->flight == FLIGHT_LAUNCH)
        height->goal = fmax(landing, fmin(height->goal, y + reach.look));
    else /* An aim that a rise took up comes down again ahead of the player. */
        height->goal = fmax(height->goal, fmin(landing, soon - DIP_ROOM / reach.zoom));
}

/* The top shows well enough from some way below it. */
static double updraught_goal(const Sight *sight, Reach reach)
{
    const double room = DRAUGHT_ROOM / reach.zoom;
    return probe_column(sight, TILE_WIND_UP, travel_reach(sight, reach) - room) + room;
}

static void aim_in_air(Height *height, const Sight *sight, Reach reach)
{
    const double y = sight->player.y;
    const bool rising = sight->velocity.y < 0;
    const bool kicked = sight_has_event(sight, EVENT_WALL_JUMP);
    const bool lifted = probe_tile(sight) == TILE_WIND_UP;
    const bool climbing = height->flight == FLIGHT_CLIMB; /* One kick is not yet a climb. */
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

    /* A throw mostly ends about where it began, so the view rises no more than it must. */
    const double room = height->flight == FLIGHT_LAUNCH ? reach.throw_room : JUMP_ROOM / reach.zoom;
    if (kicked && climbing)
        height->goal = fmin(height->goal, y - KICK_LOOK / reach.zoom);
    else if (lifted && rising)
        height->goal = fmin(height->goal, updraught_goal(sight, reach));
    else if (!lifted && sight->velocity.y > 0)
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
    const double top =
        fmin(fmax(way > 0 ? SINK_SPEED : RISE_SPEED, sight->velocity.y * way * OVERTAKE),
             fmax(height->speed * way, 0) + SPEED_UP);
    const double aim =
        span_clamp(span_around(height->aim, top), glide(height->aim, height->goal, AIM_EASE));
    height->speed = aim - height->aim;
    height->aim = aim;
}

static Reach reach_of(const Sight *sight, const Parameters *parameters, double zoom)
{
    const double lag = 1 / AIM_EASE - 1 + track_lag(parameters, AXIS_Y);
    /* With a level's offset on top, the look down could push the player against the guard. */
    const double margin = parameters->of[PARAMETER_MARGIN][AXIS_Y] + HEADROOM;
    const Span safe = sight_keeping_player(sight, AXIS_Y, zoom, margin);
    const double most =
        fmax(safe.high - sight->player.y - parameters->of[PARAMETER_OFFSET][AXIS_Y] / zoom, 0);
    return (Reach){.lag = fmin(lag, MOST_LAG),
                   .look = fmin(parameters->of[PARAMETER_LOOKAHEAD][AXIS_Y] / zoom, most),
                   .throw_room = most,
                   .slack = parameters->of[PARAMETER_SLACK][AXIS_Y],
                   .zoom = zoom};
}

void height_step(Height *height, const Sight *sight, const Parameters *parameters, double zoom,
                 bool travelling)
{
    const double y = sight->player.y;
    if (sight->fresh)
        *height = (Height){.aim = y, .goal = y, .base = y};
    const Reach reach = reach_of(sight, parameters, zoom);

    const PlayerState state = sight->world->player.state;
    if (state == PLAYER_ON_GROUND || state == PLAYER_ON_LADDER)
        aim_on_foot(height, sight, reach, travelling);
    else if (state == PLAYER_IN_AIR || state == PLAYER_ON_WALL)
        aim_in_air(height, sight, reach);
    count_digging(height, sight);
    if (height->dug > 1)
        height->goal = fmax(height->goal, probe_floor(sight, reach.look, true));

    pursue_goal(height, sight);
}

Span height_window(const Height *height, const Parameters *parameters, double zoom)
{
    const double half = PLAYER_HEIGHT / 2.0;
    return (Span){height->goal - JUMP_ROOM / zoom - half,
                  height->base + parameters->of[PARAMETER_SLACK][AXIS_Y] + half};
}
