#include "view/route_marks.h"

constexpr Colour AREA_COLOUR = 0x5040e0ff;
constexpr Colour ROUTE_COLOUR = 0xffffffff;
constexpr Colour SHADOW_COLOUR = 0xff201030;
constexpr Colour SECOND_COLOUR = 0xffffd040;
constexpr Colour MISS_COLOUR = 0xffff3050;

/* Pixels, so that marks show on a picture of any scale. */
constexpr int DOT_RADIUS = 2;
constexpr int FRAME_GAP = 3;
constexpr int FRAME_WIDTH = 2;

static void draw_area(const Canvas *canvas, const Level *level, const Solution *solution)
{
    const CellRange cells = level_cells_under(level, canvas_visible(canvas, 0));
    FOR_EACH_CELL (cell, cells)
        if (level_holds(level, cell) && solution_visited(solution, level, cell))
            canvas_fill(canvas, world_rect_from_box(level_cell_box(level, cell)), AREA_COLOUR);
}

static void draw_frame(const Canvas *canvas, Box box)
{
    Scene *scene = canvas->scene;
    const ScreenRect inner = canvas_place(canvas, world_rect_from_box(box));
    const int out = FRAME_GAP + FRAME_WIDTH;
    const ScreenRect r = {inner.x - out, inner.y - out, inner.w + 2 * out, inner.h + 2 * out};
    scene_fill(scene, (ScreenRect){r.x, r.y, r.w, FRAME_WIDTH}, MISS_COLOUR);
    scene_fill(scene, (ScreenRect){r.x, r.y, FRAME_WIDTH, r.h}, MISS_COLOUR);
    scene_fill(scene, (ScreenRect){r.x, r.y + r.h - FRAME_WIDTH, r.w, FRAME_WIDTH}, MISS_COLOUR);
    scene_fill(scene, (ScreenRect){r.x + r.w - FRAME_WIDTH, r.y, FRAME_WIDTH, r.h}, MISS_COLOUR);
}

static ScreenPoint player_on_screen(const Lens *lens, const World *world, int drop)
{
    const Point middle = box_centre(player_box(&world->player));
    const ScreenPoint at = world_to_screen(lens, (WorldPoint){middle.x, middle.y}, NO_PARALLAX);
    return (ScreenPoint){at.x + drop, at.y + drop};
}

/* The shadow, a pixel down and to the right, keeps the line readable against a pale sky. */
static void draw_route(const Canvas *canvas, const Level *level, const Script *route, bool shadow)
{
    Scene *scene = canvas->scene;
    const Lens *lens = &canvas->lens;
    World world;
    world_start(&world, level, STANDARD_RULES);
    for (int tick = 0; tick < script_ticks(route); tick++) {
        const ScreenPoint from = player_on_screen(lens, &world, shadow);
        world_step(&world, level, script_input(route, tick));
        scene_line(scene, from, player_on_screen(lens, &world, shadow),
                   shadow ? SHADOW_COLOUR : ROUTE_COLOUR);
        if (tick % TICKS_PER_SECOND == 0)
            scene_fill(scene,
                       (ScreenRect){from.x - DOT_RADIUS, from.y - DOT_RADIUS, 2 * DOT_RADIUS + 1,
                                    2 * DOT_RADIUS + 1},
                       shadow ? SHADOW_COLOUR : SECOND_COLOUR);
    }
}

void route_marks_draw(const void *context, const Canvas *canvas)
{
    const RouteMarks *marks = context;
    const Level *level = marks->level;
    const Solution *solution = marks->solution;
    if (solution->end != SEARCH_FOUND)
        draw_area(canvas, level, solution);
    draw_route(canvas, level, &solution->route, true);
    draw_route(canvas, level, &solution->route, false);
    if (!solution->solved && level->counts[THING_GOAL]) {
        const Box middle = {solution->nearest.x, solution->nearest.y, 0, 0};
        draw_frame(canvas, box_grown(middle, PLAYER_WIDTH / 2, PLAYER_HEIGHT / 2));
    }
    for (int id = 0; marks->prizes && id < level->thing_count; id++)
        if (thing_is_prize(&level->things[id]) && !solution_touched(solution, id))
            draw_frame(canvas, level->things[id].box);
}
