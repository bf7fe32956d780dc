/* A frame as a PNG. */
#pragma once

#include <stdio.h>

#include "gfx/frame.h"

bool png_encode(Frame frame, FILE *file);
