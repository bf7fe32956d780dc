#include "view/hud.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "view/looks.h"
#include "view/ui.h"

constexpr int MARGIN = 5;
constexpr int GAP = 3;
constexpr int NAME_WIDTH = 170;
constexpr int NAME_TICKS = 170;
constexpr int FADE_TICKS = 20;
constexpr int SIGN_WIDTH = 280;
constexpr int SIGN_PADDING = 6;

static const struct {
    const char *word, *key;
} PROMPTS[PROMPT_COUNT] = {
    {"{left}", "Left"},  {"{right}", "Right"}, {"{up}", "Up"},    {"{down}", "Down"},
    {"{jump}", "Space"}, {"{dig}", "X"},       {"{rewind}", "Z"}, {"{restart}", "R"},
};

static void draw_counters(const Canvas *screen, const Stage *stage)
{
    const World *world = &stage->world;
    const int *counts = stage->level->counts;
    WorldPoint at = {MARGIN, MARGIN};
    if (counts[THING_COIN]) {
        char text[32];
        snprintf(text, sizeof text, "%d/%d", world->coins, counts[THING_COIN]);
        const double hop = round(2 * sin(M_PI * stage->effects.coin_ticks / COIN_HOP_TICKS));
        ui_icon(screen, (WorldPoint){at.x, at.y - hop}, ICON_COIN);
        at.x += ICON_SIZE + GAP;
        ui_text(screen, at, ALIGN_LEFT,
                world->coins == counts[THING_COIN] ? COLOUR_GOLD : COLOUR_CREAM, text);
        at.x += font_width(screen->art->font, text) + GAP;
    }
    if (counts[THING_GEM]) {
        ui_icon(screen, at, world->gems == counts[THING_GEM] ? ICON_GEM : ICON_NO_GEM);
        at.x += ICON_SIZE + GAP;
    }
    for (int channel = 1; channel <= CHANNEL_LIMIT; channel++) {
        if ((world->opened.keys & ~world->opened.locks) >> channel & 1) {
            canvas_draw(screen, art_channel_frame(screen->art, SPRITE_KEY, channel, 0),
                        (WorldPoint){at.x, at.y - 2}, (Style){});
            looks_draw_badge(screen, channel, (WorldPoint){at.x + FULL_CELL - 4, at.y + ICON_SIZE});
            at.x += FULL_CELL + GAP;
        }
    }
    ui_text(screen, (WorldPoint){VIEW_WIDTH - MARGIN, MARGIN}, ALIGN_RIGHT, COLOUR_CREAM,
            ui_time(world->tick).text);
}

static void draw_name(const Canvas *screen, const Stage *stage)
{
    const int shown = int_min(int_min(stage->age, NAME_TICKS - stage->age), FADE_TICKS);
    const char *name = stage->level->name;
    FontLine line;
    if (shown > 0 && font_wrap(screen->art->font, &name, NAME_WIDTH, &line))
        ui_text(screen, (WorldPoint){VIEW_WIDTH / 2.0, MARGIN}, ALIGN_CENTRE,
                colour_with_alpha(COLOUR_GOLD, (unsigned)(255 * shown / FADE_TICKS)), line.text);
}

static void fill_in_prompts(char *out, size_t size, const char *text, const StageLook *look)
{
    size_t used = 0;
    while (*text && used + 1 < size) {
        Prompt prompt = 0;
        while (prompt < PROMPT_COUNT &&
               strncmp(text, PROMPTS[prompt].word, strlen(PROMPTS[prompt].word)) != 0)
            prompt++;
        if (prompt == PROMPT_COUNT) {
            out[used++] = *text++;
            continue;
        }
        snprintf(out + used, size - used, "%s",
                 look->prompts[prompt] ? look->prompts[prompt] : PROMPTS[prompt].key);
        used += strlen(out + used);
        text += strlen(PROMPTS[prompt].word);
    }
    out[used] = '\0';
}

static bool stands_low(const Stage *stage, const Thing *sign)
{
    const Lens lens = camera_lens(&stage->camera, 1, 1);
    const WorldPoint foot = {sign->box.x, sign->box.y + sign->box.h};
    return world_to_screen(&lens, foot, NO_PARALLAX).y > VIEW_HEIGHT - 2 * FONT_HEIGHT - MARGIN;
}

/* The text holds still to be read. It lies over the ground, unless that would hide the player. */
static void draw_sign(const Canvas *screen, const Stage *stage, const StageLook *look)
{
    const Thing *sign = &stage->level->things[stage->effects.sign];
    char filled[2 * SIGN_TEXT_LIMIT];
    fill_in_prompts(filled, sizeof filled, sign->text, look);
    const Font *font = screen->art->font;
    int width = 0;
    int height = 0;
    FontLine line;
    for (const char *text = filled; font_wrap(font, &text, SIGN_WIDTH, &line);
         height += FONT_HEIGHT)
        width = int_max(width, font_width(font, line.text));
    if (height == 0)
        return;

    const int half = width / 2 + SIGN_PADDING + 2;
    const int top =
        stands_low(stage, sign) ? 2 * MARGIN + FONT_HEIGHT : VIEW_HEIGHT - height - SIGN_PADDING;
    WorldPoint at = {VIEW_WIDTH / 2.0, top};
    ui_panel(screen, (WorldRect){at.x - half, at.y - 4, 2 * half, height + 8});
    for (const char *text = filled; font_wrap(font, &text, SIGN_WIDTH, &line); at.y += FONT_HEIGHT)
        ui_text(screen, at, ALIGN_CENTRE, COLOUR_CREAM, line.text);
}

void hud_draw(const Stage *stage, Scene *scene, const StageLook *look)
{
    const Canvas screen = canvas_on_screen(scene, stage->art, look->scale);
    draw_counters(&screen, stage);
    draw_name(&screen, stage);
    if (stage->effects.sign_ticks && !look->no_signs)
        draw_sign(&screen, stage, look);
}
