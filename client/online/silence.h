/* Why a server did not answer, where that can be told. */
#pragma once

#include "client/online/ending.h"
#include "common/net/interfaces.h"
#include "common/wire/invite.h"

/* From the invite's addresses and this machine's own. */
Silence silence_explain(const Invite *invite, const Interfaces *own);
