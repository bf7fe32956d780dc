/* One layer of the stack of screens. Each kind is a struct that begins with a Screen, in a file of
 * its own; screens.h opens them. */
#pragma once

#include <stddef.h>

#include "audio/sound.h"
#include "screens/command.h"
#include "view/canvas.h"

typedef struct Game Game;
typedef struct Screen Screen;

/* Any function but `draw` may be nullptr. Only the top screen gets input. */
typedef struct {
    const char *name;
    bool overlay; /* The screen below shows through. */
    bool hush;    /* The music waits while it is on top. */

    /* Returns true to keep a press from becoming a command. */
    bool (*event)(Screen *screen, Game *game, const WindowEvent *event);
    void (*command)(Screen *screen, Game *game, Command command);

    /* For each screen that shows. Returns whether anything moved: if nothing does, the game sleeps
     * until the next event. */
    bool (*tick)(Screen *screen, Game *game);

    /* For each screen that shows, many times a second, asleep or not. `now` is in seconds. */
    void (*poll)(Screen *screen, Game *game, double now);

    /* `blend` is from 0, the tick before, to 1, this tick. */
    void (*draw)(const Screen *screen, const Game *game, const Canvas *canvas, double blend);

    /* Frees what the screen owns, but not the screen. */
    void (*close)(Screen *screen, Game *game);
} ScreenKind;

struct Screen {
    const ScreenKind *kind;
    Screen *below;
    int age;     /* Ticks for which it has shown. */
    bool moving; /* What its last tick returned. */
    Tune tune;   /* An overlay's is ignored. */
    int speed;   /* Of ticks while it is on top, in per cent. */
};

/* A zeroed struct of `size` bytes that begins with a Screen. Out of memory, it tells the player and
 * returns nullptr. */
void *screen_create(Game *game, const ScreenKind *kind, size_t size);

/* Accepts nullptr. */
void screen_free(Screen *screen, Game *game);

/* From 0 to 1, slowing down, over `ticks` ticks from the age `start`. */
double screen_ease(const Screen *screen, double blend, int start, int ticks);
