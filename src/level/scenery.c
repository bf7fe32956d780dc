#include "level/scenery.h"

#include <stdlib.h>

void scenery_free(Scenery *scenery)
{
    if (!scenery)
        return;
    for (int i = 0; i < scenery->sheet_count; i++)
        free(scenery->sheets[i].path);
    for (int i = 0; i < scenery->picture_count; i++)
        free(scenery->pictures[i].frames);
    for (int i = 0; i < scenery->layer_count; i++) {
        free(scenery->layers[i].cells);
        free(scenery->layers[i].sprites);
    }
    for (int i = 0; i < scenery->text_count; i++)
        free(scenery->texts[i].words);
    free(scenery->texts);
    free(scenery->bare_fixtures);
    free(scenery->sheets);
    free(scenery->pictures);
    free(scenery->layers);
    free(scenery);
}

bool scenery_leaves_fixture(const Level *level, Cell cell)
{
    const Scenery *scenery = level->scenery;
    return !scenery || scenery->bare_terrain ||
           (scenery->bare_fixtures && scenery->bare_fixtures[cell.y * level->width + cell.x]);
}

Box scenery_picture_part(const SceneryPicture *picture, Point sheet)
{
    Box part = picture->part;
    if (!part.w)
        return (Box){0, 0, sheet.x, sheet.y};
    const int columns =
        int_max(1, (sheet.x - part.x + picture->spacing) / (part.w + picture->spacing));
    const int row = picture->steps / columns;
    if (row >= sheet.y || part.h < 1)
        return (Box){};
    part.x += picture->steps % columns * (part.w + picture->spacing);
    part.y += row * (part.h + picture->spacing);
    return part.x < sheet.x && part.y < sheet.y ? part : (Box){};
}

Box scenery_used_cells(const SceneryLayer *layer)
{
    const Box grid = layer->grid;
    Cell low = {grid.w, grid.h};
    Cell high = {-1, -1};
    for (int y = 0; y < grid.h; y++) {
        for (int x = 0; x < grid.w; x++) {
            if (layer->cells[y * grid.w + x]) {
                low = (Cell){int_min(low.x, x), int_min(low.y, y)};
                high = (Cell){int_max(high.x, x), y};
            }
        }
    }
    if (high.x < 0)
        return (Box){};
    return (Box){grid.x + low.x, grid.y + low.y, high.x - low.x + 1, high.y - low.y + 1};
}

WorldRect scenery_cell_rect(const SceneryLayer *layer, Cell cell, const SceneryPicture *picture,
                            Point size, unsigned flip)
{
    if (picture->fit.x)
        size = picture->fit;
    if (flip & SCENERY_FLIP_DIAGONAL)
        size = (Point){size.y, size.x};
    return (WorldRect){(double)cell.x * layer->cell_size.x + picture->offset.x,
                       (cell.y + 1.0) * layer->cell_size.y + picture->offset.y - size.y, size.x,
                       size.y};
}
