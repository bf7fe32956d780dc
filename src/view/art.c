#include "view/art.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const StripFile FILES[SPRITE_COUNT] = {
    [SPRITE_PLAYER_IDLE] = {"sprites/player-idle", 24, 24, 8},
    [SPRITE_PLAYER_RUN] = {"sprites/player-run", 24, 24, 8},
    [SPRITE_PLAYER_RISE] = {"sprites/player-rise", 24, 24, 2},
    [SPRITE_PLAYER_APEX] = {"sprites/player-apex", 24, 24, 2},
    [SPRITE_PLAYER_FALL] = {"sprites/player-fall", 24, 24, 2},
    [SPRITE_PLAYER_LAND] = {"sprites/player-land", 24, 24, 3},
    [SPRITE_PLAYER_DIE] = {"sprites/player-die", 24, 24, 6},
    [SPRITE_PLAYER_SLIDE] = {"sprites/player-slide", 24, 24, 2},
    [SPRITE_PLAYER_CLIMB] = {"sprites/player-climb", 24, 24, 4},
    [SPRITE_PLAYER_DIG_UP] = {"sprites/player-dig-up", 24, 24, 3},
    [SPRITE_PLAYER_DIG_SIDE] = {"sprites/player-dig-side", 24, 24, 3},
    [SPRITE_PLAYER_DIG_DOWN] = {"sprites/player-dig-down", 24, 24, 3},
    [SPRITE_PLAYER_LOOK_UP] = {"sprites/player-look-up", 24, 24, 2},
    [SPRITE_PLAYER_CROUCH] = {"sprites/player-crouch", 24, 24, 2},
    [SPRITE_PLAYER_CHEER] = {"sprites/player-cheer", 24, 24, 4},
    [SPRITE_COIN] = {"sprites/coin", 16, 16, 6},
    [SPRITE_GEM] = {"sprites/gem", 16, 16, 6},
    [SPRITE_KEY] = {"sprites/key", 16, 16, 4 * CHANNEL_LIMIT},
    [SPRITE_SPIKES] = {"sprites/spikes", 16, 16, 1},
    [SPRITE_SPRING] = {"sprites/spring", 16, 16, 4},
    [SPRITE_CHECKPOINT_OFF] = {"sprites/checkpoint-off", 16, 32, 1},
    [SPRITE_CHECKPOINT_ON] = {"sprites/checkpoint-on", 16, 32, 4},
    [SPRITE_BEACON_OFF] = {"sprites/beacon-off", 32, 48, 1},
    [SPRITE_BEACON_ON] = {"sprites/beacon-on", 32, 48, 6},
    [SPRITE_SIGN] = {"sprites/sign", 16, 16, 1},
    [SPRITE_SWITCH] = {"sprites/switch", 16, 16, 2 * CHANNEL_LIMIT},
    [SPRITE_DOOR] = {"sprites/door", 16, 16, CHANNEL_LIMIT},
    [SPRITE_LOCK] = {"sprites/lock", 16, 16, CHANNEL_LIMIT},
    [SPRITE_BADGE] = {"sprites/badge", 8, 8, CHANNEL_LIMIT},
    [SPRITE_CRUMBLE] = {"sprites/crumble", 16, 16, 4},
    [SPRITE_PLATFORM] = {"sprites/platform", 16, 16, 4},
    [SPRITE_TRACK] = {"sprites/track", 4, 4, 1},
    [SPRITE_LADDER] = {"sprites/ladder", 16, 16, 1},
    [SPRITE_WIND] = {"sprites/wind", 16, 16, 16},
    [SPRITE_GLOOM] = {"sprites/gloom", 32, 32, 4},
    [SPRITE_GLOOM_EYES] = {"sprites/gloom-eyes", 12, 5, 4},
    [SPRITE_BEETLE] = {"sprites/beetle", 24, 24, 4},
    [SPRITE_BEETLE_FLAT] = {"sprites/beetle-flat", 24, 24, 1},
    [SPRITE_URCHIN] = {"sprites/urchin", 24, 24, 4},
    [SPRITE_MOTH] = {"sprites/moth", 24, 24, 4},
    [SPRITE_SPITTER] = {"sprites/spitter", 24, 24, 6},
    [SPRITE_SHOT] = {"sprites/shot", 8, 8, 4},
    [SPRITE_DUST] = {"sprites/dust", 8, 8, 5},
    [SPRITE_SPARK] = {"sprites/spark", 8, 8, 5},
    [SPRITE_CRUMB] = {"sprites/crumb", 4, 4, 4},
    [SPRITE_RUBBLE] = {"sprites/rubble", 4, 4, 4},
    [SPRITE_SMOKE] = {"sprites/smoke", 16, 16, 5},
    [SPRITE_RING] = {"sprites/ring", 32, 32, 5},
    [SPRITE_LOGO] = {"ui/logo", 200, 56, 1},
    [SPRITE_ICONS] = {"ui/icons", 12, 12, 12},
    [SPRITE_MEDALS] = {"ui/medals", 32, 42, 4},
    [SPRITE_PANEL] = {"ui/panel", 8, 8, 9},
};

static const StripFile FONT_FILE = {"ui/font", 16 * FONT_CELL_WIDTH, 12 * FONT_HEIGHT, 1};
static const StripFile GHOST_FILE = {"sprites/ghost", 32, 2, 1};

constexpr int HALO_SIZE = 48;
constexpr int SHADE_SIZE = 192;
constexpr int LIGHT_BANDS = 6;

static bool load_font(Art *art, Error *error)
{
    Strip sheet;
    if (strips_load(&sheet, &FONT_FILE, 1, art->folder, error)) {
        art->font = font_create(sheet.frames[0]);
        if (!art->font)
            error_out_of_memory(error);
    }
    strips_free(&sheet, 1);
    return art->font != nullptr;
}

static bool load_ghost(Art *art, Error *error)
{
    Strip colours;
    bool loaded = strips_load(&colours, &GHOST_FILE, 1, art->folder, error) &&
                  strips_load(art->ghost, FILES, PLAYER_SPRITE_COUNT, art->folder, error);
    for (int i = 0; loaded && i < PLAYER_SPRITE_COUNT; i++)
        loaded = strip_recolour(&art->ghost[i], colours.frames[0], 1, error);
    strips_free(&colours, 1);
    return loaded;
}

/* Both take the distance from the middle, where the rim is 1. */
static double halo_alpha(double distance)
{
    return (1 - distance) * (1 - distance);
}

static double shade_alpha(double distance)
{
    return distance * distance;
}

/* In bands, as pixel art would draw it. */
static Image *make_disc(int size, Colour colour, double (*alpha)(double distance))
{
    Colour bands[LIGHT_BANDS + 1];
    for (int band = 0; band <= LIGHT_BANDS; band++)
        bands[band] =
            colour_with_alpha(colour, (unsigned)(255 * alpha((double)band / LIGHT_BANDS)));
    Colour *pixels = malloc((size_t)(size * size) * sizeof *pixels);
    if (!pixels)
        return nullptr;
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            const int dx = 2 * x + 1 - size;
            const int dy = 2 * y + 1 - size;
            pixels[y * size + x] =
                bands[int_min((int)(sqrt(dx * dx + dy * dy) * LIGHT_BANDS) / size, LIGHT_BANDS)];
        }
    }
    Image *disc = image_create(pixels, size, size, size);
    free(pixels);
    return disc;
}

static bool load_all(Art *art, const char *assets, Error *error)
{
    art->folder = strdup(assets);
    art->halo = make_disc(HALO_SIZE, COLOUR_WHITE, halo_alpha);
    art->shade = make_disc(SHADE_SIZE, COLOUR_INK, shade_alpha);
    if (!art->folder || !art->halo || !art->shade)
        return error_out_of_memory(error);
    return strips_load(art->strips, FILES, SPRITE_COUNT, assets, error) && load_font(art, error) &&
           load_ghost(art, error);
}

Art *art_load(const char *assets, Error *error)
{
    Art *art = calloc(1, sizeof *art);
    if (art ? load_all(art, assets, error) : error_out_of_memory(error))
        return art;
    art_free(art);
    return nullptr;
}

void art_free(Art *art)
{
    if (!art)
        return;
    strips_free(art->strips, SPRITE_COUNT);
    strips_free(art->ghost, PLAYER_SPRITE_COUNT);
    font_free(art->font);
    image_free(art->halo);
    image_free(art->shade);
    free(art->folder);
    free(art);
}
