#include <string.h>

#include "cli/tasks.h"
#include "view/scenery_art.h"

/* A list such as "  things: 3 coins, 1 goal", which is left out if it has nothing in it. */
typedef struct {
    const char *title;
    bool begun;
} Listing;

static void listing_add(Listing *listing, int count, const char *name, const char *ending)
{
    if (count == 0)
        return;
    if (listing->begun)
        fputs(", ", stdout);
    else
        printf("  %s: ", listing->title);
    printf("%d %s%s", count, name, ending);
    listing->begun = true;
}

static void listing_add_noun(Listing *listing, int count, const char *noun)
{
    const bool ends_in_ch = strcmp(noun + strlen(noun) - 2, "ch") == 0;
    listing_add(listing, count, noun, count == 1 ? "" : ends_in_ch ? "es" : "s");
}

static void listing_end(const Listing *listing)
{
    if (listing->begun)
        putchar('\n');
}

static void print_cells(const Level *level)
{
    int counts[TILE_COUNT] = {};
    for (int i = 0; i < level->width * level->height; i++)
        counts[tile_is_wind(level->tiles[i]) ? TILE_WIND_RIGHT : level->tiles[i]]++;
    Listing listing = {.title = "cells"};
    listing_add(&listing, counts[TILE_GROUND], "ground", "");
    listing_add(&listing, counts[TILE_EARTH], "earth", "");
    listing_add(&listing, counts[TILE_SLOPE_UP] + counts[TILE_SLOPE_DOWN], "slope", "");
    listing_add(&listing, counts[TILE_LEDGE], "one-way", "");
    listing_add(&listing, counts[TILE_LADDER], "ladder", "");
    listing_add(&listing, counts[TILE_SPIKES], "spikes", "");
    listing_add(&listing, counts[TILE_WIND_RIGHT], "wind", "");
    listing_end(&listing);
}

static void print_things(const Level *level)
{
    Listing listing = {.title = "things"};
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++)
        listing_add_noun(&listing, level->counts[kind], thing_kind_name(kind));
    listing_end(&listing);
}

static void print_marks(const CameraPlan *plan)
{
    int counts[MARK_KIND_COUNT] = {};
    for (int i = 0; i < plan->mark_count; i++)
        counts[plan->marks[i].kind]++;
    Listing listing = {.title = "camera"};
    for (MarkKind kind = 0; kind < MARK_KIND_COUNT; kind++)
        listing_add_noun(&listing, counts[kind], mark_kind_name(kind));
    listing_end(&listing);
}

static void print_lines(const char *title, Strings strings)
{
    for (int i = 0; i < strings.count; i++)
        printf("  %s: %s\n", title, strings.lines[i]);
}

static void print_level(const Level *level, const char *path)
{
    Error line; /* It keeps a name's control characters from the terminal. */
    error_set(&line, "\"%s\", %dx%d cells of %d units, start (%d, %d)", level->name, level->width,
              level->height, level->cell, level->start.x, level->start.y);
    error_prefix(&line, "%s: ok", path);
    puts(line.text);
    print_cells(level);
    print_things(level);
    print_marks(&level->camera);
    if (level->counts[THING_GOAL] == 0)
        puts("  note: there is no goal, so it is a playground");
    print_lines("note", level->notes);
    print_lines("warning", level->warnings);
}

static bool check_images(const Level *level, const char *path, Error *error)
{
    SceneryArt *art = scenery_art_load(level, error);
    const bool loaded = art;
    scenery_art_free(art);
    return loaded || error_prefix(error, "%s", path);
}

bool task_check(const Options *options, const char *path, const DataFolders *, Error *error)
{
    Level level;
    if (!level_load(&level, path, options->load, error))
        return false;
    const bool good = check_images(&level, path, error);
    if (good)
        print_level(&level, path);
    level_free(&level);
    return good;
}
