/* Draws the art that an editor's map brings with it. A frame goes, back to front: the theme's
 * backdrop, SCENERY_BEHIND, the theme's terrain, things and the player, SCENERY_IN_FRONT. The
 * queries below say which of the theme's parts are wanted. */
#pragma once

#include "sim/world.h"
#include "view/canvas.h"

typedef struct SceneryArt SceneryArt;

typedef enum { SCENERY_BEHIND, SCENERY_IN_FRONT } SceneryDepth;

/* Loads the images. The level must outlive the art. A level without scenery gives art that draws
 * nothing and leaves everything to the theme. */
[[nodiscard]] SceneryArt *scenery_art_load(const Level *level, Error *error);

/* Accepts nullptr. */
void scenery_art_free(SceneryArt *art);

bool scenery_art_needs_backdrop(const SceneryArt *art);
bool scenery_art_needs_terrain(const SceneryArt *art);

/* Whether the map has its own picture of the thing, so that the game's sprite must be left out. */
bool scenery_art_shows_thing(const SceneryArt *art, int thing);

/* Visits only what is in view. `clock` is the world's clock with the fraction of a tick at which
 * moving things are shown; `time_ms` runs the map's animations. */
void scenery_art_draw(SceneryArt *art, Scene *scene, const Lens *lens, const World *world,
                      double clock, int time_ms, SceneryDepth depth);

/* The map's text objects, in the game's font. */
void scenery_art_draw_texts(const SceneryArt *art, const Canvas *canvas);

/* The size in pixels of the map as its editor would export it. Only for a level with scenery. */
ScreenPoint scenery_art_picture_size(const SceneryArt *art);

/* Draws a part of that picture at the scene's corner: the map's own art and nothing else, pixel for
 * pixel and without parallax. */
void scenery_art_draw_picture(SceneryArt *art, Scene *scene, ScreenRect part);
