#include <SDL.h>

#include "platform/window_state.h"

static bool report(WindowEvent *event, WindowEventKind kind)
{
    *event = (WindowEvent){.kind = kind};
    return true;
}

static bool translate_key(Window *window, const SDL_KeyboardEvent *key, WindowEvent *event)
{
    const Control control = (Control)key->keysym.scancode;
    if (key->repeat || control == CONTROL_NONE || control_device(control) != DEVICE_KEYBOARD)
        return false;
    if (key->state &&
        (control == KEY_F11 || (control == KEY_ENTER && key->keysym.mod & KMOD_ALT))) {
        window_set_fullscreen(window, !window_is_fullscreen(window));
        return report(event, WINDOW_FULLSCREEN);
    }
    *event = (WindowEvent){.kind = key->state ? WINDOW_PRESS : WINDOW_RELEASE, .control = control};
    return true;
}

static bool translate_mouse(Window *window, const SDL_Event *source, WindowEvent *event)
{
    if (source->type == SDL_MOUSEWHEEL) {
        *event = (WindowEvent){.kind = WINDOW_WHEEL, .wheel = source->wheel.y};
    } else {
        window->mouse = pane_locate(&window->pane, source->motion.x, source->motion.y);
        report(event, WINDOW_MOUSE_MOVE);
    }
    event->mouse = window->mouse;
    return true;
}

static bool translate_change(Window *window, SDL_WindowEventID change, WindowEvent *event)
{
    switch (change) {
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        return report(event, WINDOW_FOCUS_GAINED);
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED:
        return report(event, WINDOW_FOCUS_LOST);
    case SDL_WINDOWEVENT_MOVED:
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        window_find_display(window);
        return report(event, WINDOW_STALE);
    default:
        return false;
    }
}

static bool translate(Window *window, const SDL_Event *source, WindowEvent *event)
{
    switch (source->type) {
    case SDL_QUIT:
        return report(event, WINDOW_QUIT);
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return translate_key(window, &source->key, event);
    case SDL_MOUSEMOTION:
    case SDL_MOUSEWHEEL:
        return translate_mouse(window, source, event);
    case SDL_WINDOWEVENT:
        return translate_change(window, source->window.event, event);
    case SDL_RENDER_DEVICE_RESET:
        pane_reset(&window->pane);
        return report(event, WINDOW_STALE);
    case SDL_DROPFILE:
        window->dropped = source->drop.file;
        *event = (WindowEvent){.kind = WINDOW_DROP, .path = window->dropped};
        return true;
    case SDL_DROPTEXT:
        SDL_free(source->drop.file);
        return false;
    default:
        return pads_feed(&window->pads, source, event);
    }
}

bool window_poll(Window *window, WindowEvent *event)
{
    SDL_free(window->dropped);
    window->dropped = nullptr;
    for (SDL_Event source; !pads_poll(&window->pads, event);) {
        if (!SDL_PollEvent(&source))
            return false;
        if (translate(window, &source, event))
            return true;
    }
    return true;
}
