#include "platform/gpu.h"

#include <SDL.h>
#include <SDL_opengl.h>
#include <string.h>

#include "base/numbers.h"
#include "platform/disk.h"

bool gpu_may_exist()
{
    /* The kernel's own drivers, NVIDIA's, and the one that Windows lends to Linux. */
    return strcmp(SDL_GetPlatform(), "Linux") != 0 || file_exists("/dev/dri/renderD128") ||
           file_exists("/dev/nvidiactl") || file_exists("/dev/dxg");
}

bool gpu_is_emulated(SDL_Renderer *renderer)
{
    static const char *const EMULATORS[] = {"llvmpipe",    "softpipe",    "swrast",
                                            "SwiftShader", "GDI Generic", "Software"};
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || !(info.flags & SDL_RENDERER_ACCELERATED))
        return true;
    if (!strstr(info.name, "opengl"))
        return false;

    const union {
        void *address;
        const GLubyte *(APIENTRY *call)(GLenum);
    } get_string = {SDL_GL_GetProcAddress("glGetString")};
    const char *name = get_string.call ? (const char *)get_string.call(GL_RENDERER) : nullptr;
    for (int i = 0; name && i < COUNT_OF(EMULATORS); i++)
        if (strstr(name, EMULATORS[i]))
            return true;
    return false;
}
