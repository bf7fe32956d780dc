#include "solver/tree.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "solver/solver.h"

/* Records lie end to end in chunks that never move, and are named by their offset in words. */
constexpr int CHUNK_WORDS = 1 << 16;
constexpr int CHUNK_SIZE = CHUNK_WORDS * sizeof(uint32_t);

typedef struct {
    int hole_count;
    uint32_t words[]; /* The holes, and then the beaten enemies' bits. */
} Scars;

void tree_begin(Tree *tree, const Level *level, Allowance *allowance)
{
    *tree = (Tree){.level = level, .allowance = allowance, .end = NO_NODE + 1};
    world_start(&tree->world, level, STANDARD_RULES);
    for (int id = 0; id < level->thing_count; id++) {
        if (!thing_is_prize(&level->things[id])) {
            thing_bits_add(tree->enemies, id);
            tree->enemy_words = id / 64 + 1;
        }
    }
}

void tree_free(Tree *tree)
{
    for (int i = 0; i < tree->chunk_count; i++)
        allowance_give_back(tree->allowance, tree->chunks[i], CHUNK_SIZE);
    free(tree->chunks);
    tree->chunks = nullptr;
    tree->chunk_count = 0;
}

void tree_take_prizes(Tree *tree, const Tree *other)
{
    tree->world.coins = other->world.coins;
    tree->world.gems = other->world.gems;
    for (int i = 0; i < COUNT_OF(tree->enemies); i++)
        tree->world.gone[i] = other->world.gone[i] & ~other->enemies[i];
}

static void *record_at(const Tree *tree, uint32_t offset)
{
    return tree->chunks[offset / CHUNK_WORDS] + offset % CHUNK_WORDS;
}

static uint32_t add_record(Tree *tree, size_t size)
{
    const uint32_t words = (uint32_t)((size + sizeof(uint32_t) - 1) / sizeof(uint32_t));
    const uint32_t room = (uint32_t)tree->chunk_count * CHUNK_WORDS;
    if (tree->end + words > room) {
        uint32_t **chunks = array_grow(tree->chunks, tree->chunk_count, sizeof *chunks);
        if (!chunks)
            return NO_NODE;
        tree->chunks = chunks;
        chunks[tree->chunk_count] = allowance_take(tree->allowance, CHUNK_SIZE);
        if (!chunks[tree->chunk_count])
            return NO_NODE;
        tree->chunk_count++;
        tree->end = room > tree->end ? room : tree->end;
    }
    tree->end += words;
    return tree->end - words;
}

TreeNode *tree_node(const Tree *tree, NodeId id)
{
    return record_at(tree, id);
}

/* Returns where the world's scars are kept: with the parent's if they are the same. */
static uint32_t keep_scars(Tree *tree, NodeId parent)
{
    const Holes *holes = &tree->world.holes;
    uint64_t beaten[COUNT_OF(tree->enemies)];
    for (int i = 0; i < tree->enemy_words; i++)
        beaten[i] = tree->world.gone[i] & tree->enemies[i];
    const size_t holes_size = (size_t)holes->count * sizeof *holes->cells;
    const size_t beaten_size = (size_t)tree->enemy_words * sizeof *beaten;

    if (parent != NO_NODE) {
        const uint32_t offset = tree_node(tree, parent)->scars;
        const Scars *old = record_at(tree, offset);
        if (old->hole_count == holes->count && memcmp(old->words, holes->cells, holes_size) == 0 &&
            memcmp(old->words + holes->count, beaten, beaten_size) == 0)
            return offset;
    }
    const uint32_t offset = add_record(tree, sizeof(Scars) + holes_size + beaten_size);
    if (offset != NO_NODE) {
        Scars *scars = record_at(tree, offset);
        scars->hole_count = holes->count;
        memcpy(scars->words, holes->cells, holes_size);
        memcpy(scars->words + holes->count, beaten, beaten_size);
    }
    return offset;
}

NodeId tree_add(Tree *tree, NodeId parent)
{
    const World *world = &tree->world;
    const size_t cracks_size = (size_t)world->cracks.count * sizeof *world->cracks.list;
    const uint32_t scars = keep_scars(tree, parent);
    const NodeId id = scars == NO_NODE ? NO_NODE : add_record(tree, sizeof(TreeNode) + cracks_size);
    if (id == NO_NODE)
        return NO_NODE;
    TreeNode *node = tree_node(tree, id);
    *node = (TreeNode){.player = world->player,
                       .opened = world->opened,
                       .front = world->front,
                       .clock = world->clock,
                       .parent = parent,
                       .scars = scars,
                       .crack_count = (uint8_t)world->cracks.count};
    memcpy(node->cracks, world->cracks.list, cracks_size);
    return id;
}

void tree_visit(Tree *tree, NodeId id)
{
    const TreeNode *node = tree_node(tree, id);
    World *world = &tree->world;
    world->player = node->player;
    world->opened = node->opened;
    world->front = node->front;
    world->tick = world->clock = node->clock;
    world->deaths = 0;
    world->cracks.count = node->crack_count;
    memcpy(world->cracks.list, node->cracks, node->crack_count * sizeof *world->cracks.list);

    const Scars *scars = record_at(tree, node->scars);
    world->holes.count = scars->hole_count;
    memcpy(world->holes.cells, scars->words, (size_t)scars->hole_count * sizeof *scars->words);
    uint64_t beaten[COUNT_OF(tree->enemies)];
    memcpy(beaten, scars->words + scars->hole_count, (size_t)tree->enemy_words * sizeof *beaten);
    for (int i = 0; i < tree->enemy_words; i++)
        world->gone[i] = (world->gone[i] & ~tree->enemies[i]) | beaten[i];
}

bool tree_play(Tree *tree, Input input, int ticks)
{
    World *world = &tree->world;
    for (int tick = 0; tick < ticks && player_in_play(&world->player); tick++)
        world_step(world, tree->level, input);
    return world->player.state != PLAYER_DEAD;
}

int tree_scar_count(const Tree *tree)
{
    int count = tree->world.holes.count;
    for (int i = 0; i < tree->enemy_words; i++)
        count += __builtin_popcountll(tree->world.gone[i] & tree->enemies[i]);
    return count;
}

bool tree_route(const Tree *tree, NodeId id, Script *route, Error *error)
{
    Script backward = {};
    bool made = true;
    for (const TreeNode *node = tree_node(tree, id); made && node->parent != NO_NODE;) {
        const TreeNode *parent = tree_node(tree, node->parent);
        made = script_append(&backward, node->player.held, node->clock - parent->clock, error);
        node = parent;
    }
    script_truncate(route, 0);
    for (int i = backward.count - 1; made && i >= 0; i--) {
        const Hold hold = backward.holds[i];
        made =
            script_append(route, hold.input, hold.end - (i ? backward.holds[i - 1].end : 0), error);
    }
    script_free(&backward);
    return made;
}
