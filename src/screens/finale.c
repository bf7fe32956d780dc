/* The last screen: morning in the meadow, fireworks, and the whole game's totals. */
#include "screens/diorama.h"
#include "screens/screens.h"
#include "screens/summary.h"
#include "screens/widgets.h"

constexpr int ROCKET_EVERY = 26;
constexpr int TOTALS_TICK = 70;
constexpr int LEAVE_TICK = 150;
constexpr int EMBER_X = 46;
constexpr int BEACON_X = 292;
constexpr int MORNING = 7; /* The meadow's last hour. */

constexpr Burst FIREWORK = {SPRITE_SPARK, 18, 50, {2, 2}, {0, -0.2}, {1.3, 1.1}, 0.012};
constexpr Burst BANG = {.sprite = SPRITE_RING, .count = 1, .life = 20};
constexpr WorldRect CARD = {76, 62, 168, 84};

typedef struct {
    Screen screen;
    Diorama diorama;
    Random random;
    Record total;
    int finished, timed, golds;
    int coins, gems; /* That there are. */
} Finale;

static void add_up(Finale *finale, const Game *game)
{
    Record *total = &finale->total;
    for (int place = 0; place < game->campaign.level_count; place++) {
        const Summary level = summary_load(game, place);
        const Record record = summary_record(game, place);
        finale->coins += level.coins;
        finale->gems += level.gems;
        finale->finished += record.state == LEVEL_FINISHED;
        finale->timed += record.best_ticks > 0;
        finale->golds += medal_for(record.best_ticks, level.par_ticks) == MEDAL_GOLD;
        total->coins += int_min(record.coins, level.coins);
        total->gems += int_min(record.gems, level.gems);
        total->deaths = int_min(total->deaths + record.deaths, RECORD_FIGURE_LIMIT);
        total->best_ticks = int_min(total->best_ticks + record.best_ticks, RECORD_FIGURE_LIMIT);
    }
}

static void take_command(Screen *screen, Game *game, Command command)
{
    if (screen->age >= LEAVE_TICK && (command == COMMAND_CONFIRM || command == COMMAND_BACK))
        stack_go(game, title_open(game));
}

static bool tick(Screen *screen, Game *game)
{
    Finale *finale = (Finale *)screen;
    if (screen->age % ROCKET_EVERY == 0) {
        const double inset = random_real(&finale->random, 20, 90);
        const WorldPoint at = {screen->age / ROCKET_EVERY % 2 ? inset : VIEW_WIDTH - inset,
                               random_real(&finale->random, 20, 80)};
        particles_add(&finale->diorama.sparks, &FIREWORK, at);
        particles_add(&finale->diorama.sparks, &BANG, at);
    }
    if (screen->age == TOTALS_TICK)
        game_play(game, SOUND_MEDAL);
    diorama_step(&finale->diorama);
    return !game->interrupted || screen->age <= LEAVE_TICK;
}

static void draw_share(const Canvas *canvas, WorldPoint at, Icon icon, int got, int all)
{
    label_draw(canvas, at, ALIGN_LEFT, icon, got == all ? COLOUR_GOLD : COLOUR_CREAM, "%d/%d", got,
               all);
}

static void draw_totals(const Finale *finale, int levels, const Canvas *canvas, double top)
{
    const Record *total = &finale->total;
    const double left = CARD.x + 14, right = CARD.x + CARD.w / 2 + 8;
    ui_panel(canvas, (WorldRect){CARD.x, top, CARD.w, CARD.h});
    draw_share(canvas, (WorldPoint){left, top + 10}, ICON_TICK, finale->finished, levels);
    draw_share(canvas, (WorldPoint){right, top + 10}, ICON_GOLD, finale->golds, levels);
    draw_share(canvas, (WorldPoint){left, top + 26}, ICON_COIN, total->coins, finale->coins);
    draw_share(canvas, (WorldPoint){right, top + 26}, ICON_GEM, total->gems, finale->gems);
    label_draw(canvas, (WorldPoint){left, top + 42}, ALIGN_LEFT, ICON_CLOCK, COLOUR_CREAM, "%s",
               finale->timed == levels ? ui_time(total->best_ticks).text : "-:--.--");
    label_draw(canvas, (WorldPoint){right, top + 42}, ALIGN_LEFT, ICON_SKULL, COLOUR_CREAM, "%d",
               total->deaths);
    const char *farewell = finale->finished < levels    ? "Some beacons still wait for you."
                           : total->gems < finale->gems ? "Gems still glint out there."
                           : finale->golds < levels     ? "Your ghost wants a rematch."
                                                        : "Nothing is left in the dark.";
    ui_text(canvas, (WorldPoint){VIEW_WIDTH / 2.0, top + 62}, ALIGN_CENTRE, COLOUR_LILAC, farewell);
}

static void draw(const Screen *screen, const Game *game, const Canvas *canvas, double blend)
{
    const Finale *finale = (const Finale *)screen;
    const Diorama *diorama = &finale->diorama;
    diorama_draw_land(diorama, canvas, blend);
    veil_draw(canvas, 1 - screen_ease(screen, blend, 0, 3 * LEAVE_TICK));
    diorama_draw_beacon(diorama, canvas, diorama_ground(diorama, BEACON_X), true);
    diorama_draw_life(diorama, canvas, blend);

    const double risen = screen_ease(screen, blend, 10, TOTALS_TICK);
    heading_draw(canvas, 14 - 50 * (1 - risen), COLOUR_GOLD, "Good morning");
    ui_text(canvas, (WorldPoint){VIEW_WIDTH / 2.0, 42}, ALIGN_CENTRE,
            colour_with_alpha(COLOUR_CREAM, (unsigned)(255 * risen)),
            "Thank you for carrying the light.");
    draw_totals(finale, game->campaign.level_count, canvas,
                CARD.y + VIEW_HEIGHT * (1 - screen_ease(screen, blend, TOTALS_TICK, 30)));
    if (screen->age >= LEAVE_TICK)
        hints_draw(canvas,
                   &(Hint){command_control(COMMAND_CONFIRM, game->controls.device), "Continue"}, 1);
}

static void close_finale(Screen *screen, Game *)
{
    diorama_free(&((Finale *)screen)->diorama);
}

static const ScreenKind FINALE = {
    .name = "Finale", .command = take_command, .tick = tick, .draw = draw, .close = close_finale};

Screen *finale_open(Game *game)
{
    Finale *finale = screen_create(game, &FINALE, sizeof *finale);
    if (!finale)
        return nullptr;
    if (!diorama_open(&finale->diorama, game, DIORAMA_VALLEY, THEME_MEADOW, MORNING)) {
        screen_free(&finale->screen, game);
        return nullptr;
    }
    diorama_place(&finale->diorama, EMBER_X);
    finale->diorama.cheering = true;
    finale->screen.tune = TUNE_ENDING;
    add_up(finale, game);
    return &finale->screen;
}
