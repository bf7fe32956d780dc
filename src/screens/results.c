/* What a finished run came to. The figures count up, and then the medal lands. */
#include <math.h>
#include <stdio.h>

#include "screens/journey.h"
#include "screens/overlay.h"
#include "screens/screens.h"

constexpr int WIDTH = 212;
constexpr int FIGURES_HEIGHT = 70;
constexpr int COUNT_TICKS = 30;
constexpr int MEDAL_TICK = 42;
constexpr int MEDAL_FALL_TICKS = 8;
constexpr int DEAF_TICKS = 12; /* A jump that was meant for the level must not skip the results. */
constexpr int PARTY_FRAME_TICKS = 7;
constexpr int SETTLED_TICK = 150;

constexpr Burst CONFETTI = {SPRITE_SPARK, 28, 55, {14, 12}, {-0.4, -0.8}, {2.4, 1.6}, 0.05};
constexpr WorldPoint MEDAL_PLACE = {VIEW_WIDTH / 2.0 + 74, 52};

typedef struct {
    Menu menu;
    Particles confetti;
} Results;

static void next(Screen *screen, Game *game)
{
    journey_next(game, play_under(screen)->venue);
}

static void watch(Screen *screen, Game *game)
{
    const Play *play = play_under(screen);
    journey_watch(game, &play->venue->source, &play->run.replay);
}

static Medal medal_of(const Play *play)
{
    const Venue *venue = play->venue;
    return play_is_timed(play) ? medal_for(venue->stage->world.tick, venue->level.par_ticks)
                               : MEDAL_NONE;
}

static bool is_best(const Play *play)
{
    return play_is_timed(play) && play->venue->stage->world.tick < play->best_ticks;
}

static bool take_event(Screen *screen, Game *game, const WindowEvent *event)
{
    return overlay_take_restart(screen, game, event) || screen->age < DEAF_TICKS;
}

static bool tick(Screen *screen, Game *game)
{
    Results *results = (Results *)screen;
    const Play *play = play_under(screen);
    if (screen->age < COUNT_TICKS && screen->age % 4 == 0)
        game_play(game, SOUND_MENU_MOVE);
    if (screen->age == MEDAL_TICK && (medal_of(play) != MEDAL_NONE || is_best(play))) {
        game_play(game, SOUND_MEDAL);
        particles_add(&results->confetti, &CONFETTI, MEDAL_PLACE);
    }
    particles_step(&results->confetti);
    return menu_tick(screen, game) || screen->age < SETTLED_TICK;
}

static void draw_medal(const Screen *screen, const Canvas *canvas, double blend)
{
    const Medal medal = medal_of(play_under(screen));
    const double landed =
        screen_ease(screen, blend, MEDAL_TICK - MEDAL_FALL_TICKS, MEDAL_FALL_TICKS);
    if (landed == 0)
        return;
    const Image *image = art_frame(canvas->art, SPRITE_MEDALS, (int)medal);
    const double swell = 1 + 1.5 * (1 - landed);
    const double w = swell * image_width(image), h = swell * image_height(image);
    if (medal != MEDAL_NONE)
        canvas_glow(canvas, MEDAL_PLACE, 30, colour_with_alpha(COLOUR_AMBER, 30U * medal));
    canvas_stretch(canvas, image, (WorldRect){MEDAL_PLACE.x - w / 2, MEDAL_PLACE.y - h / 2, w, h},
                   (Style){.fade = (uint8_t)(255 * (1 - landed))});
}

static void draw_verdict(const Play *play, const Canvas *canvas, WorldPoint at)
{
    const int ticks = play->venue->stage->world.tick;
    const int par = play->venue->level.par_ticks;
    const Medal medal = medal_of(play);
    char text[64] = "";
    if (!play_is_timed(play))
        snprintf(text, sizeof text, "%s",
                 play->script ? "Scripted run" : "Practice run: time not kept");
    else if (is_best(play))
        snprintf(text, sizeof text, "New best! -%s", ui_time(play->best_ticks - ticks).text);
    else if (play->best_ticks)
        snprintf(text, sizeof text, "Best %s", ui_time(play->best_ticks).text);
    else
        snprintf(text, sizeof text, "Beacon lit!");
    ui_text(canvas, at, ALIGN_LEFT, is_best(play) ? COLOUR_LEAF : COLOUR_LILAC, text);
    if (par && medal != MEDAL_GOLD && play_is_timed(play))
        label_draw(canvas, (WorldPoint){MEDAL_PLACE.x, at.y + 20}, ALIGN_CENTRE,
                   medal_icon(medal + 1), COLOUR_MAUVE, "%s",
                   ui_time(medal_ticks(medal + 1, par)).text);
}

static void draw_figures(const Play *play, const Canvas *canvas, WorldPoint at, double counted)
{
    const Level *level = &play->venue->level;
    const World *world = &play->venue->stage->world;
    const Canvas doubled =
        canvas_on_screen(canvas->scene, canvas->art, 2 * (int)canvas->lens.scale);
    label_draw(&doubled, (WorldPoint){at.x / 2, at.y / 2}, ALIGN_LEFT, ICON_CLOCK, COLOUR_CREAM,
               "%s", ui_time((int)lround(world->tick * counted)).text);
    at.y += 48;
    const int coins = (int)lround(world->coins * counted), all = level->counts[THING_COIN];
    label_draw(canvas, at, ALIGN_LEFT, ICON_SKULL, world->deaths ? COLOUR_CREAM : COLOUR_GOLD, "%d",
               world->deaths);
    if (all)
        label_draw(canvas, (WorldPoint){at.x + 40, at.y}, ALIGN_LEFT, ICON_COIN,
                   coins == all ? COLOUR_GOLD : COLOUR_CREAM, "%d/%d", coins, all);
    if (level->counts[THING_GEM])
        ui_icon(canvas, (WorldPoint){at.x + 104, at.y}, world->gems ? ICON_GEM : ICON_NO_GEM);
}

/* The ember and its beacon, which the panel hides, on either side of the menu. */
static void draw_party(const Play *play, const Canvas *canvas, WorldRect area)
{
    const int frame = play->cheering / PARTY_FRAME_TICKS;
    const WorldPoint ember = {area.x + 22, area.y + area.h},
                     beacon = {area.x + area.w - 22, ember.y};
    canvas_stand(canvas, art_frame(canvas->art, SPRITE_PLAYER_CHEER, frame), ember, (Style){});
    canvas_stand(canvas, art_frame(canvas->art, SPRITE_BEACON_ON, frame), beacon, (Style){});
}

static void draw(const Screen *screen, const Game *game, const Canvas *canvas, double blend)
{
    const Results *results = (const Results *)screen;
    const Menu *menu = &results->menu;
    const Play *play = play_under(screen);
    const char *name = play->venue->level.name;
    const WorldRect area = menu_draw_panel(
        menu, canvas, blend, (Point){WIDTH, FIGURES_HEIGHT + 4 * MENU_ROW}, *name ? name : "Done");
    draw_figures(play, canvas, (WorldPoint){area.x + 6, area.y + 2},
                 screen_ease(screen, blend, 0, COUNT_TICKS));
    if (screen->age >= MEDAL_TICK)
        draw_verdict(play, canvas, (WorldPoint){area.x + 8, area.y + 30});
    canvas_fill(canvas, (WorldRect){area.x, area.y + FIGURES_HEIGHT - 4, area.w, 1}, COLOUR_DUSK);
    menu_draw(menu, game, canvas, (WorldRect){area.x + 46, area.y + FIGURES_HEIGHT, area.w - 92, 0},
              ALIGN_CENTRE);
    draw_party(play, canvas, area);
    draw_medal(screen, canvas, blend);
    particles_draw(&results->confetti, canvas, blend);
}

static const ScreenKind RESULTS = {.name = "Results",
                                   .overlay = true,
                                   .event = take_event,
                                   .command = menu_command,
                                   .tick = tick,
                                   .draw = draw};

Screen *results_open(Game *game)
{
    Results *results = screen_create(game, &RESULTS, sizeof *results);
    if (!results)
        return nullptr;
    Menu *menu = &results->menu;
    const Play *play = (const Play *)stack_scene(&game->stack);
    const int place = play->venue->place;
    const bool last = place != NOT_IN_CAMPAIGN && place + 1 == game->campaign.level_count;
    if (journey_has_next(play->venue))
        menu_add(menu, (MenuItem){.label = last ? "Continue" : "Next level", .choose = next});
    menu_add(menu, (MenuItem){.label = "Play again", .choose = overlay_restart});
    if (play->run.whole)
        menu_add(menu, (MenuItem){.label = "Watch replay", .choose = watch});
    menu_add(menu, overlay_exit(play));
    menu->back = overlay_exit(play).choose;
    return &menu->screen;
}
