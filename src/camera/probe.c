#include "camera/probe.h"

#include "sim/things.h"
#include "sim/tuning.h"

constexpr double FEET = PLAYER_HEIGHT / 2.0; /* Below the centre. */

static Cell cell_at(const Sight *sight, double x, double y)
{
    return level_cell_at(sight->level, (Point){(int)floor(x), (int)floor(y)});
}

static Tile tile_at(const Sight *sight, Cell cell)
{
    return world_tile(sight->world, sight->level, cell);
}

Tile probe_tile(const Sight *sight)
{
    return tile_at(sight, cell_at(sight, sight->player.x, sight->player.y));
}

/* Whether the cell has a surface to stand on, or wind to float on. */
static bool is_footing(const Sight *sight, Cell cell, bool digging)
{
    const Tile tile = tile_at(sight, cell), above = tile_at(sight, cell_toward(cell, TOWARD_UP));
    if (digging)
        return tile == TILE_GROUND;
    if (tile == TILE_WIND_UP)
        return true;
    if (tile == TILE_LADDER)
        return above != TILE_LADDER;
    return (tile_is_block(tile) || tile_is_slope(tile) || tile == TILE_LEDGE) &&
           !tile_is_block(above) && !tile_is_slope(above);
}

/* Across, all that the player's box covers by the time that it has fallen `depth`. */
static Span course(const Sight *sight, double depth, bool digging)
{
    const double x = sight->player.x;
    if (digging)
        return span_around(x, 0);
    const double cap = fixed_to_double(FALL_CAP), slow = cap - fmax(sight->velocity.y, 0);
    const double ticks = (depth + slow * slow / (2 * fixed_to_double(APEX_GRAVITY))) / cap;
    const double drift = sight->velocity.x * ticks;
    const double half = PLAYER_WIDTH / 2.0 - 1;
    return (Span){x - half + fmin(drift, 0), x + half + fmax(drift, 0)};
}

static double floor_of_tiles(const Sight *sight, double depth, bool digging)
{
    const int size = sight->level->cell;
    const double feet = sight->player.y + FEET;
    for (int row = cell_at(sight, 0, feet).y; row * size < feet + depth; row++) {
        const Span span = course(sight, fmax(row * size - feet, 0), digging);
        for (Cell cell = {cell_at(sight, span.low, 0).x, row}; cell.x * size <= span.high; cell.x++)
            if (is_footing(sight, cell, digging) &&
                (row * size >= feet - CORNER_NUDGE || tile_is_slope(tile_at(sight, cell))))
                return fmax(row * size, feet);
    }
    return feet + depth;
}

static bool stops_a_fall(const Sight *sight, int id)
{
    const ThingKind kind = sight->level->things[id].kind;
    const bool underfoot = kind == THING_PLATFORM || kind == THING_MOTH || kind == THING_SPRING;
    return underfoot ? thing_is_present(sight->world, sight->level, id)
                     : thing_is_solid(sight->world, sight->level, id);
}

double probe_floor(const Sight *sight, double depth, bool digging)
{
    const double feet = sight->player.y + FEET;
    double found = floor_of_tiles(sight, depth, digging);
    const Span span = course(sight, found - feet, digging);
    const Box path = {(int)span.low, (int)feet, (int)(span.high - span.low) + 1,
                      (int)(found - feet) + 1};
    ThingList near;
    level_things_near(sight->level, path, &near);
    for (int i = 0; i < near.count; i++) {
        const Box box = thing_box(&sight->level->things[near.ids[i]], sight->world->clock);
        if (box.y >= path.y && box_overlaps(box, path) && stops_a_fall(sight, near.ids[i]))
            found = fmin(found, box.y);
    }
    return found - FEET;
}

double probe_slope(const Sight *sight, double ahead)
{
    const int size = sight->level->cell;
    const double x = sight->player.x + ahead, feet = sight->player.y + FEET;
    const double reach = fabs(ahead) + PLAYER_WIDTH / 2.0;
    for (Cell cell = cell_at(sight, x, feet - reach); cell.y * size <= feet + reach; cell.y++) {
        const Tile tile = tile_at(sight, cell);
        const double across = x - cell.x * size;
        if (tile_is_slope(tile))
            return cell.y * size + (tile == TILE_SLOPE_UP ? size - across : across) - FEET;
        /* The level ground at the end of the slope that the player is on. */
        if (!tile_is_wind(tile) && is_footing(sight, cell, false) &&
            (cell.y * size - feet) * sight->velocity.y > 0)
            return cell.y * size - FEET;
    }
    return sight->player.y;
}

double probe_column(const Sight *sight, Tile tile, double reach)
{
    const int size = sight->level->cell, step = reach < 0 ? -1 : 1;
    const double y = sight->player.y;
    Cell cell = cell_at(sight, sight->player.x, y);
    cell.y += tile_at(sight, cell) != tile; /* At the top, only the feet are in it. */
    while (fabs(cell.y * size - y) < fabs(reach) + 2 * size &&
           tile_at(sight, (Cell){cell.x, cell.y + step}) == tile)
        cell.y += step;
    const double end = (cell.y + (step > 0)) * size - FEET;
    return span_clamp((Span){y + fmin(reach, 0), y + fmax(reach, 0)}, end);
}

double probe_lift(const Sight *sight, double reach)
{
    const Thing *lift = &sight->level->things[sight->world->player.riding];
    const Span tops = {lift->reach.y, lift->reach.y + lift->reach.h - lift->box.h};
    return span_clamp(tops, sight->player.y + FEET + reach) - FEET;
}

double probe_wall(const Sight *sight, Direction side, double reach)
{
    const Axis axis = direction_axis(side);
    const int sign = direction_sign(side);
    const double edge = span_end(box_span(player_box(&sight->world->player), axis), sign);
    for (Cell cell = cell_at(sight, sight->player.x, sight->player.y);;) {
        const Span span = box_span(level_cell_box(sight->level, cell), axis);
        const double room = (span_end(span, sign) - edge) * sign;
        cell = cell_toward(cell, side);
        if (room >= reach || tile_is_block(tile_at(sight, cell)))
            return real_clamp(room, 0, reach);
    }
}

double probe_apex(const Sight *sight)
{
    const Player *player = &sight->world->player;
    const double speed = fmax(0, -fixed_to_double(player->velocity.y));
    const int thrust = player->timers[TIMER_THRUST];
    return sight->player.y - speed * thrust - speed * speed / (2 * fixed_to_double(GRAVITY));
}
