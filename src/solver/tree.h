/* The states that play has reached, each with the move that led to it, and one World on which to
 * play on from any of them. A node takes about a hundredth of a World: it leaves out what cannot
 * affect a life, and shares its parent's holes and beaten enemies until they change. */
#pragma once

#include "sim/script.h"
#include "sim/world.h"
#include "solver/allowance.h"

/* Later nodes have greater ids. */
typedef uint32_t NodeId;

constexpr int NO_NODE = 0;

typedef struct {
    Player player;
    Opened opened;
    Front front;
    int clock;
    NodeId parent;
    uint32_t scars; /* Where the tree keeps its holes and beaten enemies. */
    uint16_t crowd; /* For the search's use. */
    uint8_t crack_count;
    int16_t cracks[]; /* As in Cracks.list. */
} TreeNode;

typedef struct {
    const Level *level;
    Allowance *allowance;
    /* Coins and gems are never put back, so it has taken all that any state has touched. */
    World world;
    ThingBits enemies; /* The bits of World.gone that belong to a state. */
    int enemy_words;   /* No later word has any. */
    uint32_t **chunks;
    int chunk_count;
    uint32_t end; /* The words used so far, over all chunks. */
} Tree;

/* Starts with no nodes, and the world at the level's start. */
void tree_begin(Tree *tree, const Level *level, Allowance *allowance);
void tree_free(Tree *tree);

/* Counts as taken the coins and gems that the other has touched. */
void tree_take_prizes(Tree *tree, const Tree *other);

/* Keeps the world, which has come from `parent` by holding one input. Returns NO_NODE when out of
 * memory. */
NodeId tree_add(Tree *tree, NodeId parent);

/* It stays where it is for as long as the tree lives. */
TreeNode *tree_node(const Tree *tree, NodeId id);

/* Puts the world in that state. */
void tree_visit(Tree *tree, NodeId id);

/* Holds the input for so many ticks, or until the player wins. Returns false if the player dies. */
bool tree_play(Tree *tree, Input input, int ticks);

/* How many cells the world has had dug and enemies beaten. */
int tree_scar_count(const Tree *tree);

/* Replaces `route` with the input that leads from the start to the node. */
[[nodiscard]] bool tree_route(const Tree *tree, NodeId id, Script *route, Error *error);
