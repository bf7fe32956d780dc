#include "view/route_marks.h"

#define AREA_COLOUR UINT32_C(0x5040e0ff)
#define ROUTE_COLOUR UINT32_C(0xffffffff)
#define SHADOW_COLOUR UINT32_C(0xff201030)
#define SECOND_COLOUR UINT32_C(0xffffd040)
#define MISS_COLOUR UINT32_C(0xffff3050)

/* Pixels, so that marks show on a picture of any scale. */
enum { DOT_RADIUS = 2, FRAME_GAP = 3, FRAME_WIDTH = 2 };

static ScreenRect on_screen(const Lens *lens, Box box)
{
    return world_rect_to_screen(lens, world_rect_from_box(box), NO_PARALLAX);
}

static void draw_area(Scene *scene, const Lens *lens, const Level *level, const Solution *solution)
{
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            Box run = level_cell_box(level, (Cell){x, y});
            run.w = 0;
            for (; x < level->width && solution_visited(solution, level, (Cell){x, y}); x++)
                run.w += level->cell;
            if (run.w)
                scene_fill(scene, on_screen(lens, run), AREA_COLOUR);
        }
    }
}

static void draw_frame(Scene *scene, const Lens *lens, Box box)
{
    const ScreenRect inner = on_screen(lens, box);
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
static void draw_route(Scene *scene, const Lens *lens, const Level *level, const Script *route,
                       bool shadow)
{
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

void route_marks_draw(Scene *scene, const Lens *lens, const Level *level, const Solution *solution,
                      bool prizes)
{
    if (solution->end != SEARCH_FOUND)
        draw_area(scene, lens, level, solution);
    draw_route(scene, lens, level, &solution->route, true);
    draw_route(scene, lens, level, &solution->route, false);
    if (!solution->solved && level->counts[THING_GOAL]) {
        const Box middle = {solution->nearest.x, solution->nearest.y, 0, 0};
        draw_frame(scene, lens, box_grown(middle, PLAYER_WIDTH / 2, PLAYER_HEIGHT / 2));
    }
    for (int id = 0; prizes && id < level->thing_count; id++)
        if (thing_is_prize(&level->things[id]) && !solution_touched(solution, id))
            draw_frame(scene, lens, level->things[id].box);
}
