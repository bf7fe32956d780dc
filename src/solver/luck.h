/* Play with perfect luck: no enemy is ever in the way, yet an enemy or a platform is wherever on
 * its path the player's feet could use it. What is out of reach even so is out of reach, and as
 * timing no longer tells states apart, there are far fewer of them to try. */
#pragma once

#include "solver/tree.h"

/* Whether the level has enemies or moving platforms, and few enough that none is overlooked. */
bool luck_matters(const Level *level);

/* Takes every enemy out of the world. */
void luck_begin(World *world, const Level *level);

/* A moment in the cycle of an enemy or a platform. */
typedef struct {
    const Level *level;
    Box landing; /* Where the feet may come down during the move. */
    int thing, ticks;
    int clock, period; /* The period is 0 if no moment is worth trying. */
    Box box;           /* Of the thing, at the last moment that was in reach. */
    bool met;          /* There has been such a moment. */
    bool in_the_way;   /* By the state's own clock, and no moment without it has been tried. */
} Chance;

/* Before the first moment that is worth trying for a move of so many ticks, which by the
 * node's own clock left the player as `after`. */
Chance chance_begin(const TreeNode *node, const Player *after, const Level *level, int id,
                    int ticks);

/* Goes on to the next, or returns false. */
bool chance_next(Chance *chance);

/* As tree_play, but starting at that moment and with that thing in the world. */
bool chance_play(const Chance *chance, Tree *tree, Input input);
