#include <stdio.h>
#include <stdlib.h>

#include "support/show.h"
#include "support/test.h"
#include "view/gloom.h"
#include "view/map_picture.h"
#include "view/terrain.h"
#include "view/ui.h"

static const CameraOptions STILL = {.style = CAMERA_LOCK, .no_shake = true};

static bool has_sound(Sounds sounds, Sound sound)
{
    return sounds >> sound & 1;
}

/* The terrain alone, a pixel to a unit, on a clear background. The caller frees the pixels. */
static Frame terrain_picture(Show *show)
{
    const Box bounds = level_bounds(show->level);
    const Frame frame = {malloc((size_t)(bounds.w * bounds.h) * sizeof(Colour)), bounds.w, bounds.h,
                         bounds.w};
    const Canvas canvas = {show->scene, show->art,
                           lens_flat((WorldPoint){0, 0}, 1, bounds.w, bounds.h), NO_PARALLAX,
                           false};
    scene_begin(show->scene, bounds.w, bounds.h, COLOUR_CLEAR);
    terrain_draw(&canvas, &show->stage->theme, &show->stage->world, show->level);
    assert_true(scene_render(show->scene, frame));
    return frame;
}

/* Four cells meet at (32, 32). Just inside each, the picture is solid only if the cell is. */
static void assert_corner_case(Theme theme, int shape, char solid)
{
    char text[128];
    char cells[4];
    for (int i = 0; i < 4; i++)
        cells[i] = (char)(shape >> i & 1 ? solid : '.');
    snprintf(text, sizeof text, "theme: %s\n---\n...P\n.%.2s.\n.%.2s.\n....\n", theme_name(theme),
             cells, cells + 2);
    Show show = show_open(text, STILL);
    const Frame frame = terrain_picture(&show);
    for (int i = 0; i < 4; i++) {
        const Colour pixel = frame.pixels[(i / 2 ? 38 : 25) * frame.pitch + (i % 2 ? 38 : 25)];
        assert_int_equal(colour_alpha(pixel), shape >> i & 1 ? 255 : 0);
    }
    free(frame.pixels);
    show_close(&show);
}

TEST(terrain_follows_the_four_cells_round_each_corner)
{
    for (int shape = 0; shape < 16; shape++)
        assert_corner_case((Theme)(shape % THEME_COUNT), shape, shape % 3 ? '#' : '%');
}

TEST(a_dug_hole_has_the_edges_of_a_typed_one)
{
    Show dug = show_open("..P..\n%%%%%\n%%%%%\n#####\n", STILL);
    Show typed = show_open("..P..\n%%.%%\n%%%%%\n#####\n", STILL);
    assert_true(has_sound(show_hold(&dug, BUTTON_DOWN | BUTTON_DIG, 1), SOUND_DIG));
    const Frame a = terrain_picture(&dug);
    const Frame b = terrain_picture(&typed);
    for (int i = 0; i < b.width * b.height; i++) {
        const bool in_hole = box_contains((Box){32, 16, 16, 16}, (Point){i % b.width, i / b.width});
        if (in_hole && !colour_alpha(b.pixels[i]))
            assert_int_equal(colour_alpha(a.pixels[i]), 255); /* Its far wall. */
        else
            assert_int_equal(a.pixels[i], b.pixels[i]);
    }
    free(a.pixels);
    free(b.pixels);
    show_close(&dug);
    show_close(&typed);
}

TEST(the_player_is_animated_through_a_run_a_jump_and_a_death)
{
    Show show = show_open("P...........x\n#############\n", STILL);
    const Puppet *puppet = &show.stage->puppet;
    assert_int_equal(puppet->sprite, SPRITE_PLAYER_IDLE);
    const Sprite expected[] = {SPRITE_PLAYER_RISE, SPRITE_PLAYER_APEX, SPRITE_PLAYER_FALL,
                               SPRITE_PLAYER_LAND, SPRITE_PLAYER_RUN,  SPRITE_PLAYER_DIE};
    Sounds sounds = 0;
    for (int i = 0; i < COUNT_OF(expected); i++) {
        const Sprite before = puppet->sprite;
        for (int tick = 0; tick < 100 && puppet->sprite == before; tick++)
            sounds |= show_hold(&show, BUTTON_RIGHT | BUTTON_JUMP, 1);
        assert_int_equal(puppet->sprite, expected[i]);
    }
    assert_true(has_sound(sounds, SOUND_JUMP) && has_sound(sounds, SOUND_LAND) &&
                has_sound(sounds, SOUND_STEP) && has_sound(sounds, SOUND_DIE));

    /* No frame shows the player between where it died and where it comes back. */
    while (puppet->sprite == SPRITE_PLAYER_DIE)
        show_hold(&show, 0, 1);
    assert_between(puppet_middle(puppet, 0.5).x, 8, 8);
    show_close(&show);
}

TEST(a_sign_names_the_key_that_is_bound)
{
    Show prompt = show_open("sign: 1,0 text=\"Hold {jump} %s\"\n---\nPI\n##\n", STILL);
    Show plain = show_open("sign: 1,0 text=\"Hold Tab %s\"\n---\nPI\n##\n", STILL);
    show_hold(&prompt, 0, 1);
    show_hold(&plain, 0, 1);
    const Frame bound = show_frame(&prompt, (StageLook){.scale = 1, .prompts[PROMPT_JUMP] = "Tab"});
    const Frame unbound = show_frame(&prompt, (StageLook){.scale = 1});
    const Frame expected = show_frame(&plain, (StageLook){.scale = 1});
    assert_int_equal(frames_differ(bound, expected), 0);
    assert_int_not_equal(frames_differ(unbound, expected), 0);
    free(bound.pixels);
    free(unbound.pixels);
    free(expected.pixels);
    show_close(&prompt);
    show_close(&plain);
}

TEST(a_door_waits_to_be_seen_before_it_slides_open)
{
    Show show =
        show_open("PT...........................D\n##############################\n", STILL);
    show_hold(&show, BUTTON_RIGHT, 60);
    assert_int_not_equal(show.stage->world.opened.doors, 0);
    assert_int_equal(show.stage->effects.door_ticks[1], 0);
    show_hold(&show, BUTTON_RIGHT, 200);
    assert_int_equal(show.stage->effects.door_ticks[1], DOOR_OPENING_TICKS);
    show_close(&show);
}

/* How much a gloom `gap` units outside the view darkens the side that it comes from. */
static unsigned shade_at_side(const Show *show, Direction way, int gap)
{
    constexpr int SIZE = 64;
    const Point step = direction_step(way);
    const bool forward = step.x + step.y > 0;
    const Canvas canvas = {show->scene, show->art, lens_flat((WorldPoint){0, 0}, 1, SIZE, SIZE),
                           NO_PARALLAX, false};
    Colour pixels[SIZE][SIZE];
    scene_begin(show->scene, SIZE, SIZE, COLOUR_CLEAR);
    gloom_draw(&canvas, way, forward ? -gap : SIZE + gap, 0);
    assert_true(scene_render(show->scene, (Frame){pixels[0], SIZE, SIZE, SIZE}));
    const int near = forward ? 0 : SIZE - 1, far = SIZE - 1 - near;
    assert_int_equal(colour_alpha(pixels[far][far]), 0);
    return colour_alpha(pixels[near][near]);
}

TEST(the_gloom_casts_a_shadow_before_it_is_seen)
{
    Show show = show_open("P\n#\n", STILL);
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        assert_int_equal(shade_at_side(&show, way, 200), 0);
        assert_in_range(shade_at_side(&show, way, 40), 100, 254);
        assert_int_equal(shade_at_side(&show, way, -20), 255);
    }
    show_close(&show);
}

TEST(the_alarm_starts_with_a_chase_and_outlasts_it)
{
    Show show = show_open("chase: 4,0 size=2x1\n---\nP.........\n##########\n", STILL);
    const int *alarm = &show.stage->effects.alarm_ticks;
    show_hold(&show, BUTTON_RIGHT, 10);
    assert_int_equal(*alarm, 0);
    show_hold(&show, BUTTON_RIGHT, 100);
    assert_true(*alarm > 0 && show.stage->world.front.thing == NO_THING);
    show_hold(&show, 0, ALARM_LINGER_TICKS);
    assert_int_equal(*alarm, 0);
    show_close(&show);
}

TEST(lanterns_stay_lit_once_passed_until_a_restart)
{
    Show show = show_open("P.C..C..........C\n#################\n", STILL);
    show_hold(&show, BUTTON_RIGHT, 60);
    const uint64_t *lanterns = show.stage->effects.lanterns;
    assert_true(thing_bits_hold(lanterns, 0) && thing_bits_hold(lanterns, 1));
    assert_false(thing_bits_hold(lanterns, 2));
    stage_restart(show.stage, STANDARD_RULES);
    assert_false(thing_bits_hold(lanterns, 0));
    show_close(&show);
}

TEST(a_map_picture_has_a_pixel_to_a_unit_and_no_seam_between_its_parts)
{
    char text[256] = "theme: classic\n---\nP\n";
    memset(text + strlen(text), '#', 130);
    Show show = show_open(text, STILL);
    Frame picture;
    Error error;
    assert_true(map_picture_render(&picture, show.stage, nullptr, &error));
    assert_int_equal(picture.width, 130 * 16);
    assert_int_equal(picture.height, 32);
    const Colour *ground = picture.pixels + 30 * picture.pitch;
    for (int x = 64; x < picture.width; x++)
        assert_int_equal(ground[x], ground[64]);
    assert_int_not_equal(ground[64], picture.pixels[64]);
    free(picture.pixels);
    show_close(&show);
}

TEST(the_widest_level_is_shrunk_to_a_width_that_can_be_saved)
{
    constexpr int WIDEST = 65536;
    char text[WIDEST + 1] = "P";
    memset(text + 1, '#', WIDEST - 1);
    Show show = show_open(text, STILL);
    Frame picture;
    Error error;
    assert_true(map_picture_render(&picture, show.stage, nullptr, &error));
    assert_int_equal(picture.width, WIDEST * 8);
    free(picture.pixels);
    show_close(&show);
}

TEST(the_clock_tells_every_tick_from_the_next)
{
    assert_string_equal(ui_time(3741).text, "1:02.35");
    for (int tick = 0; tick < 200; tick++)
        assert_string_not_equal(ui_time(tick).text, ui_time(tick + 1).text);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(terrain_follows_the_four_cells_round_each_corner),
        cmocka_unit_test(a_dug_hole_has_the_edges_of_a_typed_one),
        cmocka_unit_test(the_player_is_animated_through_a_run_a_jump_and_a_death),
        cmocka_unit_test(a_sign_names_the_key_that_is_bound),
        cmocka_unit_test(a_door_waits_to_be_seen_before_it_slides_open),
        cmocka_unit_test(the_gloom_casts_a_shadow_before_it_is_seen),
        cmocka_unit_test(the_alarm_starts_with_a_chase_and_outlasts_it),
        cmocka_unit_test(lanterns_stay_lit_once_passed_until_a_restart),
        cmocka_unit_test(a_map_picture_has_a_pixel_to_a_unit_and_no_seam_between_its_parts),
        cmocka_unit_test(the_widest_level_is_shrunk_to_a_width_that_can_be_saved),
        cmocka_unit_test(the_clock_tells_every_tick_from_the_next),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
