/* The pictures that every level uses. */
#pragma once

#include "gfx/font.h"
#include "level/thing.h"
#include "view/strip.h"

typedef enum {
    SPRITE_PLAYER_IDLE,
    SPRITE_PLAYER_RUN,
    SPRITE_PLAYER_RISE,
    SPRITE_PLAYER_APEX,
    SPRITE_PLAYER_FALL,
    SPRITE_PLAYER_LAND,
    SPRITE_PLAYER_DIE,
    SPRITE_PLAYER_SLIDE,
    SPRITE_PLAYER_CLIMB,
    SPRITE_PLAYER_DIG_UP,
    SPRITE_PLAYER_DIG_SIDE,
    SPRITE_PLAYER_DIG_DOWN,
    SPRITE_PLAYER_LOOK_UP,
    SPRITE_PLAYER_CROUCH,
    SPRITE_PLAYER_CHEER,
    SPRITE_COIN,
    SPRITE_GEM,
    SPRITE_KEY,
    SPRITE_SPIKES,
    SPRITE_SPRING,
    SPRITE_CHECKPOINT_OFF,
    SPRITE_CHECKPOINT_ON,
    SPRITE_BEACON_OFF,
    SPRITE_BEACON_ON,
    SPRITE_SIGN,
    SPRITE_SWITCH,
    SPRITE_DOOR,
    SPRITE_LOCK,
    SPRITE_BADGE,
    SPRITE_CRUMBLE,
    SPRITE_PLATFORM,
    SPRITE_TRACK,
    SPRITE_LADDER,
    SPRITE_WIND,
    SPRITE_GLOOM,
    SPRITE_GLOOM_EYES,
    SPRITE_BEETLE,
    SPRITE_BEETLE_FLAT,
    SPRITE_URCHIN,
    SPRITE_MOTH,
    SPRITE_SPITTER,
    SPRITE_SHOT,
    SPRITE_DUST,
    SPRITE_SPARK,
    SPRITE_CRUMB,
    SPRITE_RUBBLE,
    SPRITE_SMOKE,
    SPRITE_RING,
    SPRITE_LOGO,
    SPRITE_ICONS,
    SPRITE_MEDALS,
    SPRITE_PANEL,
    SPRITE_COUNT
} Sprite;

constexpr int PLAYER_SPRITE_COUNT = SPRITE_PLAYER_CHEER + 1;

/* The frames of SPRITE_ICONS. */
typedef enum {
    ICON_COIN,
    ICON_GEM,
    ICON_NO_GEM,
    ICON_CLOCK,
    ICON_SKULL,
    ICON_BRONZE,
    ICON_SILVER,
    ICON_GOLD,
    ICON_PADLOCK,
    ICON_POINTER,
    ICON_REWIND,
    ICON_TICK
} Icon;

/* The colours of assets/palette.png that code draws with. */
constexpr Colour COLOUR_INK = 0xff120e24;
constexpr Colour COLOUR_NIGHT = 0xff221a3d;
constexpr Colour COLOUR_DUSK = 0xff4d3d7a;
constexpr Colour COLOUR_MAUVE = 0xff9481bd;
constexpr Colour COLOUR_LILAC = 0xffc3b3dc;
constexpr Colour COLOUR_CREAM = 0xfffff6e6;
constexpr Colour COLOUR_CORAL = 0xffdd6f74;
constexpr Colour COLOUR_PEACH = 0xfff7a48b;
constexpr Colour COLOUR_ORANGE = 0xfff2682a;
constexpr Colour COLOUR_AMBER = 0xffffa62e;
constexpr Colour COLOUR_GOLD = 0xffffd75e;
constexpr Colour COLOUR_LEAF = 0xff82c25a;
constexpr Colour COLOUR_BLUE = 0xff386a9a;
constexpr Colour COLOUR_AQUA = 0xff9be3e0;

typedef struct {
    char *folder;
    Strip strips[SPRITE_COUNT];
    Strip ghost[PLAYER_SPRITE_COUNT]; /* The player's, in cold colours. */
    Font *font;
    Image *halo;  /* White, and clearer toward its rim: a light. */
    Image *shade; /* Ink, and clearer toward its middle: the dark round a light. */
} Art;

/* `assets` is the folder. The error names a file that is missing or damaged. */
[[nodiscard]] Art *art_load(const char *assets, Error *error);

/* Accepts nullptr. */
void art_free(Art *art);

static inline const Image *art_frame(const Art *art, Sprite sprite, int frame)
{
    return strip_frame(&art->strips[sprite], frame);
}

/* For keys, locks, switches, doors and badges, whose frames come once in each channel's colour. */
static inline const Image *art_channel_frame(const Art *art, Sprite sprite, int channel, int frame)
{
    const int frames = art->strips[sprite].count / CHANNEL_LIMIT;
    return art_frame(art, sprite, (channel - 1) * frames + floor_mod(frame, frames));
}
