/* The screens that are open, and the curtain that hides a change of scene. Each function takes the
 * screen that it is given, and does nothing if that is nullptr because it failed to open. */
#pragma once

#include "screens/screen.h"

/* Starts zeroed. */
typedef struct {
    Screen *top;
    Screen *closed; /* Off the stack, but one of their functions may still be running. */
    int curtain;    /* Ticks until it is open again. */
    Screen *next;   /* To put on `kept` once the curtain has closed. */
    Screen *kept;
} Stack;

/* At once. */
void stack_push(Stack *stack, Screen *screen);
void stack_pop(Stack *stack);

/* Behind the curtain: in place of all screens, on top of them, and back from the top one. */
void stack_go(Game *game, Screen *screen);
void stack_visit(Game *game, Screen *screen);
void stack_return(Game *game);

/* While the curtain closes, the screens behind it take no input. */
bool stack_is_leaving(const Stack *stack);

/* The highest screen that is no overlay. */
Screen *stack_scene(const Stack *stack);

/* Steps the curtain and the screens that show. Returns whether anything moved. */
bool stack_tick(Game *game);

void stack_draw(const Game *game, const Canvas *canvas, double blend);

/* Frees the screens that have been closed. Never call it from one of them. */
void stack_sweep(Game *game);

void stack_free(Game *game);
