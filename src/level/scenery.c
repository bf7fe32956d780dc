#include "level/scenery.h"

#include <stdlib.h>

void scenery_free(Scenery *scenery)
{
    if (!scenery)
        return;
    for (int i = 0; i < scenery->sheet_count; i++)
        free(scenery->sheets[i].path);
    for (int i = 0; i < scenery->picture_count; i++)
        free(scenery->pictures[i].frames);
    for (int i = 0; i < scenery->layer_count; i++) {
        free(scenery->layers[i].cells);
        free(scenery->layers[i].sprites);
    }
    free(scenery->sheets);
    free(scenery->pictures);
    free(scenery->layers);
    free(scenery);
}
