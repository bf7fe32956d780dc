/* Levels typed as plain text: an optional header, then a grid of glyphs. */
#pragma once

#include "level/load.h"

LevelReader typed_read;
