#include "screens/stack.h"

#include "screens/curtain.h"
#include "screens/game.h"

constexpr int SWEEP_TICKS = 16; /* For the curtain to close, and as many to open. */

void stack_push(Stack *stack, Screen *screen)
{
    if (!screen)
        return;
    screen->below = stack->top;
    stack->top = screen;
}

void stack_pop(Stack *stack)
{
    Screen *screen = stack->top;
    stack->top = screen->below;
    screen->below = stack->closed;
    stack->closed = screen;
}

bool stack_is_leaving(const Stack *stack)
{
    return stack->curtain > SWEEP_TICKS;
}

static void draw_curtain(Game *game, Screen *next, Screen *kept)
{
    Stack *stack = &game->stack;
    screen_free(stack->next, game);
    stack->next = next;
    stack->kept = kept;
    if (!stack_is_leaving(stack))
        stack->curtain = stack->top ? 2 * SWEEP_TICKS : SWEEP_TICKS + 1;
}

void stack_go(Game *game, Screen *screen)
{
    if (screen)
        draw_curtain(game, screen, nullptr);
}

void stack_visit(Game *game, Screen *screen)
{
    if (screen)
        draw_curtain(game, screen, game->stack.top);
}

void stack_return(Game *game)
{
    draw_curtain(game, nullptr, game->stack.top->below);
}

Screen *stack_scene(const Stack *stack)
{
    Screen *screen = stack->top;
    while (screen->kind->overlay)
        screen = screen->below;
    return screen;
}

static void change_scene(Stack *stack, Screen *kept)
{
    while (stack->top != kept)
        stack_pop(stack);
    stack_push(stack, stack->next);
    stack->next = nullptr;
}

bool stack_tick(Game *game)
{
    Stack *stack = &game->stack;
    bool moved = stack->curtain > 0;
    if (moved && --stack->curtain == SWEEP_TICKS)
        change_scene(stack, stack->kept);

    const Screen *const hidden = stack_scene(stack)->below;
    for (Screen *screen = stack->top; screen != hidden; screen = screen->below) {
        screen->age++;
        screen->moving = screen->kind->tick && screen->kind->tick(screen, game);
        moved |= screen->moving;
    }
    return moved;
}

void stack_draw(const Game *game, const Canvas *canvas, double blend)
{
    const Stack *stack = &game->stack;
    const Screen *scene = stack_scene(stack);
    scene->kind->draw(scene, game, canvas, scene->moving ? blend : 1);
    if (stack->top != scene) /* Panels replace one another rather than pile up. */
        stack->top->kind->draw(stack->top, game, canvas, stack->top->moving ? blend : 1);
    if (stack->curtain > 0)
        curtain_draw(canvas, (SWEEP_TICKS - stack->curtain + blend - 0.5) / SWEEP_TICKS);
}

void stack_sweep(Game *game)
{
    for (Screen *screen; (screen = game->stack.closed);) {
        game->stack.closed = screen->below;
        screen_free(screen, game);
    }
}

void stack_free(Game *game)
{
    screen_free(game->stack.next, game);
    while (game->stack.top)
        stack_pop(&game->stack);
    stack_sweep(game);
}
