#include "platform/image_file.h"

#include <SDL_image.h>
#include <stdlib.h>

#include "platform/disk.h"
#include "platform/png.h"
#include "platform/png_encode.h"

static bool sdl_failed(const char *path, Error *error)
{
    return error_set(error, "%s: not a picture that can be read (%s)", path, SDL_GetError());
}

static bool size_is_allowed(uint64_t width, uint64_t height, const char *path, Error *error)
{
    return width * height <= IMAGE_MEGAPIXEL_LIMIT * UINT64_C(1'000'000) ||
           error_set(error, "%s: the picture is larger than the limit of %d million pixels", path,
                     IMAGE_MEGAPIXEL_LIMIT);
}

/* A small PNG can unpack to gigabytes, so its declared size is checked before it is decoded. */
static bool png_is_allowed(Bytes *bytes, const char *path, Error *error)
{
    PngSize size;
    return png_vet(bytes, &size, error) ? size_is_allowed(size.width, size.height, path, error)
                                        : error_prefix(error, "%s", path);
}

static SDL_Surface *decode(Bytes bytes, const char *path, Error *error)
{
    if (png_has_signature(bytes) && !png_is_allowed(&bytes, path, error))
        return nullptr;
    SDL_RWops *stream = SDL_RWFromConstMem(bytes.data, (int)bytes.size);
    if (!stream) {
        error_set(error, "%s: the file is empty", path);
        return nullptr;
    }
    SDL_Surface *surface = IMG_LoadTyped_RW(stream, 1, path_extension(path));
    if (!surface)
        sdl_failed(path, error);
    return surface;
}

/* Indexed, 24-bit and colour-keyed pictures all become ARGB here. */
static Image *convert(SDL_Surface *surface, const char *path, Error *error)
{
    if (!size_is_allowed((uint64_t)surface->w, (uint64_t)surface->h, path, error))
        return nullptr;
    SDL_Surface *argb = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0);
    if (!argb) {
        sdl_failed(path, error);
        return nullptr;
    }
    Image *image = image_create(argb->pixels, argb->w, argb->h, argb->pitch / (int)sizeof(Colour));
    SDL_FreeSurface(argb);
    if (!image)
        error_set(error, "%s: out of memory", path);
    return image;
}

Image *image_load(const char *path, Error *error)
{
    Bytes bytes;
    if (!file_read(&bytes, path, IMAGE_FILE_LIMIT_MB, error))
        return nullptr;
    SDL_Surface *surface = decode(bytes, path, error);
    bytes_free(&bytes);
    Image *image = surface ? convert(surface, path, error) : nullptr;
    SDL_FreeSurface(surface);
    return image;
}

/* It is encoded in memory, so that the file is replaced whole or not at all. */
bool frame_save(Frame frame, const char *path, Error *error)
{
    Bytes png = {};
    FILE *file = open_memstream(&png.data, &png.size);
    if (!file)
        return error_out_of_memory(error);
    const bool encoded = png_encode(frame, file);
    const bool saved = fclose(file) == 0 && encoded
                           ? file_replace(path, png.data, png.size, error)
                           : error_set(error, "%s: cannot encode a picture of %dx%d", path,
                                       frame.width, frame.height);
    bytes_free(&png);
    return saved;
}

bool scene_save(Scene *scene, int width, int height, const char *path, Error *error)
{
    const Frame frame = {calloc((size_t)width * (size_t)height, sizeof(Colour)), width, height,
                         width};
    const bool saved = frame.pixels && scene_render(scene, frame) ? frame_save(frame, path, error)
                                                                  : error_out_of_memory(error);
    free(frame.pixels);
    return saved;
}
