#include "screens/screen.h"

#include <math.h>
#include <stdlib.h>

#include "screens/game.h"

void *screen_create(Game *game, const ScreenKind *kind, size_t size)
{
    Screen *screen = calloc(1, size);
    Error error;
    if (screen)
        *screen = (Screen){.kind = kind, .speed = FULL_SPEED};
    else
        game_check(game, error_out_of_memory(&error), &error);
    return screen;
}

void screen_free(Screen *screen, Game *game)
{
    if (screen && screen->kind->close)
        screen->kind->close(screen, game);
    free(screen);
}

double screen_ease(const Screen *screen, double blend, int start, int ticks)
{
    const double left = 1 - real_clamp((screen->age - 1 + blend - start) / ticks, 0, 1);
    return 1 - left * left * left;
}
