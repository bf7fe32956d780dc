#include "support/random_level.h"

#include <stdio.h>
#include <string.h>

#include "base/geometry.h"

constexpr int SIDE_LIMIT = 60;

typedef struct {
    int width, height;
    char rows[SIDE_LIMIT][SIDE_LIMIT];
} Grid;

static char pick(Random *random, const char *glyphs)
{
    return glyphs[random_int(random, 0, (int)strlen(glyphs) - 1)];
}

static void fill(Grid *grid, Box cells, char glyph)
{
    for (int y = cells.y; y < int_min(cells.y + cells.h, grid->height); y++)
        for (int x = cells.x; x < int_min(cells.x + cells.w, grid->width); x++)
            grid->rows[y][x] = glyph;
}

static void scatter(Random *random, Grid *grid, const char *glyphs, Point largest, int rarity)
{
    for (int i = grid->width * grid->height / rarity; i > 0; i--) {
        Box cells;
        cells.x = random_int(random, 0, grid->width - 1);
        cells.y = random_int(random, 0, grid->height - 1);
        cells.w = random_int(random, 1, largest.x);
        cells.h = random_int(random, 1, largest.y);
        fill(grid, cells, pick(random, glyphs));
    }
}

/* With room for the player at either cell size. */
static void place_stand(Random *random, Grid *grid, int first_x, char glyph)
{
    Cell cell;
    cell.x = first_x + random_int(random, 1, int_max(grid->width / 2 - 2, 1));
    cell.y = random_int(random, 1, grid->height - 2);
    fill(grid, (Box){cell.x - 1, cell.y - 1, 3, 2}, '.');
    fill(grid, (Box){cell.x - 1, cell.y + 1, 3, 1}, '#');
    grid->rows[cell.y][cell.x] = glyph;
}

static char *write_movers(Random *random, const Grid *grid, char *end)
{
    for (int i = 0; i < 10; i++) {
        end += sprintf(end, "%s", i < 8 ? "platform: " : "moth: ");
        for (int point = 0; point < 3; point++) {
            end +=
                sprintf(end, "%s%d,", point ? " to=" : "", random_int(random, 0, grid->width - 1));
            end += sprintf(end, "%d", random_int(random, 0, grid->height - 1));
        }
        end += sprintf(end, " size=3x1 speed=%de-2\n", random_int(random, 5, 400));
    }
    return end;
}

static char *write_front(Random *random, const Grid *grid, char *end)
{
    static const char *const WAYS[] = {"right", "down", "left", "up"};
    const int choice = random_int(random, 0, 31);
    if (choice >= 2 * COUNT_OF(WAYS))
        return end;
    return end + sprintf(end, "%s: 0,0 size=%dx%d facing=%s speed=%de-2\n",
                         choice % 2 ? "chase" : "scroll", grid->width, grid->height,
                         WAYS[choice / 2], random_int(random, 5, 400));
}

void random_level(Random *random, char text[RANDOM_LEVEL_SIZE])
{
    Grid grid;
    grid.width = random_int(random, 12, SIDE_LIMIT);
    grid.height = random_int(random, 6, SIDE_LIMIT);
    memset(grid.rows, '.', sizeof grid.rows);
    scatter(random, &grid, "<>^^v%%DL", (Point){4, 4}, 80);
    scatter(random, &grid, "####==B", (Point){8, 1}, 30);
    scatter(random, &grid, "#HH", (Point){1, 6}, 60);
    fill(&grid, (Box){0, grid.height - 1, grid.width - 2, 1}, '#');
    scatter(random, &grid, "////\\\\\\\\SSSBooo*KTIxEUAA", (Point){1, 1}, 12);
    place_stand(random, &grid, 0, 'P');
    place_stand(random, &grid, grid.width / 2, 'C');

    char *end = text + sprintf(text, "cell: %d\n", random_int(random, 0, 2) ? 16 : 8);
    end = write_front(random, &grid, write_movers(random, &grid, end));
    for (int y = 0; y < grid.height; y++)
        end += sprintf(end, "%.*s\n", grid.width, grid.rows[y]);
}
