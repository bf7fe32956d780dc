/* Seeded random input on random levels and on every shipped one. For a long run, give the count of
 * ticks, which the two share: `build/tests/sim-soak 10000000`. */
#include <glob.h>
#include <stdlib.h>

#include "base/text.h"
#include "camera/camera.h"
#include "level/load.h"
#include "sim/things.h"
#include "support/play.h"
#include "support/random_level.h"
#include "support/test.h"

constexpr int USUAL_TICKS = 36000;
constexpr int SPELL_TICKS = 300;
constexpr int SPELLS_A_LEVEL = 4;

static WorldRect view_of(const Camera *camera)
{
    const Lens lens = camera_lens(camera, 1, 1);
    const double width = VIEW_WIDTH / lens.zoom;
    const double height = VIEW_HEIGHT / lens.zoom;
    return (WorldRect){lens.centre.x + lens.shake.x - width / 2,
                       lens.centre.y + lens.shake.y - height / 2, width, height};
}

static void check_clamped(WorldRect view, Box bounds)
{
    const double rounding = 1e-6;
    if (view.w <= bounds.w)
        assert_between(view.x, -rounding, bounds.w - view.w + rounding);
    if (view.h <= bounds.h)
        assert_between(view.y, -rounding, bounds.h - view.h + rounding);
}

/* For a shot it is the spitter that must have been in view. */
static void check_killer_was_seen(const Play *play, WorldRect view)
{
    const Events *events = &play->world.events;
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        if (event->kind != EVENT_DIE || event->thing == NO_THING)
            continue;
        const Thing *killer = &play->level.things[event->thing];
        if (killer->kind < THING_BEETLE || killer->kind > THING_SPITTER)
            continue;
        const Box box = thing_box(killer, play->world.clock);
        assert_between(box.x, view.x - box.w, view.x + view.w);
        assert_between(box.y, view.y - box.h, view.y + view.h);
    }
}

/* Buttons change one at a time, so that runs and jumps are of every length. */
static Input next_input(Random *random, Input held)
{
    static const int PRESS[BUTTON_COUNT] = {2, 3, 2, 1, 12, 2};
    static const int RELEASE[BUTTON_COUNT] = {3, 2, 6, 8, 7, 6};
    for (int button = 0; button < BUTTON_COUNT; button++)
        if (random_int(random, 0, 99) < (held >> button & 1 ? RELEASE : PRESS)[button])
            held ^= (Input)(1 << button);
    return held;
}

/* Random input seldom gets far, so each spell starts at a random free place. */
static void drop_in(Play *play, Random *random)
{
    const Box bounds = level_bounds(&play->level);
    Box box = play_box(play);
    do {
        box.x = random_int(random, 0, bounds.w - 1);
        box.y = random_int(random, -PLAYER_HEIGHT, bounds.h - 1);
    } while (world_is_solid(&play->world, &play->level, box));
    play->world.front = (Front){NO_THING, 0};
    play_put(play, fixed_from_int(box.x), fixed_from_int(box.y));
}

static void play_spell(Play *play, Random *random)
{
    Camera camera;
    camera_start(&camera, &play->level, &play->world, (CameraOptions){});
    World rewound = play->world;
    Input inputs[SPELL_TICKS];
    for (int tick = 0; tick < SPELL_TICKS; tick++) {
        inputs[tick] = next_input(random, play->world.player.held);
        play_hold(play, inputs[tick], 1);
        check_killer_was_seen(play, view_of(&camera));
        camera_step(&camera, &play->level, &play->world);
        check_clamped(view_of(&camera), level_bounds(&play->level));
    }
    for (int tick = 0; tick < SPELL_TICKS; tick++)
        world_step(&rewound, &play->level, inputs[tick]);
    assert_true(world_hash(&rewound) == world_hash(&play->world));
}

static void soak(Play *play, Random *random, int spells)
{
    for (int spell = 0; spell < spells; spell++) {
        play_spell(play, random);
        drop_in(play, random);
    }
    play_close(play);
}

static void random_levels_hold_up(void **ticks)
{
    for (int seed = 0; seed < *(int *)*ticks / (SPELL_TICKS * SPELLS_A_LEVEL); seed++) {
        print_message("seed %d\n", seed);
        Random random = {(uint64_t)seed};
        char text[RANDOM_LEVEL_SIZE];
        random_level(&random, text);
        Play play = play_open(text);
        soak(&play, &random, SPELLS_A_LEVEL);
    }
}

static void shipped_levels_hold_up(void **ticks)
{
    glob_t files;
    assert_int_equal(glob("levels/*.lvl", 0, nullptr, &files), 0);
    assert_int_equal(glob("levels/*/*.lvl", GLOB_APPEND, nullptr, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        Play play = {};
        Error error;
        if (!level_load(&play.level, files.gl_pathv[i], (LoadOptions){}, &error))
            fail_msg("%s", error.text);
        print_message("%s\n", files.gl_pathv[i]);
        world_start(&play.world, &play.level, STANDARD_RULES);
        Random random = {i};
        soak(&play, &random, 1 + *(int *)*ticks / SPELL_TICKS / (int)files.gl_pathc);
    }
    globfree(&files);
}

/* If this changes, so has the physics or the random level, and stored replays may be out of step.
 */
TEST(random_play_gives_the_same_states_with_every_compiler)
{
    Hash hash = HASH_START;
    for (uint64_t seed = 0; seed < 40; seed++) {
        Random random = {seed};
        char text[RANDOM_LEVEL_SIZE];
        random_level(&random, text);
        Play play = play_open(text);
        for (int tick = 0; tick < 2 * SPELL_TICKS; tick++)
            play_hold(&play, next_input(&random, play.world.player.held), 1);
        hash = hash_add(hash, (int64_t)(play.level.hash ^ world_hash(&play.world)));
        play_close(&play);
    }
    assert_int_equal(hash, UINT64_C(0x7413319c116bedc6));
}

int main(int argc, char *argv[])
{
    int ticks = USUAL_TICKS;
    Error error;
    if (argc > 1 && !parse_int(argv[1], 1, 1'000'000'000, &ticks, &error)) {
        print_error("ticks: %s\n", error.text);
        return EXIT_FAILURE;
    }
    int half = ticks / 2;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(random_levels_hold_up, &half),
        cmocka_unit_test_prestate(shipped_levels_hold_up, &half),
        cmocka_unit_test(random_play_gives_the_same_states_with_every_compiler),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
