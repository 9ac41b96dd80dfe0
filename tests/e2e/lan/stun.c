/* Tells each asker the address that it asked from (a STUN binding response, RFC 5389). miniupnpd
 * forwards no ports from an address that is kept for examples, unless it has learnt it this way. */
#include <arpa/inet.h>
#include <stdio.h>

enum {
    STUN_PORT = 3478,
    BINDING_RESPONSE = 0x0101,
    MAPPED_ADDRESS = 1,
    FAMILY_IPV4 = 1,
};

/* All in the network's byte order. */
typedef struct {
    uint16_t type, length;
    uint8_t transaction[16];
    struct {
        uint16_t type, length;
        struct {
            uint16_t family, port;
            uint32_t ip;
        } value;
    } attribute;
} Message;

int main(void)
{
    int listener = socket(AF_INET, SOCK_DGRAM, 0);
    struct sockaddr_in own = {.sin_family = AF_INET, .sin_port = htons(STUN_PORT)};
    if (listener < 0 || bind(listener, (struct sockaddr *)&own, sizeof own) != 0) {
        perror("test-stun");
        return 1;
    }
    puts("listening");
    fflush(stdout);

    Message message;
    struct sockaddr_in asker = {0};
    socklen_t size = sizeof asker;
    while (recvfrom(listener, &message, sizeof message, 0, (struct sockaddr *)&asker, &size) >= 0) {
        message.type = htons(BINDING_RESPONSE);
        message.length = htons(sizeof message.attribute);
        message.attribute.type = htons(MAPPED_ADDRESS);
        message.attribute.length = htons(sizeof message.attribute.value);
        message.attribute.value.family = htons(FAMILY_IPV4);
        message.attribute.value.port = asker.sin_port;
        message.attribute.value.ip = asker.sin_addr.s_addr;
        sendto(listener, &message, sizeof message, 0, (struct sockaddr *)&asker, size);
    }
    return 1;
}
