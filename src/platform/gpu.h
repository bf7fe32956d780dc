/* Telling a real GPU from OpenGL that the CPU emulates, which costs about ten times the time and
 * memory of drawing without it. For the platform layer only. */
#pragma once

struct SDL_Renderer;

/* False only if there is surely none, so that OpenGL need not even be loaded. */
bool gpu_may_exist();

bool gpu_is_emulated(struct SDL_Renderer *renderer);
