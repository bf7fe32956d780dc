#include "platform/png_encode.h"

#include <SDL_image.h>

#if HAVE_PNG

#include <png.h>

/* SDL2_image always tries each of PNG's filters on each row. That is most of its time, and pixel
 * art gains little by it. */
bool png_encode(Frame frame, FILE *file)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)frame.width,
                       .height = (png_uint_32)frame.height,
                       .format =
                           SDL_BYTEORDER == SDL_LIL_ENDIAN ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB,
                       .flags = PNG_IMAGE_FLAG_FAST};
    return png_image_write_to_stdio(&image, file, false, frame.pixels,
                                    frame.pitch * (int)sizeof(Colour), nullptr);
}

#else

/* SDL2_image ignores failed writes, but the file remembers them. */
static size_t write_to_file(SDL_RWops *stream, const void *data, size_t size, size_t count)
{
    return fwrite(data, size, count, stream->hidden.unknown.data1);
}

bool png_encode(Frame frame, FILE *file)
{
    SDL_RWops stream = {.write = write_to_file, .hidden.unknown.data1 = file};
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        frame.pixels, frame.width, frame.height, 32, frame.pitch * (int)sizeof(Colour),
        SDL_PIXELFORMAT_ARGB8888);
    const bool encoded = surface && IMG_SavePNG_RW(surface, &stream, 0) == 0;
    SDL_FreeSurface(surface);
    return encoded && !ferror(file);
}

#endif
