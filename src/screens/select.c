/* The level select: a trail of beacons for each world, lit as their levels are finished. */
#include <math.h>
#include <stdio.h>

#include "screens/diorama.h"
#include "screens/journey.h"
#include "screens/screens.h"
#include "screens/summary.h"
#include "screens/widgets.h"

constexpr WorldRect CARD = {14, 123, 292, 40};

typedef struct {
    Screen screen;
    Diorama diorama;
    Trail trail;
    Summary levels[TRAIL_STEPS];
    int step;
} Select;

static bool is_open(const Game *game, int place)
{
    return progress_is_open(&game->progress, &game->campaign, place);
}

/* From 1. */
static int place_in_world(const Campaign *campaign, int place)
{
    return place - campaign->worlds[campaign->levels[place].world].first + 1;
}

static void move(Select *select, Game *game, int place)
{
    const Trail trail = select->trail;
    if (place < 0 || place >= game->campaign.level_count)
        return;
    game_play(game, SOUND_MENU_MOVE);
    if (place < trail.first || place >= trail.first + trail.count) {
        stack_go(game, select_open(game, place));
    } else {
        select->step = place - trail.first;
        diorama_hop(&select->diorama, diorama_stand(select->step));
    }
}

static void take_command(Screen *screen, Game *game, Command command)
{
    Select *select = (Select *)screen;
    const Trail trail = select->trail;
    const int place = trail.first + select->step;
    LevelSource source;
    Error error;
    if (command_x(command)) {
        move(select, game, place + command_x(command));
    } else if (command == COMMAND_DOWN) {
        move(select, game, trail.first + trail.count);
    } else if (command == COMMAND_UP && trail.first > 0) {
        move(select, game, trail_through(&game->campaign, trail.first - 1).first);
    } else if (command == COMMAND_BACK) {
        game_play(game, SOUND_MENU_BACK);
        stack_go(game, title_open(game));
    } else if (command == COMMAND_CONFIRM) {
        game_play(game, is_open(game, place) ? SOUND_MENU_SELECT : SOUND_BUMP);
        if (is_open(game, place))
            journey_play(game, place);
    } else if (command == COMMAND_OTHER && summary_record(game, place).best_ticks &&
               game_check(game, journey_source(game, place, &source, &error), &error)) {
        game_play(game, SOUND_MENU_SELECT);
        journey_watch(game, &source, nullptr);
    }
}

static bool tick(Screen *screen, Game *game)
{
    diorama_step(&((Select *)screen)->diorama);
    return !game->interrupted;
}

/* What the level has yielded, in a row over its beacon. */
static void draw_trophies(const Summary *level, Record record, const Canvas *canvas,
                          WorldPoint foot)
{
    const Medal medal = medal_for(record.best_ticks, level->par_ticks);
    Icon icons[3];
    int count = 0;
    if (medal != MEDAL_NONE)
        icons[count++] = medal_icon(medal);
    if (level->coins && record.coins >= level->coins)
        icons[count++] = ICON_COIN;
    if (level->gems && record.gems >= level->gems)
        icons[count++] = ICON_GEM;
    for (int i = 0; i < count; i++)
        ui_icon(canvas, (WorldPoint){foot.x + (i - count / 2.0) * ICON_SIZE, foot.y - 60},
                icons[i]);
}

static void draw_number(const Canvas *canvas, WorldPoint foot, int number, bool chosen)
{
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    const WorldRect plate = {foot.x - 8, foot.y - 3, 15, FONT_HEIGHT};
    plate_draw(canvas, (WorldRect){plate.x - 1, plate.y - 1, plate.w + 2, plate.h + 2},
               chosen ? COLOUR_GOLD : COLOUR_INK);
    plate_draw(canvas, plate, chosen ? COLOUR_ORANGE : COLOUR_NIGHT);
    ui_text(canvas, (WorldPoint){foot.x, plate.y}, ALIGN_CENTRE,
            chosen ? COLOUR_CREAM : COLOUR_MAUVE, text);
}

static void draw_record(const Summary *level, Record record, const Canvas *canvas, double y)
{
    const Medal medal = medal_for(record.best_ticks, level->par_ticks);
    const double left = CARD.x + 10;
    label_draw(canvas, (WorldPoint){left, y}, ALIGN_LEFT,
               medal == MEDAL_NONE ? ICON_CLOCK : medal_icon(medal),
               record.best_ticks ? COLOUR_CREAM : COLOUR_MAUVE, "%s",
               record.best_ticks ? ui_time(record.best_ticks).text : "-:--.--");
    label_draw(canvas, (WorldPoint){left + 72, y}, ALIGN_LEFT, ICON_COIN,
               record.coins >= level->coins ? COLOUR_GOLD : COLOUR_CREAM, "%d/%d",
               int_min(record.coins, level->coins), level->coins);
    if (level->gems)
        ui_icon(canvas, (WorldPoint){left + 134, y}, record.gems ? ICON_GEM : ICON_NO_GEM);
    label_draw(canvas, (WorldPoint){left + 160, y}, ALIGN_LEFT, ICON_SKULL, COLOUR_CREAM, "%d",
               record.deaths);
    if (level->par_ticks && medal != MEDAL_GOLD) {
        const double right = CARD.x + CARD.w - 10;
        ui_text(canvas, (WorldPoint){right, y - 14}, ALIGN_RIGHT, COLOUR_MAUVE, "To beat");
        label_draw(canvas, (WorldPoint){right, y}, ALIGN_RIGHT, medal_icon(medal + 1), COLOUR_LILAC,
                   "%s", ui_time(medal_ticks(medal + 1, level->par_ticks)).text);
    }
}

static void draw_card(const Select *select, const Game *game, const Canvas *canvas)
{
    const int place = select->trail.first + select->step;
    const int world = game->campaign.levels[place].world;
    const Summary *level = &select->levels[select->step];
    const Record record = summary_record(game, place);
    const bool open = is_open(game, place);
    char text[LEVEL_NAME_SIZE + 48];
    snprintf(text, sizeof text, "%d-%d  %s%s", world + 1, place_in_world(&game->campaign, place),
             level->name, record.state == LEVEL_SKIPPED ? "  (skipped)" : "");
    ui_panel(canvas, CARD);
    ui_text(canvas, (WorldPoint){CARD.x + 10, CARD.y + 6}, ALIGN_LEFT,
            open ? COLOUR_GOLD : COLOUR_MAUVE, text);
    if (open)
        draw_record(level, record, canvas, CARD.y + 21);
    else
        label_draw(canvas, (WorldPoint){CARD.x + 10, CARD.y + 21}, ALIGN_LEFT, ICON_PADLOCK,
                   COLOUR_LILAC, "Finish or skip the level before it");

    const Device device = game->controls.device;
    const Hint hints[] = {{command_control(COMMAND_CONFIRM, device), "Play"},
                          {command_control(COMMAND_UP, device), nullptr},
                          {command_control(COMMAND_DOWN, device), "World"},
                          {command_control(COMMAND_BACK, device), "Back"},
                          {command_control(COMMAND_OTHER, device), "Watch"}};
    hints_draw(canvas, hints + !open, COUNT_OF(hints) - !open - !record.best_ticks);
}

static void draw_heading(const Select *select, const Game *game, const Canvas *canvas, double blend)
{
    const Campaign *campaign = &game->campaign;
    const Trail trail = select->trail;
    const double sway = 1.5 * sin((select->screen.age + blend) / 12);
    const Image *arrow = art_frame(canvas->art, SPRITE_ICONS, ICON_POINTER);
    heading_draw(canvas, 5, COLOUR_CREAM,
                 campaign->worlds[campaign->levels[trail.first].world].name);
    if (trail.first > 0)
        canvas_centre(canvas, arrow, (WorldPoint){14 - sway, 17}, (Style){.flip = FLIP_X});
    if (trail.first + trail.count < campaign->level_count)
        canvas_centre(canvas, arrow, (WorldPoint){VIEW_WIDTH - 14 + sway, 17}, (Style){});
}

static void draw(const Screen *screen, const Game *game, const Canvas *canvas, double blend)
{
    const Select *select = (const Select *)screen;
    const Diorama *diorama = &select->diorama;
    diorama_draw_land(diorama, canvas, blend);
    for (int step = 0; step < select->trail.count; step++) {
        const int place = select->trail.first + step;
        const Record record = summary_record(game, place);
        const WorldPoint foot = diorama_beacon(diorama, step);
        diorama_draw_beacon(diorama, canvas, foot, record.state == LEVEL_FINISHED);
        draw_trophies(&select->levels[step], record, canvas, foot);
        draw_number(canvas, foot, place_in_world(&game->campaign, place), step == select->step);
        if (!is_open(game, place))
            ui_icon(canvas, (WorldPoint){foot.x - ICON_SIZE / 2.0, foot.y - 46}, ICON_PADLOCK);
    }
    diorama_draw_life(diorama, canvas, blend);
    draw_heading(select, game, canvas, blend);
    draw_card(select, game, canvas);
}

static void close_select(Screen *screen, Game *)
{
    diorama_free(&((Select *)screen)->diorama);
}

static const ScreenKind SELECT = {
    .name = "Select", .command = take_command, .tick = tick, .draw = draw, .close = close_select};

Screen *select_open(Game *game, int place)
{
    Select *select = screen_create(game, &SELECT, sizeof *select);
    if (!select)
        return nullptr;
    select->trail = trail_through(&game->campaign, place);
    select->step = place - select->trail.first;
    for (int step = 0; step < select->trail.count; step++)
        select->levels[step] = summary_load(game, select->trail.first + step);
    const Summary *level = &select->levels[select->step];
    if (!diorama_open(&select->diorama, game, DIORAMA_TRAIL, level->theme, level->hour)) {
        screen_free(&select->screen, game);
        return nullptr;
    }
    diorama_place(&select->diorama, diorama_stand(select->step));
    select->screen.tune = TUNE_TITLE;
    return &select->screen;
}
