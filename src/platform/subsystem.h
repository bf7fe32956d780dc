/* Starting and stopping SDL's parts, each apart from the others. For the platform layer only. */
#pragma once

#include <stdint.h>

/* `part` is an SDL_INIT_ flag. On failure SDL_GetError has the cause. */
bool subsystem_start(uint32_t part);
void subsystem_stop(uint32_t part);

/* Sound and display libraries write to standard error about each device that they try in vain.
 * That is dropped between these two calls; give the second what the first returned. */
int chatter_mute();
void chatter_restore(int saved);
