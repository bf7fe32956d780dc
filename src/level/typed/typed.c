#include "level/typed/typed.h"

#include "level/typed/grid.h"
#include "level/typed/header.h"

bool typed_read(Level *level, LevelFile *file, Error *error)
{
    Sheet sheet;
    const bool read =
        sheet_cut(&sheet, file, error) && header_read_settings(level, &sheet, error) &&
        grid_read(level, &sheet, error) && header_read_placements(level, &sheet, error);
    sheet_free(&sheet);
    return read;
}
