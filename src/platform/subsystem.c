#include "platform/subsystem.h"

#include <SDL.h>
#include <fcntl.h>
#include <unistd.h>

bool subsystem_start(uint32_t part)
{
    const int saved = chatter_mute();
    const bool started = SDL_InitSubSystem(part) == 0;
    chatter_restore(saved);
    return started;
}

void subsystem_stop(uint32_t part)
{
    SDL_QuitSubSystem(part);
    if (!SDL_WasInit(0))
        SDL_Quit();
}

int chatter_mute()
{
    const int saved = dup(STDERR_FILENO);
    const int nowhere = saved >= 0 ? open("/dev/null", O_WRONLY) : -1;
    if (nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    return saved;
}

void chatter_restore(int saved)
{
    if (saved >= 0) {
        dup2(saved, STDERR_FILENO);
        close(saved);
    }
}
