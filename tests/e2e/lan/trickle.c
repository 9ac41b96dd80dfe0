/* A web server that has hung in the worst way: its answer never ends, so no read ever times out. */
#include <arpa/inet.h>
#include <stdio.h>
#include <unistd.h>

enum {
    PORT = 5001,
    MAX_SECONDS = 300,
};

int main(void)
{
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in own = {.sin_family = AF_INET, .sin_port = htons(PORT)};
    if (listener < 0 || bind(listener, (struct sockaddr *)&own, sizeof own) != 0 ||
        listen(listener, 1) != 0) {
        perror("test-trickle");
        return 1;
    }
    puts("listening");
    fflush(stdout);

    int asker = accept(listener, NULL, NULL);
    puts("asked");
    fflush(stdout);
    for (int i = 0; i < MAX_SECONDS && send(asker, "x", 1, MSG_NOSIGNAL) == 1; i++)
        sleep(1);
    return 0;
}
