#include "support/maps.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

constexpr int TEXT_SIZE = 1 << 14;
constexpr int WORD_LIMIT = 16;
constexpr int NOT_FOUND = 127;

Path maps_open()
{
    const Path folder = scratch_open();
    Path sheet;
    Path link;
    Error error;
    assert_non_null(realpath("levels/starter/tiles.png", sheet.text));
    assert_true(path_join(&link, folder.text, "tiles.png", &error));
    assert_int_equal(symlink(sheet.text, link.text), 0);
    return folder;
}

Path maps_write(const Path *folder, const char *name, const char *format, ...)
{
    char text[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    assert_in_range(length, 0, TEXT_SIZE - 1);
    for (char *c = text; (c = strchr(c, '`'));)
        *c = '"';
    return scratch_write(folder, name, text);
}

Level maps_load(const Path *file, LoadOptions options)
{
    Level level;
    Error error;
    if (!level_load(&level, file->text, options, &error))
        fail_msg("%s", error.text);
    return level;
}

Error maps_refusal(const Path *file, LoadOptions options)
{
    Level level;
    Error error;
    assert_false(level_load(&level, file->text, options, &error));
    return error;
}

Path tmx_write(const Path *folder, const char *tiles, const char *layers)
{
    return maps_write(
        folder, "map.tmx",
        "<map orientation=`orthogonal` width=`6` height=`4` tilewidth=`16` tileheight=`16`>\n"
        "<tileset firstgid=`1` name=`set` tilewidth=`16` tileheight=`16`>"
        "<image source=`tiles.png` width=`112` height=`64`/>%s</tileset>\n%s</map>",
        tiles, layers);
}

Level tmx_load(const char *tiles, const char *layers, const char *roles)
{
    const Path folder = maps_open();
    const Path file = tmx_write(&folder, tiles, layers);
    const Level level = maps_load(&file, (LoadOptions){.roles = roles});
    scratch_close(&folder);
    return level;
}

void assert_grid(const Level *level, const char *rows)
{
    static const char GLYPHS[] = ".#%/\\=Hx>v<^";
    char seen[TEXT_SIZE];
    char *end = seen;
    assert_true((level->width + 1) * level->height < TEXT_SIZE);
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++)
            *end++ = GLYPHS[level_tile(level, (Cell){x, y})];
        *end++ = y + 1 < level->height ? ' ' : '\0';
    }
    assert_string_equal(seen, rows);
}

void assert_said(const Strings *lines, const char *part)
{
    for (int i = 0; i < lines->count; i++)
        if (strstr(lines->lines[i], part))
            return;
    fail_msg("none of %d lines has \"%s\"", lines->count, part);
}

void run_tiled(const Path *folder, const char *const words[])
{
    /* Tiled keeps its settings in the test's folder, not the user's. */
    const char *command[WORD_LIMIT] = {"/usr/bin/env", "QT_QPA_PLATFORM=offscreen", "HOME=.",
                                       "XDG_CONFIG_HOME=", "XDG_DATA_HOME="};
    for (int count = 5; *words && count < WORD_LIMIT - 1; count++)
        command[count] = *words++;
    const Outcome outcome = program_run(folder->text, command);
    if (outcome.status == NOT_FOUND)
        skip();
    assert_int_equal(outcome.status, 0);
}
