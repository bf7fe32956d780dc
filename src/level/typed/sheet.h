/* A typed level cut into its header lines and its grid rows. */
#pragma once

#include "level/load.h"

typedef struct {
    char *text; /* Without trailing spaces. */
    int length;
    int number; /* In the file, from 1. */
} Line;

typedef struct {
    const char *path;
    Line *lines; /* The header's and then the grid's. Comments are left out. */
    int header_count;
    Line *rows;
    int row_count;
} Sheet;

/* The lines point into the file's bytes. Free the sheet even if this fails. */
[[nodiscard]] bool sheet_cut(Sheet *sheet, LevelFile *file, Error *error);
void sheet_free(Sheet *sheet);

/* Puts "FILE:LINE:COLUMN: " before the error, for the byte `offset` of a line. Returns false. */
bool sheet_blame(const Sheet *sheet, const Line *line, int offset, Error *error);

/* The glyph in a cell, in upper case; '.' past a row's end and outside the grid. */
char sheet_glyph(const Sheet *sheet, Cell cell);

/* Turns a cell that has been dealt with into air. */
void sheet_erase(Sheet *sheet, Cell cell);
