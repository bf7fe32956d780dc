#include "support/pilot.h"

#include <stdio.h>

#include "screens/menu.h"
#include "support/disks.h"
#include "support/scratch.h"
#include "support/test.h"

constexpr int PATIENCE = 20 * TICKS_PER_SECOND;

void pilot_open(Pilot *pilot)
{
    *pilot = (Pilot){.folder = scratch_open(), .disk = quick_disk(), .scene = scene_create()};
    const Path *folder = &pilot->folder;
    scratch_write(folder, "campaign.txt", "world: One\na.lvl\nb.lvl\nworld: Two\nc.lvl\n");
    scratch_write(folder, "a.lvl", "name: A\npar: 2\n---\nP.o....G\n########\n");
    scratch_write(folder, "b.lvl", "name: B\n---\nP..x..G\n#######\n");
    scratch_write(folder, "c.lvl", "name: C\ntheme: caves\n---\nP..G\n####\n");
}

void pilot_start(Pilot *pilot, const char *level_name, AppOptions options)
{
    pilot_quit(pilot);
    Level level = {};
    Error error;
    options.folders = (DataFolders){{"assets"}, pilot->folder};
    if (level_name) {
        assert_true(path_join(&options.source.path, pilot->folder.text, level_name, &error));
        if (!level_load(&level, options.source.path.text, options.source.options, &error))
            fail_msg("%s", error.text);
        options.level = &level;
    }
    pilot->game = game_open(&options, &(Store){pilot->folder, &pilot->disk}, nullptr, &error);
    if (!pilot->game)
        fail_msg("%s", error.text);
}

void pilot_quit(Pilot *pilot)
{
    Error error;
    if (pilot->game && !game_close(pilot->game, &error))
        fail_msg("%s", error.text);
    pilot->game = nullptr;
}

void pilot_close(Pilot *pilot)
{
    pilot_quit(pilot);
    scene_free(pilot->scene);
    scratch_close(&pilot->folder);
}

void pilot_send(Pilot *pilot, WindowEvent event)
{
    game_event(pilot->game, &event);
}

void pilot_wait(Pilot *pilot, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        const int polls = (int)(pilot->now / RELOAD_POLL_SECONDS);
        pilot->now += 1.0 / TICKS_PER_SECOND;
        if ((int)(pilot->now / RELOAD_POLL_SECONDS) > polls)
            game_poll(pilot->game, pilot->now);
        if (!game_is_asleep(pilot->game))
            game_tick(pilot->game);
    }
}

void pilot_hold(Pilot *pilot, Control control, int ticks)
{
    pilot_send(pilot, (WindowEvent){.kind = WINDOW_PRESS, .control = control});
    pilot_wait(pilot, ticks);
    pilot_send(pilot, (WindowEvent){.kind = WINDOW_RELEASE, .control = control});
}

void pilot_tap_all(Pilot *pilot, const Control controls[])
{
    for (; *controls != CONTROL_NONE; controls++) {
        pilot_hold(pilot, *controls, 1);
        while (pilot->game->stack.curtain > 0)
            pilot_wait(pilot, 1);
    }
}

void pilot_choose(Pilot *pilot, const char *label)
{
    assert_true(pilot->game->stack.top->kind->command == menu_command);
    const Menu *menu = (const Menu *)pilot->game->stack.top;
    for (int tried = 0; strcmp(menu->items[menu->chosen].label, label) != 0; tried++) {
        if (tried == menu->count)
            fail_msg("%s has no row '%s'", menu->screen.kind->name, label);
        pilot_tap(pilot, KEY_DOWN);
    }
    pilot_tap(pilot, KEY_ENTER);
}

void pilot_win(Pilot *pilot)
{
    pilot_send(pilot, (WindowEvent){.kind = WINDOW_PRESS, .control = KEY_RIGHT});
    for (int i = 0; i < PATIENCE && !world_won(pilot_world(pilot)); i++)
        pilot_wait(pilot, 1);
    pilot_send(pilot, (WindowEvent){.kind = WINDOW_RELEASE, .control = KEY_RIGHT});
    pilot_wait(pilot, 2 * TICKS_PER_SECOND);
    assert_screen(pilot, "Results");
}

Hash pilot_draw(Pilot *pilot)
{
    Colour pixels[VIEW_WIDTH * VIEW_HEIGHT];
    game_draw(pilot->game, pilot->scene, 1, 1);
    assert_true(scene_render(pilot->scene, (Frame){pixels, VIEW_WIDTH, VIEW_HEIGHT, VIEW_WIDTH}));
    Hash hash = HASH_START;
    for (int i = 0; i < COUNT_OF(pixels); i++)
        hash = hash_add(hash, pixels[i]);
    return hash;
}

Play *pilot_play(const Pilot *pilot)
{
    Screen *scene = stack_scene(&pilot->game->stack);
    assert_string_equal(scene->kind->name, "Play");
    return (Play *)scene;
}

Record pilot_record(const Pilot *pilot, const char *key)
{
    Progress progress = {};
    Error error;
    assert_true(progress_load(&progress, &(Store){pilot->folder, &REAL_DISK}, &error));
    return progress_record(&progress, key);
}
