/* On SDL's dummy display, with its virtual gamepads. tests/window has the real thing. */
#include <SDL.h>
#include <stdlib.h>

#include "platform/controls.h"
#include "platform/letterbox.h"
#include "platform/speaker.h"
#include "platform/window.h"
#include "support/test.h"

typedef struct {
    Window *window;
    SDL_Window *handle;
    Controls controls;
} Desk;

static Frame show_frame(Desk *desk)
{
    Frame frame;
    Error error;
    assert_true(window_begin(desk->window, &frame, &error));
    for (int i = 0; i < frame.width * frame.height; i++)
        frame.pixels[i / frame.width * frame.pitch + i % frame.width] = COLOUR_WHITE;
    window_present(desk->window);
    return frame;
}

/* The actions that are held once every event has been taken in. */
static Actions settle(Desk *desk)
{
    for (WindowEvent event; window_poll(desk->window, &event);)
        controls_feed(&desk->controls, &DEFAULT_BINDINGS, &event);
    return controls_tick(&desk->controls);
}

static WindowEvent next_event(Desk *desk, WindowEventKind kind)
{
    WindowEvent event;
    do
        assert_true(window_poll(desk->window, &event));
    while (event.kind != kind);
    return event;
}

static Desk desk_open()
{
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    Error error;
    Desk desk = {.window = window_open((WindowOptions){.scale = 2}, &error)};
    assert_non_null(desk.window);
    for (Uint32 id = 1; !desk.handle; id++)
        desk.handle = SDL_GetWindowFromID(id);
    show_frame(&desk);
    settle(&desk);
    return desk;
}

static SDL_Joystick *plug(Desk *desk)
{
    const int index = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    settle(desk);
    SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    assert_non_null(pad);
    return pad;
}

static Actions tilt(Desk *desk, SDL_Joystick *pad, int x_percent, int y_percent)
{
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)(x_percent * 327));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)(y_percent * 327));
    return settle(desk);
}

TEST(the_view_is_centred_at_a_whole_scale)
{
    const struct {
        int width, height;
        bool gpu;
        Letterbox box;
    } cases[] = {{960, 540, false, {{0, 0, 960, 540}, 3}},
                 {1366, 768, true, {{43, 24, 1280, 720}, 4}},
                 {3840, 2160, true, {{0, 0, 3840, 2160}, 6}},
                 {3840, 2160, false, {{0, 0, 3840, 2160}, 12}},
                 {2256, 1504, true, {{8, 122, 2240, 1260}, 7}},
                 {100, 900, false, {{-110, 360, 320, 180}, 1}}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Letterbox box = letterbox_fit(cases[i].width, cases[i].height, cases[i].gpu);
        assert_memory_equal(&box, &cases[i].box, sizeof box);
    }
    const ScreenPoint pixel = letterbox_to_frame(cases[2].box, (ScreenPoint){101, -1});
    assert_true(pixel.x == 50 && pixel.y == -1);
}

TEST(after_a_resize_the_frame_and_the_mouse_follow_the_new_surface)
{
    Desk desk = desk_open();
    SDL_SetWindowSize(desk.handle, 1000, 600);
    settle(&desk);
    assert_int_equal(show_frame(&desk).width, 960);
    const Colour *pixels = SDL_GetWindowSurface(desk.handle)->pixels;
    assert_int_equal(pixels[30 * 1000 + 19] & 0xffffff, 0);
    assert_int_equal(pixels[30 * 1000 + 20] & 0xffffff, 0xffffff);

    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 25, .y = 37}});
    const WindowEvent event = next_event(&desk, WINDOW_MOUSE_MOVE);
    assert_true(event.mouse.x == 5 && event.mouse.y == 7);
    window_close(desk.window);
}

TEST(a_dropped_file_and_a_lost_gpu_are_reported)
{
    Desk desk = desk_open();
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup("my.lvl")}});
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the window frees a dropped file's name. */
    assert_string_equal(next_event(&desk, WINDOW_DROP).path, "my.lvl");
    settle(&desk);
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    next_event(&desk, WINDOW_STALE);
    assert_int_equal(show_frame(&desk).width, 640);
    window_close(desk.window);
}

TEST(keys_go_by_place_whatever_the_layout_prints)
{
    Desk desk = desk_open();
    const SDL_Keysym azerty_q = {.scancode = SDL_SCANCODE_A, .sym = SDLK_q};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = 1, .keysym = azerty_q}});
    assert_int_equal(settle(&desk), 1 << ACTION_LEFT);
    assert_string_equal(control_label(KEY_SPACE).text, "Space");
    assert_string_equal(control_label(PAD_START).text, "Start");
    window_close(desk.window);
}

TEST(a_pad_unplugged_while_held_lets_go_and_works_when_plugged_in_again)
{
    Desk desk = desk_open();
    for (int round = 0; round < 3; round++) {
        SDL_JoystickSetVirtualButton(plug(&desk), SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
        assert_int_equal(settle(&desk), 1 << ACTION_JUMP);
        assert_int_equal(SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1), 0);
        assert_int_equal(settle(&desk), 0);
    }
    window_close(desk.window);
}

TEST(a_stick_neither_drifts_nor_flutters_nor_sags)
{
    Desk desk = desk_open();
    SDL_Joystick *pad = plug(&desk);
    assert_int_equal(tilt(&desk, pad, 30, -30), 0);
    assert_int_equal(tilt(&desk, pad, 37, 0), 1 << ACTION_RIGHT);
    assert_int_equal(tilt(&desk, pad, 33, 0), 1 << ACTION_RIGHT);
    assert_int_equal(tilt(&desk, pad, 85, 50), 1 << ACTION_RIGHT);
    assert_int_equal(tilt(&desk, pad, -70, 70), 1 << ACTION_LEFT | 1 << ACTION_DOWN);
    window_set_dead_zone(desk.window, 10);
    assert_int_equal(tilt(&desk, pad, 0, -15), 1 << ACTION_UP);
    window_close(desk.window);
}

TEST(the_speaker_works_with_a_device_and_is_silent_without)
{
    const char *const drivers[] = {"dummy", "none-such"};
    for (int i = 0; i < COUNT_OF(drivers); i++) {
        setenv("SDL_AUDIODRIVER", drivers[i], 1);
        Error error;
        Speaker *speaker = speaker_open("assets", &error);
        assert_non_null(speaker);
        speaker_play(speaker, SOUND_REWIND);
        assert_int_equal(SDL_GetAudioDeviceStatus(2), SDL_AUDIO_STOPPED);
        speaker_connect(speaker);
        speaker_rest(speaker);
        assert_int_equal(SDL_GetAudioDeviceStatus(2), i ? SDL_AUDIO_STOPPED : SDL_AUDIO_PAUSED);
        speaker_play_tune(speaker, TUNE_TITLE);
        assert_int_equal(SDL_GetAudioDeviceStatus(2), i ? SDL_AUDIO_STOPPED : SDL_AUDIO_PLAYING);
        speaker_close(speaker);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_view_is_centred_at_a_whole_scale),
        cmocka_unit_test(after_a_resize_the_frame_and_the_mouse_follow_the_new_surface),
        cmocka_unit_test(a_dropped_file_and_a_lost_gpu_are_reported),
        cmocka_unit_test(keys_go_by_place_whatever_the_layout_prints),
        cmocka_unit_test(a_pad_unplugged_while_held_lets_go_and_works_when_plugged_in_again),
        cmocka_unit_test(a_stick_neither_drifts_nor_flutters_nor_sags),
        cmocka_unit_test(the_speaker_works_with_a_device_and_is_silent_without),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
