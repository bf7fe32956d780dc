/* Small Tiled and LDtk files for tests. In every text here ` stands for a double quote. */
#pragma once

#include "level/load.h"

/* A folder that holds tiles.png, the starter's sheet: 7 by 4 tiles of 16 pixels. */
Path maps_open();

PRINTF_LIKE(3) Path maps_write(const Path *folder, const char *name, const char *format, ...);

/* Each fails the test if the file does the opposite. Free the level. */
Level maps_load(const Path *file, LoadOptions options);
Error maps_refusal(const Path *file, LoadOptions options);

/* A map of 6 by 4 tiles. `tiles` goes inside its tileset, and `layers` after it. */
Path tmx_write(const Path *folder, const char *tiles, const char *layers);
Level tmx_load(const char *tiles, const char *layers, const char *roles);

#define LAYER(name, more, csv)                                                       \
    "<layer name=`" name "` width=`6` height=`4` " more "><data encoding=`csv`>" csv \
    "</data></layer>"
#define OBJECTS(name, objects) "<objectgroup name=`" name "`>" objects "</objectgroup>"
#define PROPERTY(key, value) "<properties><property name=`" key "` value=`" value "`/></properties>"
#define EMPTY_ROW "0,0,0,0,0,0,"
#define FLOOR LAYER("Ground", "", EMPTY_ROW EMPTY_ROW EMPTY_ROW "1,1,1,1,1,1")

/* Compares the tiles with rows of .lvl glyphs that have a space between them. */
void assert_grid(const Level *level, const char *rows);

/* Fails unless one of the lines has `part` in it. */
void assert_said(const Strings *lines, const char *part);

/* Runs one of Tiled's programs without a display. Skips the test if it is not installed. */
void run_tiled(const Path *folder, const char *const words[]);
