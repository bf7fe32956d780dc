/* How `smart` aims up and down: platform snapping that looks along the way.
 *
 * A jump moves nothing, and a landing moves the aim to the new ground. When the player is bound
 * somewhere (falling, climbing, riding, digging) the aim runs ahead, but never past where that
 * way ends, so it arrives with the player and has nothing to take back. */
#pragma once

#include "camera/sight.h"
#include "camera/style.h"

typedef enum {
    FLIGHT_NONE,
    FLIGHT_JUMP,  /* Likely to end at the height where it began. */
    FLIGHT_CLIMB, /* Off a wall or on the wind: small dips are part of going up. */
    FLIGHT_LAUNCH /* Off a spring. */
} Flight;

/* Heights are those of the player's centre. */
typedef struct {
    double aim;
    double speed; /* Of the aim. */
    double goal;  /* Where the aim is going. */
    double base;  /* Where the player last stood, kicked or bounced. */
    Flight flight;
    int dug;       /* Cells in a row, downward. */
    int dig_ticks; /* Until that row counts as ended. */
} Height;

/* `travelling` is whether the player is going anywhere across. */
void height_step(Height *height, const Sight *sight, const Parameters *parameters, double zoom,
                 bool travelling);

/* The heights between which the player's box can move without moving the aim. */
Span height_window(const Height *height, const Parameters *parameters, double zoom);
