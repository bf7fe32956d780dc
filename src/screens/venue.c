#include "screens/venue.h"

#include <stdlib.h>

#include "base/text.h"
#include "screens/widgets.h"
#include "view/debug_overlay.h"

constexpr Control INSPECT_KEY = KEY_F3;
constexpr Control FREEZE_KEY = KEY_F4;
constexpr Control STEP_KEY = KEY_F5;

static const Action PROMPT_ACTIONS[PROMPT_COUNT] = {
    [PROMPT_LEFT] = ACTION_LEFT,     [PROMPT_RIGHT] = ACTION_RIGHT,     [PROMPT_UP] = ACTION_UP,
    [PROMPT_DOWN] = ACTION_DOWN,     [PROMPT_JUMP] = ACTION_JUMP,       [PROMPT_DIG] = ACTION_DIG,
    [PROMPT_REWIND] = ACTION_REWIND, [PROMPT_RESTART] = ACTION_RESTART,
};

static CameraOptions camera_options(const Game *game)
{
    CameraOptions options = game->options.camera;
    options.default_style = (CameraStyle)game_setting(game, SETTING_CAMERA);
    options.no_shake |= !game_setting(game, SETTING_SHAKE);
    return options;
}

Venue *venue_adopt(const Game *game, Level *level, const LevelSource *source, Error *error)
{
    Venue *venue = malloc(sizeof *venue);
    if (venue) {
        *venue = (Venue){.level = *level, .source = *source};
        venue->place = campaign_find_file(&game->campaign, source->path.text);
        venue->stage =
            stage_open(game->art, &venue->level, STANDARD_RULES, camera_options(game), error);
    } else {
        level_free(level);
        error_out_of_memory(error);
    }
    *level = (Level){};
    if (venue && venue->stage)
        return venue;
    venue_free(venue);
    return nullptr;
}

Venue *venue_load(const Game *game, const LevelSource *source, Error *error)
{
    Level level;
    return level_load(&level, source->path.text, source->options, error)
               ? venue_adopt(game, &level, source, error)
               : nullptr;
}

void venue_free(Venue *venue)
{
    if (!venue)
        return;
    stage_close(venue->stage);
    level_free(&venue->level);
    free(venue);
}

Tune venue_tune(const Venue *venue)
{
    const Level *level = &venue->level;
    int tune;
    Error ignored;
    if (parse_choice(level->music, TUNE_NAMES, TUNE_COUNT, &tune, &ignored))
        return (Tune)tune;
    if (venue->stage->effects.alarm_ticks)
        return TUNE_CHASE;
    if (parse_choice(theme_name(level->theme), TUNE_NAMES, TUNE_COUNT, &tune, &ignored))
        return (Tune)tune;
    return TUNE_MEADOW;
}

static bool inspect(Venue *venue, Game *game, const WindowEvent *event)
{
    const Control pressed = event->kind == WINDOW_PRESS ? event->control : CONTROL_NONE;
    if (pressed == INSPECT_KEY) {
        game->inspecting = !game->inspecting;
        venue->frozen = false;
        camera_reset_magnifier(&venue->stage->camera);
        return true;
    }
    if (!game->inspecting)
        return false;
    if (event->kind == WINDOW_WHEEL)
        camera_magnify(&venue->stage->camera, event->wheel);
    if (pressed != FREEZE_KEY && pressed != STEP_KEY)
        return false;
    venue->steps = pressed == STEP_KEY ? venue->steps + 1 : 0;
    venue->frozen = pressed == STEP_KEY || !venue->frozen;
    return true;
}

bool venue_event(Venue *venue, Game *game, const WindowEvent *event)
{
    if (inspect(venue, game, event))
        return true;
    if (!game_pressed(game, event, ACTION_CAMERA))
        return false;
    game->options.camera.style = camera_cycle_style(&venue->stage->camera);
    notices_remark(&game->notices, "Camera: %s", camera_style_name(game->options.camera.style));
    return true;
}

bool venue_may_step(Venue *venue, const Game *game)
{
    camera_set_options(&venue->stage->camera, camera_options(game));
    if (venue->steps == 0)
        return !venue->frozen;
    venue->steps--;
    return true;
}

void venue_step(Venue *venue, const Game *game, Input input)
{
    Stage *stage = venue->stage;
    const bool running = !world_won(&stage->world);
    stage_step(stage, input);
    for (Sound sound = 0; sound < SOUND_COUNT; sound++)
        if (stage->effects.sounds >> sound & 1)
            game_play(game, sound);
    if (running && game->options.on_tick)
        game->options.on_tick(game->options.context, stage);
}

static void draw_overlay(const Venue *venue, const Game *game, const Canvas *canvas,
                         const StageLook *look)
{
    const Stage *stage = venue->stage;
    const Lens lens = camera_lens(&stage->camera, look->blend, look->scale);
    debug_overlay_draw(canvas->scene, &(DebugOverlay){game->art->font, &venue->level, &stage->world,
                                                      &stage->camera, &lens, game->mouse,
                                                      game->frame_ms, venue->frozen});
    const Hint hints[] = {{FREEZE_KEY, venue->frozen ? "Run" : "Pause"}, {STEP_KEY, "Step"}};
    hints_draw(canvas, hints, COUNT_OF(hints));
}

void venue_draw(const Venue *venue, const Game *game, const Canvas *canvas, StageLook look)
{
    ControlName labels[PROMPT_COUNT];
    for (int i = 0; i < PROMPT_COUNT; i++) {
        labels[i] = control_label(game_control(game, PROMPT_ACTIONS[i]));
        look.prompts[i] = labels[i].text;
    }
    look.scale = (int)canvas->lens.scale;
    look.no_flashes = !game_setting(game, SETTING_FLASHES);
    look.no_hud |= game->inspecting;
    if (venue->frozen)
        look.blend = 1;
    stage_draw(venue->stage, canvas->scene, &look);
    if (game->inspecting)
        draw_overlay(venue, game, canvas, &look);
}
