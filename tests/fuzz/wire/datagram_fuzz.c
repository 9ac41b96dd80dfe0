/* Everything that reads a stranger's bytes before they are authenticated. */
#include <stdlib.h>

#include "common/net/filter.h"
#include "common/wire/link.h"
#include "common/wire/query.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Decoder *decoder;
    static KeyPair key;
    if (!decoder) {
        decoder = decoder_create();
        key = key_pair_random();
    }
    Bytes bytes = {data, size};
    uint32_t cookie;
    if (filter_inspect(bytes, 0, &cookie) != FILTER_DROP &&
        (size > NET_MTU || query_has_prefix(bytes)))
        abort();

    Query query;
    ServerInfo info;
    query_read(decoder, bytes, &query);
    server_info_read(decoder, bytes, &info);

    uint8_t buffer[LINK_PIECE_SIZE];
    LinkKeys keys = {0};
    handshake_answer(&key, bytes, buffer, &keys);
    Link link;
    link_open(&link, &keys, (Outlet){0});
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        Bytes message;
        LinkResult result = link_receive(&link, channel, bytes, buffer, &message);
        if (result == LINK_MESSAGE || result == LINK_PIECE)
            abort();
    }
    return 0;
}
