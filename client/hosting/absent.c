/* In place of the rest of this folder, in a build that cannot host. */
#include "client/hosting/discovery.h"
#include "client/hosting/hosting.h"

bool hosting_is_possible(void)
{
    return false;
}

NetError hosting_start(Hosting **started, Network *network, const HostingOptions *options)
{
    (void)network;
    (void)options;
    *started = NULL;
    return NET_UNSUPPORTED;
}

void hosting_stop(Hosting *hosting)
{
    (void)hosting;
}

Endpoint hosting_endpoint(const Hosting *hosting)
{
    (void)hosting;
    return (Endpoint){0};
}

const char *hosting_password(const Hosting *hosting)
{
    (void)hosting;
    return "";
}

HostingView hosting_describe(Hosting *hosting, Invite *invite)
{
    (void)hosting;
    (void)invite;
    return (HostingView){.reach = REACH_THIS_COMPUTER};
}

ReplyProblem hosting_take_reply(Hosting *hosting, const char *text, const Invite *invite)
{
    (void)hosting;
    (void)text;
    (void)invite;
    return REPLY_NOT_TAKEN;
}

void hosting_take_typed_replies(Hosting *hosting, const Invite *invite)
{
    (void)hosting;
    (void)invite;
}

Discovery *discovery_open(void)
{
    return NULL;
}

void discovery_close(Discovery *discovery)
{
    (void)discovery;
}

const Listings *discovery_poll(Discovery *discovery)
{
    static const Listings none;
    (void)discovery;
    return &none;
}
