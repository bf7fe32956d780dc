#include "view/debug_overlay.h"

#include <stdarg.h>
#include <stdio.h>

#include "camera/pull.h"
#include "sim/things.h"

constexpr Colour INK_AIM = 0xffffe040;
constexpr Colour INK_WINDOW = 0xff50e0ff;
constexpr Colour INK_BOUNDS = 0xffff9030;
constexpr Colour INK_MARK = 0xffe080ff;
constexpr Colour INK_BODY = 0xff60ff80;
constexpr Colour INK_DANGER = 0xffff4050;
constexpr Colour INK_PANEL = 0xc0100818;

constexpr int FAINT = 110;
constexpr int CROSS = 3; /* Units. */
constexpr int CIRCLE_SIDES = 48;

typedef struct {
    Scene *scene;
    const DebugOverlay *of;
    Sight sight;
    Box visible;
    int size; /* Of a font pixel and of a line. */
} Pen;

static ScreenPoint on_screen(const Pen *pen, WorldPoint point)
{
    return world_to_screen(pen->of->lens, point, NO_PARALLAX);
}

static void draw_line(const Pen *pen, WorldPoint from, WorldPoint to, Colour colour)
{
    scene_line(pen->scene, on_screen(pen, from), on_screen(pen, to), colour);
}

/* Just inside the rectangle. */
static void draw_rect(const Pen *pen, WorldRect rect, Colour colour)
{
    const ScreenRect r = world_rect_to_screen(pen->of->lens, rect, NO_PARALLAX);
    const int size = pen->size;
    scene_fill(pen->scene, (ScreenRect){r.x, r.y, r.w, size}, colour);
    scene_fill(pen->scene, (ScreenRect){r.x, r.y + r.h - size, r.w, size}, colour);
    scene_fill(pen->scene, (ScreenRect){r.x, r.y, size, r.h}, colour);
    scene_fill(pen->scene, (ScreenRect){r.x + r.w - size, r.y, size, r.h}, colour);
}

static void draw_box(const Pen *pen, Box box, Colour colour)
{
    draw_rect(pen, world_rect_from_box(box), colour);
}

static void draw_spans(const Pen *pen, Span x, Span y, Colour colour)
{
    draw_rect(pen, (WorldRect){x.low, y.low, x.high - x.low, y.high - y.low}, colour);
}

static void draw_cross(const Pen *pen, WorldPoint at, Colour colour)
{
    draw_spans(pen, span_around(at.x, CROSS), span_around(at.y, 0), colour);
    draw_spans(pen, span_around(at.x, 0), span_around(at.y, CROSS), colour);
}

static void draw_circle(const Pen *pen, WorldPoint middle, double radius, Colour colour)
{
    WorldPoint from = {middle.x + radius, middle.y};
    for (int side = 1; side <= CIRCLE_SIDES; side++) {
        const double angle = 2 * M_PI * side / CIRCLE_SIDES;
        const WorldPoint to = {middle.x + radius * cos(angle), middle.y + radius * sin(angle)};
        draw_line(pen, from, to, colour);
        from = to;
    }
}

static void draw_hitboxes(const Pen *pen)
{
    const Level *level = pen->of->level;
    const World *world = pen->of->world;
    const CellRange cells = level_cells_under(level, pen->visible);
    FOR_EACH_CELL (cell, cells)
        if (level_tile(level, cell) == TILE_SPIKES)
            draw_box(pen, spikes_box(level, cell), INK_DANGER);

    ThingList near;
    level_things_near(level, pen->visible, &near);
    for (int i = 0; i < near.count; i++) {
        const Thing *thing = &level->things[near.ids[i]];
        FixedPoint shot;
        if (!thing_is_present(world, level, near.ids[i]))
            continue;
        draw_box(pen, thing_box(thing, world->clock), INK_BODY);
        if (thing->kind == THING_SPITTER && spitter_shot(thing, world->clock, &shot))
            draw_spans(pen, span_around(fixed_to_double(shot.x), SHOT_SIZE / 2.0),
                       span_around(fixed_to_double(shot.y), SHOT_SIZE / 2.0), INK_DANGER);
    }
    draw_box(pen, player_box(&world->player), INK_BODY);
    draw_box(pen, player_heart(&world->player), INK_DANGER);
}

static void draw_mark(const Pen *pen, const CameraMark *mark, Colour colour)
{
    WorldPoint place = {mark->area.x, mark->area.y};
    if (mark->kind == MARK_ATTRACTOR) {
        if (!attractor_place(mark, &pen->sight, &place))
            return;
        draw_cross(pen, place, colour);
        draw_circle(pen, place, mark->radius, colour);
    } else if (mark->kind == MARK_RAIL) {
        for (int i = mark->path_count - 1; i > 0; i--) {
            place = (WorldPoint){mark->path[i - 1].x, mark->path[i - 1].y};
            draw_line(pen, place, (WorldPoint){mark->path[i].x, mark->path[i].y}, colour);
        }
    } else {
        draw_box(pen, mark->area, colour);
    }
    char label[2 * CAMERA_NAME_SIZE];
    snprintf(label, sizeof label, " %s %s", mark_kind_name(mark->kind),
             mark->name[0] ? mark->name : mark->uses.name);
    font_draw(pen->of->font, pen->scene, on_screen(pen, place), pen->size, colour, label);
}

static void draw_marks(const Pen *pen)
{
    const CameraPlan *plan = &pen->of->level->camera;
    const Shot *shot = &pen->of->camera->shot;
    for (int i = 0; i < plan->mark_count; i++) {
        const CameraMark *mark = &plan->marks[i];
        const bool in_use = i == shot->zone || i == shot->cue || mark->kind == MARK_ATTRACTOR;
        if (mark->kind == MARK_ATTRACTOR || box_overlaps(mark->area, pen->visible))
            draw_mark(pen, mark, in_use ? INK_MARK : colour_with_alpha(INK_MARK, FAINT));
    }
}

/* The level's edges, the view itself (which the wheel can reveal), the guard, window and aim. */
static void draw_camera(const Pen *pen)
{
    const Camera *camera = pen->of->camera;
    const Parameters *parameters = &camera->shot.parameters;
    const WorldPoint centre = pen->of->lens->centre;
    Span view[AXIS_COUNT], guard[AXIS_COUNT], window[AXIS_COUNT];
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        const double middle = on_axis(centre, axis), half = half_view(axis, camera->now.pose.zoom);
        view[axis] = span_around(middle, half);
        guard[axis] = span_around(middle, fmax(0, half - parameters->of[PARAMETER_MARGIN][axis]));
        window[axis] = span_around(middle, parameters->of[PARAMETER_WINDOW][axis]);
    }
    if (camera->shot.style == CAMERA_SMART && camera->shot.target == NO_THING) {
        const Focus *focus = &camera->aim.focus;
        window[AXIS_X] = span_around(focus->travelling ? pen->sight.player.x : focus->rest,
                                     parameters->of[PARAMETER_SLACK][AXIS_X] + PLAYER_WIDTH / 2.0);
        window[AXIS_Y] = height_window(&camera->aim.height, parameters, camera->aim.pose.zoom);
    }
    draw_box(pen, camera->limits, INK_BOUNDS);
    draw_spans(pen, guard[AXIS_X], guard[AXIS_Y], colour_with_alpha(INK_BOUNDS, FAINT));
    draw_spans(pen, view[AXIS_X], view[AXIS_Y], colour_with_alpha(COLOUR_WHITE, FAINT));
    draw_spans(pen, window[AXIS_X], window[AXIS_Y], INK_WINDOW);

    const WorldPoint aim = {camera->aim.pose.centre[AXIS_X], camera->aim.pose.centre[AXIS_Y]};
    draw_line(pen, centre, aim, INK_AIM);
    draw_cross(pen, centre, COLOUR_WHITE);
    draw_cross(pen, aim, INK_AIM);
}

/* The next line of the panel. */
PRINTF_LIKE(4) static void say(const Pen *pen, int *line, Colour colour, const char *format, ...)
{
    char text[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    const int height = FONT_HEIGHT * pen->size, inset = 3 * pen->size;
    const int y = (*line)++ * height;
    const int width = font_width(pen->of->font, text) * pen->size + 2 * inset;
    scene_fill(pen->scene, (ScreenRect){0, y, width, height}, INK_PANEL);
    font_draw(pen->of->font, pen->scene, (ScreenPoint){inset, y}, pen->size, colour, text);
}

static void draw_panel(const Pen *pen)
{
    const DebugOverlay *of = pen->of;
    const Lens *lens = of->lens;
    const WorldPoint corner = camera_corner(of->camera), aim = pose_corner(of->camera->aim.pose);
    const Box player = player_box(&of->world->player);
    int line = 0;
    say(pen, &line, COLOUR_WHITE, "tick %d%s  frame %.2f ms", of->world->tick,
        of->paused ? " (paused)" : "", of->frame_ms);
    say(pen, &line, INK_BODY, "player %d, %d", player.x, player.y);
    say(pen, &line, INK_AIM, "aim %.1f, %.1f", aim.x, aim.y);
    say(pen, &line, COLOUR_WHITE, "%s %.1f, %.1f  zoom %.2f",
        camera_style_name(camera_style(of->camera)), corner.x, corner.y, lens->zoom);

    if (box_contains((Box){0, 0, lens->width, lens->height}, (Point){of->mouse.x, of->mouse.y})) {
        const WorldPoint at = screen_to_world(lens, of->mouse, NO_PARALLAX);
        const Cell cell = level_cell_at(of->level, (Point){(int)floor(at.x), (int)floor(at.y)});
        draw_box(pen, level_cell_box(of->level, cell), COLOUR_WHITE);
        say(pen, &line, INK_WINDOW, "mouse %.1f, %.1f  cell %d, %d", at.x, at.y, cell.x, cell.y);
    }
}

void debug_overlay_draw(Scene *scene, const DebugOverlay *overlay)
{
    const WorldRect seen = lens_visible(overlay->lens, NO_PARALLAX);
    const Pen pen = {
        scene, overlay, sight_first(overlay->level, overlay->world),
        (Box){(int)floor(seen.x), (int)floor(seen.y), (int)seen.w + 2, (int)seen.h + 2},
        int_max(1, (int)(overlay->lens->scale + 1) / 2)};
    draw_hitboxes(&pen);
    draw_marks(&pen);
    draw_camera(&pen);
    draw_panel(&pen);
}
