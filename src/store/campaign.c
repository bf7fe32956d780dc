#include "store/campaign.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "platform/disk.h"

constexpr int FILE_LIMIT_MB = 1;

/* A world joins the campaign with its first level, so none is ever empty. */
static bool name_world(Campaign *campaign, const char *name, Error *error)
{
    if (campaign->world_count == CAMPAIGN_WORLD_LIMIT)
        return error_set(error, "more than the limit of %d worlds", CAMPAIGN_WORLD_LIMIT);
    return text_copy(campaign->worlds[campaign->world_count].name, CAMPAIGN_TEXT_SIZE, name, error);
}

static bool add_level(Campaign *campaign, const char *key, bool opens_world, Error *error)
{
    if (campaign->level_count == CAMPAIGN_LEVEL_LIMIT)
        return error_set(error, "more than the limit of %d levels", CAMPAIGN_LEVEL_LIMIT);
    if (campaign_find(campaign, key) != NOT_IN_CAMPAIGN)
        return error_set(error, "'%s' is listed twice", key);
    if (opens_world)
        campaign->worlds[campaign->world_count++].first = campaign->level_count;
    CampaignLevel *level = &campaign->levels[campaign->level_count++];
    level->world = campaign->world_count - 1;
    campaign->worlds[level->world].count++;
    return text_copy(level->key, CAMPAIGN_TEXT_SIZE, key, error);
}

static bool read_line(Campaign *campaign, char *line, bool *world_is_new, Error *error)
{
    if (!*line || *line == ';')
        return true;
    char *colon = strchr(line, ':');
    if (!colon) {
        const bool opens_world = *world_is_new;
        *world_is_new = false;
        return add_level(campaign, line, opens_world, error);
    }
    *colon = '\0';
    if (!text_same(text_trim(line), "world"))
        return error_set(error, "expected 'world: NAME' or a level's path");
    *world_is_new = true;
    return name_world(campaign, text_trim(colon + 1), error);
}

bool campaign_parse(Campaign *campaign, Bytes bytes, const char *path, Error *error)
{
    *campaign = (Campaign){};
    Lines lines;
    if (!lines_open(&lines, bytes.data, bytes.size, path, error))
        return false;
    bool world_is_new = true;
    for (char *line; (line = lines_next(&lines));) {
        if (!read_line(campaign, text_trim(line), &world_is_new, error)) {
            *campaign = (Campaign){};
            return error_prefix(error, "%s:%d", path, lines.number);
        }
    }
    if (!path_set(&campaign->file, path, error))
        return false;
    return campaign->level_count > 0 || error_set(error, "%s: it lists no level", path);
}

bool campaign_load(Campaign *campaign, const char *path, Error *error)
{
    *campaign = (Campaign){};
    Bytes bytes;
    const bool loaded = file_read(&bytes, path, FILE_LIMIT_MB, error) &&
                        campaign_parse(campaign, bytes, path, error);
    bytes_free(&bytes);
    return loaded;
}

bool campaign_path(const Campaign *campaign, int level, Path *path, Error *error)
{
    return path_beside(path, campaign->file.text, campaign->levels[level].key, error);
}

int campaign_find(const Campaign *campaign, const char *key)
{
    for (int i = 0; i < campaign->level_count; i++)
        if (!strcmp(campaign->levels[i].key, key))
            return i;
    return NOT_IN_CAMPAIGN;
}

int campaign_find_file(const Campaign *campaign, const char *path)
{
    for (int i = 0; i < campaign->level_count; i++) {
        Path listed;
        Error error;
        if (campaign_path(campaign, i, &listed, &error) && file_is_same(listed.text, path))
            return i;
    }
    return NOT_IN_CAMPAIGN;
}
