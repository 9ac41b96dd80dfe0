#include "client/online/server_names.h"

/* A WebSocket may have come through a proxy, or to a port of its own. */
static Endpoint udp_endpoint(const Whereabouts *whereabouts, const LineServer *server)
{
    Endpoint endpoint = server->name;
    bool ports_differ = whereabouts->page_url[0] || whereabouts->page_port != whereabouts->udp_port;
    if (server->kind == TRANSPORT_WEBSOCKET && whereabouts->udp_port != 0 && ports_differ)
        endpoint.port = (uint16_t)whereabouts->udp_port;
    return endpoint;
}

bool server_names_page(WebAddress *page, const Whereabouts *whereabouts, const LineServer *server,
                       const WebAddress *came_by)
{
    Endpoint host = udp_endpoint(whereabouts, server), public_address;
    bool is_public = endpoint_parse(whereabouts->public_address, host.port, &public_address);
    if (came_by && !is_public && !whereabouts->page_url[0] && whereabouts->page_port != 0) {
        *page = *came_by;
        return true;
    }
    char start[LINK_START_SIZE];
    return whereabouts_link_start(whereabouts, is_public ? &public_address : &host, start) &&
           web_address_parse(start, page);
}

void server_names_add(Invite *invite, const Whereabouts *whereabouts, const LineServer *server)
{
    Endpoint udp = udp_endpoint(whereabouts, server), public_address;
    if (endpoint_parse(whereabouts->public_address, udp.port, &public_address))
        invite_add_endpoint(invite, &public_address);
    invite_add_endpoint(invite, &udp);
    /* For a friend whose network lets nothing else through. */
    WebAddress page;
    if (server_names_page(&page, whereabouts, server, NULL))
        invite_add_endpoint(invite, &page.endpoint);
    invite_add_endpoint(invite, &server->name);
}
