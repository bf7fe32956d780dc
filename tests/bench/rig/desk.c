#include "bench/rig/desk.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/numbers.h"
#include "bench/bench.h"
#include "platform/clock.h"
#include "support/scratch.h"

/* Seconds. */
constexpr double PATIENCE = 20;
constexpr double GLANCE = 0.0003;

/* Within any window of 960x540. It is all one colour until a frame is shown. */
constexpr ScreenRect MIDDLE = {DESK_WIDTH / 2, DESK_HEIGHT / 2 - 200, 1, 400};

#define AWAIT(condition)                                                             \
    for (const double end = clock_now() + PATIENCE; !(condition); desk_wait(GLANCE)) \
    bench_must(clock_now() < end, &(Error){"never saw " #condition})

void desk_wait(double seconds)
{
    clock_sleep_until(clock_now() + seconds);
}

static bool has_printed(Process process, char *line, size_t size)
{
    const ssize_t count = pread(fileno(process.out), line, size, 0);
    char *end = count > 0 ? memchr(line, '\n', (size_t)count) : nullptr;
    if (end)
        *end = '\0';
    return end;
}

static void end_process(Process process)
{
    kill(process.id, SIGTERM);
    process_finish(process);
}

Desk desk_open()
{
    Desk desk = {.folder = scratch_open()};
    char screen[32], display[32] = ":", line[256];
    snprintf(screen, sizeof screen, "%dx%dx24", DESK_WIDTH, DESK_HEIGHT);
    desk.server = process_start("/", WORDS("Xvfb", "-displayfd", "1", "-noreset", "-nolisten",
                                           "tcp", "-screen", "0", screen));
    AWAIT(has_printed(desk.server, display + 1, sizeof display - 1));
    const char *const environment[][2] = {{"DISPLAY", display},
                                          {"HOME", desk.folder.text},
                                          {"XDG_DATA_HOME", desk.folder.text},
                                          {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
                                          {"DBUS_SYSTEM_BUS_ADDRESS", "disabled:"},
                                          {"SDL_VIDEODRIVER", "x11"},
                                          {"SDL_AUDIODRIVER", "dummy"},
                                          {"ALSOFT_DRIVERS", "null"}};
    for (int i = 0; i < COUNT_OF(environment); i++)
        setenv(environment[i][0], environment[i][1], 1);

    /* A window manager's animations would hide a window, or a change in it. */
    const Path plain = scratch_write(&desk.folder, "rc.xml",
                                     "<openbox_config><theme><animateIconify>no</animateIconify>"
                                     "</theme></openbox_config>");
    desk.manager = process_start("/", WORDS("openbox", "--sm-disable", "--config-file", plain.text,
                                            "--startup", "echo ready"));
    AWAIT(has_printed(desk.manager, line, sizeof line));
    desk.display = XOpenDisplay(display);
    bench_must(desk.display, &(Error){"cannot reach Xvfb"});
    return desk;
}

void desk_close(Desk *desk)
{
    XCloseDisplay(desk->display);
    end_process(desk->manager);
    end_process(desk->server);
    scratch_close(&desk->folder);
}

/* Each pixel is hashed as its difference from the first, so that all plain parts hash to 0. */
Hash desk_look(const Desk *desk, ScreenRect part)
{
    XImage *image =
        bench_need(XGetImage(desk->display, XDefaultRootWindow(desk->display), part.x, part.y,
                             (unsigned)part.w, (unsigned)part.h, AllPlanes, ZPixmap));
    Hash hash = 0;
    for (int i = 0; i < part.w * part.h; i++)
        hash = hash_add(
            hash, (int64_t)(XGetPixel(image, i % part.w, i / part.w) ^ XGetPixel(image, 0, 0)));
    XDestroyImage(image);
    return hash;
}

void desk_await_change(const Desk *desk, ScreenRect part, Hash before)
{
    AWAIT(desk_look(desk, part) != before);
}

Process desk_start(const Desk *desk, const char *const words[])
{
    const Process process = process_start(".", words);
    desk_await_change(desk, MIDDLE, 0);
    return process;
}

void desk_stop(const Desk *desk, Process process)
{
    end_process(process);
    AWAIT(desk_look(desk, MIDDLE) == 0);
}

static Window focused(const Desk *desk)
{
    Window window;
    int revert;
    XGetInputFocus(desk->display, &window, &revert);
    return window;
}

void desk_key(const Desk *desk, const char *key, bool down)
{
    XEvent event = {.xkey = {.type = down ? KeyPress : KeyRelease,
                             .window = focused(desk),
                             .keycode = XKeysymToKeycode(desk->display, XStringToKeysym(key))}};
    XSendEvent(desk->display, event.xkey.window, False, 0, &event);
    XFlush(desk->display);
}

void desk_minimise(const Desk *desk)
{
    XIconifyWindow(desk->display, focused(desk), XDefaultScreen(desk->display));
    AWAIT(desk_look(desk, MIDDLE) == 0);
}
