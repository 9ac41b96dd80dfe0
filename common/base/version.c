#include "common/base/version.h"

const char *darkroom_version(void)
{
    return DARKROOM_VERSION;
}
