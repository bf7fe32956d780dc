/* The ending: the ember goes back along each trail, and every beacon takes light. */
#include "screens/diorama.h"
#include "screens/screens.h"
#include "screens/summary.h"
#include "screens/widgets.h"

constexpr int HOP_EVERY = 32;
constexpr int LINGER_TICKS = 110;
constexpr int LINE_TICKS = 90;
constexpr int FADE_TICKS = 40;

constexpr Burst FLARE = {SPRITE_SPARK, 22, 45, {5, 3}, {0, -1.1}, {1.1, 0.9}, 0.03};

static const char *const STORY[THEME_COUNT][2] = {
    [THEME_MEADOW] = {"One small ember set out as the sun went down.",
                      "Now the meadow has lights to come home by."},
    [THEME_CAVES] = {"It dug where no day had ever been,", "and left the deep places warm."},
    [THEME_CLIFFS] = {"The wind tried all night to put it out.", "It only burned the brighter."},
    [THEME_TOWER] = {"At the top of the tower the old clock stirred,",
                     "and began to count toward morning."},
    [THEME_CLASSIC] = {"It went wherever there was dark,", "and left a light behind."},
};

typedef struct {
    Screen screen;
    Diorama diorama;
    Trail trail;
    int lit;
} Ending;

static void go_on(const Ending *ending, Game *game)
{
    const int place = ending->trail.first + ending->trail.count;
    stack_go(game,
             place < game->campaign.level_count ? ending_open(game, place) : finale_open(game));
}

static void take_command(Screen *screen, Game *game, Command command)
{
    if (command == COMMAND_BACK)
        stack_go(game, finale_open(game));
    else if (command == COMMAND_CONFIRM && screen->age > LINE_TICKS)
        go_on((Ending *)screen, game);
}

static bool tick(Screen *screen, Game *game)
{
    Ending *ending = (Ending *)screen;
    Diorama *diorama = &ending->diorama;
    if (screen->age % HOP_EVERY == 0 && ending->lit < ending->trail.count)
        diorama_hop(diorama, diorama_stand(ending->lit));
    if (diorama_step(diorama)) {
        const WorldPoint foot = diorama_beacon(diorama, ending->lit++);
        particles_add(&diorama->sparks, &FLARE, (WorldPoint){foot.x, foot.y - 32});
        game_play(game, SOUND_CHECKPOINT);
        diorama->cheering = ending->lit == ending->trail.count;
    }
    if (screen->age == (TRAIL_STEPS + 1) * HOP_EVERY + LINGER_TICKS &&
        !stack_is_leaving(&game->stack))
        go_on(ending, game);
    return true;
}

static void draw(const Screen *screen, const Game *, const Canvas *canvas, double blend)
{
    const Ending *ending = (const Ending *)screen;
    const Diorama *diorama = &ending->diorama;
    diorama_draw_land(diorama, canvas, blend);
    veil_draw(canvas, 1 - screen_ease(screen, blend, HOP_EVERY, 2 * TRAIL_STEPS * HOP_EVERY));
    for (int step = 0; step < ending->trail.count; step++)
        diorama_draw_beacon(diorama, canvas, diorama_beacon(diorama, step), step < ending->lit);
    diorama_draw_life(diorama, canvas, blend);

    canvas_fill(canvas, (WorldRect){0, 0, VIEW_WIDTH, 16}, COLOUR_INK);
    canvas_fill(canvas, (WorldRect){0, 136, VIEW_WIDTH, VIEW_HEIGHT}, COLOUR_INK);
    for (int line = 0; line < 2; line++) {
        const double shown = screen_ease(screen, blend, 20 + line * LINE_TICKS, FADE_TICKS);
        ui_text(canvas, (WorldPoint){VIEW_WIDTH / 2.0, 144 + 15 * line}, ALIGN_CENTRE,
                colour_with_alpha(line ? COLOUR_GOLD : COLOUR_CREAM, (unsigned)(255 * shown)),
                STORY[diorama->level.theme][line]);
    }
}

static void close_ending(Screen *screen, Game *)
{
    diorama_free(&((Ending *)screen)->diorama);
}

static const ScreenKind ENDING = {
    .name = "Ending", .command = take_command, .tick = tick, .draw = draw, .close = close_ending};

Screen *ending_open(Game *game, int place)
{
    Ending *ending = screen_create(game, &ENDING, sizeof *ending);
    if (!ending)
        return nullptr;
    ending->trail = trail_through(&game->campaign, place);
    const Summary last = summary_load(game, ending->trail.first + ending->trail.count - 1);
    if (!diorama_open(&ending->diorama, game, DIORAMA_TRAIL, last.theme, last.hour)) {
        screen_free(&ending->screen, game);
        return nullptr;
    }
    diorama_place(&ending->diorama, diorama_stand(-1));
    ending->screen.tune = TUNE_ENDING;
    return &ending->screen;
}
