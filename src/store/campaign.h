/* The game's own levels in order, as levels/campaign.txt lists them:
 *
 *     ; a comment
 *     world: Dusk meadow
 *     meadow/first-light.lvl
 */
#pragma once

#include "base/file.h"

#define CAMPAIGN_FILE "campaign.txt" /* In the folder of levels. */

constexpr int CAMPAIGN_WORLD_LIMIT = 16;
constexpr int CAMPAIGN_LEVEL_LIMIT = 128;
constexpr int CAMPAIGN_TEXT_SIZE = 128;
constexpr int NOT_IN_CAMPAIGN = -1;

typedef struct {
    char name[CAMPAIGN_TEXT_SIZE];
    int first, count; /* Of its levels; it has at least one. */
} CampaignWorld;

typedef struct {
    char key[CAMPAIGN_TEXT_SIZE]; /* Its path from the list's folder. Progress is kept under it. */
    int world;
} CampaignLevel;

typedef struct {
    Path file;
    CampaignWorld worlds[CAMPAIGN_WORLD_LIMIT];
    CampaignLevel levels[CAMPAIGN_LEVEL_LIMIT];
    int world_count, level_count;
} Campaign;

/* On failure the campaign is empty. */
[[nodiscard]] bool campaign_load(Campaign *campaign, const char *path, Error *error);

/* The same for a file that is already in memory, which it cuts up. */
[[nodiscard]] bool campaign_parse(Campaign *campaign, Bytes bytes, const char *path, Error *error);

[[nodiscard]] bool campaign_path(const Campaign *campaign, int level, Path *path, Error *error);

/* The level with this key, or NOT_IN_CAMPAIGN. */
int campaign_find(const Campaign *campaign, const char *key);

/* The level that is the file at `path`, however that is spelled, or NOT_IN_CAMPAIGN. */
int campaign_find_file(const Campaign *campaign, const char *path);
