/* The least that an SDL program can do to show a frame: the yardstick for the game's start. */
#include <SDL.h>

constexpr int WIDTH = 960;
constexpr int HEIGHT = 540;

int main()
{
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window *window =
        SDL_CreateWindow("Empty", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, WIDTH, HEIGHT, 0);
    SDL_Surface *surface = window ? SDL_GetWindowSurface(window) : nullptr;
    if (!surface)
        return 1;
    SDL_FillRect(surface, &(SDL_Rect){0, 0, WIDTH, HEIGHT / 2}, UINT32_MAX);
    SDL_UpdateWindowSurface(window);
    for (SDL_Event event; SDL_WaitEvent(&event) && event.type != SDL_QUIT;)
        continue;
    SDL_Quit();
    return 0;
}
