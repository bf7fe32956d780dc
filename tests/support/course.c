#include "support/course.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "level/load.h"
#include "sim/world.h"

constexpr int PIECE_HEIGHT = 10;
constexpr int FLOOR = COURSE_HEIGHT - 1;

/* Each stands on the bottom row, and is entered and left on the row above. A '?' is its channel,
 * and a '!' is a wall that goes on to the top of the level. */
/* clang-format off */
static const char *const PIECES[][PIECE_HEIGHT] = {
    {"....o....",
     ".........",
     "...xxx...",
     "#########"},
    {"...o...",
     ".......",
     "##...##"},
    {"....o......",
     "..../##\\...",
     ".../####\\..",
     "###########"},
    {"..E......U....",
     "##############"},
    {".......A..",
     "##########"},
    {".......o........",
     "................",
     "#MM-----------##"},
    {".............",
     "#..B..B..B..#"},
    {"....F....F....",
     "#............#"},
    {"..o...",
     "..H##.",
     "..H##.",
     "..H##.",
     "..H##.",
     "..H##.",
     "..H##.",
     "######"},
    {"....o.",
     "...##.",
     "...##.",
     "...##.",
     "...##.",
     "...##.",
     ".S.##.",
     "######"},
    {".#..o..",
     ".#...#.",
     ".#...#.",
     ".#...#.",
     ".#...#.",
     ".#...#.",
     ".....#.",
     ".....#.",
     "#######"},
    {"..^^##.",
     "..^^##.",
     "..^o##.",
     "..^^##.",
     "..^^##.",
     "..^^##.",
     "#######"},
    {"..<<<<<<..",
     "..<<<<<<..",
     "..<<<<<<..",
     "####..####"},
    {"..!!!!!.",
     "..%%o%%.",
     "..%%%%%.",
     "..%%%%%.",
     "########"},
    {".K?..........!..",
     "===..........!..",
     ".............!..",
     "....===......!..",
     ".............L?.",
     ".............L..",
     "################"},
    {".......!..",
     "#T?#...!..",
     "####=..!..",
     ".......D?.",
     ".......D..",
     "##########"},
    {"......o.",
     "..|..##.",
     "..|..##.",
     "..|..##.",
     "..|..##.",
     "..|..##.",
     "..MM.##.",
     "########"},
};
/* clang-format on */

typedef struct {
    char rows[COURSE_HEIGHT][COURSE_WIDTH_LIMIT];
    int width;
} Grid;

static Course course_from_grid(const Grid *grid)
{
    Course course = {""};
    char *end = course.text;
    for (int y = 0; y < COURSE_HEIGHT; y++) {
        for (int x = 0; x < grid->width; x++)
            *end++ = (char)(grid->rows[y][x] ? grid->rows[y][x] : '.');
        *end++ = '\n';
    }
    return course;
}

Level course_load(Course course)
{
    LevelFile file = {.path = "course.lvl", .bytes = {course.text, strlen(course.text)}};
    Level level;
    Error error;
    if (!level_parse(&level, &file, &error)) {
        fprintf(stderr, "%s\n", error.text);
        abort();
    }
    return level;
}

static void stamp(Grid *grid, const char *const rows[], int height, Cell corner, int channel)
{
    for (int y = 0; y < height; y++) {
        for (int x = 0; rows[y][x]; x++) {
            const char glyph = rows[y][x];
            grid->rows[corner.y + y][corner.x + x] = (char)(glyph == '?' ? '0' + channel : glyph);
            for (int above = corner.y + y; glyph == '!' && above >= 0; above--)
                grid->rows[above][corner.x + x] = '#';
        }
    }
}

static void append(Grid *grid, const char *const piece[PIECE_HEIGHT], int channel)
{
    int height = 0;
    while (height < PIECE_HEIGHT && piece[height])
        height++;
    stamp(grid, piece, height, (Cell){grid->width, COURSE_HEIGHT - height}, channel);
    grid->width += (int)strlen(piece[0]);
}

Course course_of_obstacles(int seed, int width)
{
    static const char *const START[PIECE_HEIGHT] = {".P..", "####"};
    static const char *const REST[PIECE_HEIGHT] = {"#"};
    static const char *const END[PIECE_HEIGHT] = {"..G.", "####"};
    Random random = {(uint64_t)seed};
    Grid grid = {};
    append(&grid, START, 0);
    for (int count = 0; grid.width < width; count++) {
        append(&grid, PIECES[random_int(&random, 0, COUNT_OF(PIECES) - 1)],
               1 + count % CHANNEL_LIMIT);
        for (int rest = random_int(&random, 1, 4); rest > 0; rest--)
            append(&grid, REST, 0);
    }
    append(&grid, END, 0);
    return course_from_grid(&grid);
}

static bool is_clear(const Grid *grid, Cell from, Cell to)
{
    const CellRange cells = {{int_max(from.x, 0), from.y}, to};
    FOR_EACH_CELL (cell, cells)
        if (cell.x >= grid->width || grid->rows[cell.y][cell.x])
            return false;
    return true;
}

static Grid strew(Random *random, int width)
{
    static const char *const BITS[][3] = {
        {"####"},       {"##"},       {"#"},           {"#", "#", "#"},  {"==="},
        {"%%%", "%%%"}, {"xx", "##"}, {"/#\\", "###"}, {"H", "H", "H"},  {"S", "#"},
        {"BB"},         {"MM----"},   {"F---"},        {".E..", "####"}, {".U..", "####"},
        {"A", "#"},     {"^", "^"},   {"<<<", "<<<"},  {"K", "#"},       {"L", "L"},
        {"T", "#"},     {"D", "D"}};
    static const char *const START[] = {".P.", "###"};
    Grid grid = {.width = width};
    stamp(&grid, START, COUNT_OF(START), (Cell){0, FLOOR - 1}, 0);
    for (int tries = 3 * width; tries > 0; tries--) {
        const char *const *bit = BITS[random_int(random, 0, COUNT_OF(BITS) - 1)];
        const int height = 1 + !!bit[1] + !!bit[2];
        const Cell at = {random_int(random, 0, width),
                         FLOOR + 1 - height - random_int(random, 0, 10)};
        const Cell end = {at.x + (int)strlen(bit[0]), int_min(at.y + height, FLOOR)};
        if (is_clear(&grid, (Cell){at.x - 1, at.y - 1}, end))
            stamp(&grid, bit, height, at, 0);
    }
    return grid;
}

static Input random_input(Random *random)
{
    static const Input STEERING[] = {0, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_RIGHT};
    static const Input OTHERS[] = {0, 0, 0, 0, BUTTON_UP, BUTTON_DOWN, BUTTON_DIG};
    return (Input)(STEERING[random_int(random, 0, COUNT_OF(STEERING) - 1)] |
                   OTHERS[random_int(random, 0, COUNT_OF(OTHERS) - 1)] |
                   random_int(random, 0, 1) * BUTTON_JUMP);
}

/* Plays on again and again from the cells that it has stood in. Returns the last that was new. */
static Cell wander(Random *random, const Grid *grid, const Level *level)
{
    constexpr int OUTINGS_PER_COLUMN = 60;
    constexpr int HOLDS = 6;
    constexpr int CAMP_LIMIT = 512;
    World *camps = malloc(CAMP_LIMIT * sizeof *camps);
    if (!camps)
        abort();
    Grid known = *grid;
    Cell last = {0, FLOOR - 1};
    int count = 1;
    world_start(&camps[0], level, STANDARD_RULES);
    for (int outing = 0; outing < OUTINGS_PER_COLUMN * grid->width; outing++) {
        World world = camps[random_int(random, 0, count - 1)];
        for (int hold = 0; hold < HOLDS && count < CAMP_LIMIT; hold++) {
            const Input input = random_input(random);
            for (int ticks = random_int(random, 4, 24); ticks > 0 && !world.deaths; ticks--)
                world_step(&world, level, input);
            const Cell cell = level_cell_at(level, box_centre(player_box(&world.player)));
            if (world.player.state == PLAYER_ON_GROUND && level_holds(level, cell) &&
                !known.rows[cell.y][cell.x]) {
                known.rows[cell.y][cell.x] = '.';
                camps[count++] = world;
                last = cell;
            }
        }
    }
    free(camps);
    return last;
}

Course course_from_random_play(int seed, int width)
{
    Random random = {(uint64_t)seed};
    Grid grid = strew(&random, width);
    Level level = course_load(course_from_grid(&grid));
    const Cell goal = wander(&random, &grid, &level);
    level_free(&level);
    grid.rows[goal.y][goal.x] = 'G';
    return course_from_grid(&grid);
}
