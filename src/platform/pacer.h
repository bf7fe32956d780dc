/* Decides how many ticks each frame runs. It reads no clock itself, so a test can be any display.
 */
#pragma once

typedef struct {
    int hertz;
    bool vsync; /* Presenting claims to wait for the display. */
} Display;

/* After a stall the game goes on from where it was, rather than fast-forwarding. */
constexpr int CATCH_UP_TICKS = 4;
constexpr int FULL_SPEED = 100;

/* Starts zeroed. Zero it again after a time without frames. */
typedef struct {
    double deadline; /* When to start the next frame. */
    double last;     /* The clock at the last frame. */
    double owed;     /* Seconds that have passed and that the game has not been given. */
    double blend;
    bool started;
} Pacer;

typedef struct {
    int ticks;    /* To run now. */
    double blend; /* Then draw this far from the last tick but one (0) to the last (1). */
} Pace;

/* Call it once a frame, after reading input. `now` is in seconds; `speed` is in per cent. */
Pace pacer_frame(Pacer *pacer, double now, Display display, int speed);
