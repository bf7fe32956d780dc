#include "cli/subject.h"

#include "store/campaign.h"

static bool find_first_level(Path *path, const DataFolders *folders, Error *error)
{
    Campaign campaign;
    Path list;
    return path_join(&list, folders->levels.text, CAMPAIGN_FILE, error) &&
           campaign_load(&campaign, list.text, error) && campaign_path(&campaign, 0, path, error);
}

static bool load_level(Subject *subject, const Options *options, const DataFolders *folders,
                       Error *error)
{
    LevelSource *source = &subject->source;
    char *const *clues = subject->replay.clues;
    source->options = (LoadOptions){options->load.part ? options->load.part : clues[CLUE_PART],
                                    options->load.roles ? options->load.roles : clues[CLUE_ROLES]};
    const bool found = options->level_count > 0 ? path_set(&source->path, options->levels[0], error)
                                                : find_first_level(&source->path, folders, error);
    return found && level_load(&subject->level, source->path.text, source->options, error);
}

bool subject_load(Subject *subject, const Options *options, const DataFolders *folders,
                  Error *error)
{
    *subject = (Subject){.rules = STANDARD_RULES};
    if (!options->replay) {
        subject->input = options->scripted ? &options->script : nullptr;
        return load_level(subject, options, folders, error);
    }
    Replay *replay = &subject->replay;
    if (!replay_load(replay, options->replay, error))
        return false;
    subject->input = &replay->script;
    subject->rules = replay->rules;
    if (options->level_count == 0)
        return replay_load_level(replay, options->replay, folders->levels.text, &subject->level,
                                 &subject->source, error);
    return load_level(subject, options, folders, error) &&
           (replay_check_level(replay, &subject->level, error) ||
            error_prefix(error, "%s: %s", options->replay, options->levels[0]));
}

void subject_free(Subject *subject)
{
    level_free(&subject->level);
    replay_free(&subject->replay);
}
