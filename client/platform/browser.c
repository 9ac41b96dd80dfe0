/* platform.h in a browser. What C cannot do is done by `Module.page`: see page/bridge.js. */
#include "client/platform/browser.h"

#include <emscripten.h>

#include "client/platform/platform.h"

enum {
    LONGEST_TEXT = 4096, /* bytes; more than any field holds */
};

// clang-format off
EM_JS(void, js_begin, (void), { Module.page.begin(); })
EM_JS(void, js_end_turn, (bool drew), { Module.page.endTurn(drew); })
EM_JS(bool, js_left_full_screen, (void), { return Module.page.leftFullScreen(); })
EM_JS(void, js_set_full_screen, (bool on), { Module.page.setFullScreen(on); })
EM_JS(bool, js_is_handheld, (void), { return Module.page.isHandheld(); })
EM_JS(bool, js_copy, (const char *text), { return Module.page.copy(UTF8ToString(text)); })
EM_JS(void, js_place_entry, (uint32_t id, int x, int y, int w, int h, int text_size,
                               const char *prompt, bool secret), {
    Module.page.placeEntry({id, x, y, w, h, textSize: text_size, prompt: UTF8ToString(prompt), secret});
})
EM_JS(bool, js_trade_text, (const char *text, char *edited, size_t size), {
    const typed = Module.page.tradeText(UTF8ToString(text));
    stringToUTF8(typed || "", edited, size);
    return typed != null;
})
EM_JS(void, js_hide_entry, (void), { Module.page.hideEntry(); })
EM_JS(void, js_offer_file, (const char *path), { Module.page.offerFile(UTF8ToString(path)); })
EM_JS(void, js_pick_files, (void), { Module.page.pickFiles(); })
EM_JS(void, js_folder, (char *text, size_t size), { stringToUTF8(Module.page.folder(), text, size); })
EM_JS(void, js_mark, (const char *text), { Module.page.mark(UTF8ToString(text)); })
EM_JS(void, js_go_to, (const char *url), { Module.page.goTo(UTF8ToString(url)); })
// clang-format on

static struct {
    TurnTaker *take_turn;
    void *context;
    double drawn_at;
} loop;

EMSCRIPTEN_KEEPALIVE void browser_turn(void)
{
    browser_fire_timers();
    Turn turn = loop.take_turn(loop.context, emscripten_get_now() / 1000);
    /* So that the keys of this turn leave at once. */
    browser_fire_timers();
    js_end_turn(turn.drawn_at != loop.drawn_at);
    loop.drawn_at = turn.drawn_at;
}

EMSCRIPTEN_KEEPALIVE void browser_redraw(void)
{
    SDL_PushEvent(&(SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}});
}

EMSCRIPTEN_KEEPALIVE void browser_drop(bool is_file, const char *text)
{
    char *copy = SDL_strdup(text);
    SDL_Event event = {.drop = {is_file ? SDL_DROPFILE : SDL_DROPTEXT, .file = copy}};
    if (!copy || SDL_PushEvent(&event) != 1)
        SDL_free(copy);
} // NOLINT(clang-analyzer-unix.Malloc): whoever takes the event frees the copy

void platform_run(SDL_Window *window, TurnTaker *take_turn, void *context)
{
    (void)window;
    loop.take_turn = take_turn;
    loop.context = context;
    js_begin();
    emscripten_set_main_loop(browser_turn, 0, true);
}

void platform_set_full_screen(SDL_Window *window, bool full_screen)
{
    (void)window;
    js_set_full_screen(full_screen);
}

bool platform_left_full_screen(void)
{
    return js_left_full_screen();
}

bool platform_is_handheld(void)
{
    return js_is_handheld();
}

bool platform_copy(const char *text)
{
    return js_copy(text);
}

void platform_show_folder(const char *folder)
{
    (void)folder;
}

const char *platform_edit_text(const TextEntry *entry)
{
    static char edited[LONGEST_TEXT];
    const SDL_Rect *box = &entry->box;
    js_place_entry(entry->id, box->x, box->y, box->w, box->h, entry->text_size, entry->prompt,
                   entry->is_secret);
    return js_trade_text(entry->text, edited, sizeof edited) ? edited : NULL;
}

void platform_steer_typing(const SDL_Rect *caret)
{
    if (!caret)
        js_hide_entry();
}

static bool read_address(WebAddress *page)
{
    char text[WEB_ADDRESS_TEXT_SIZE];
    js_folder(text, sizeof text);
    return web_address_parse(text, page);
}

bool browser_page_is_at(const Endpoint *endpoint, WebAddress *page)
{
    return read_address(page) && page->endpoint.port == endpoint->port &&
           SDL_strcmp(page->endpoint.host, endpoint->host) == 0;
}

/* The address bar then holds a link that can be sent on: the room's own if this page came from its
 * server, and otherwise this page's, with the whole invite after it. */
static void mark_room(const Invite *invite)
{
    char text[INVITE_TEXT_SIZE] = "";
    WebAddress own = {0};
    if (invite)
        invite_format(invite, text);
    for (int i = 0; invite && i < invite->endpoint_count; i++)
        if (browser_page_is_at(&invite->endpoints[i], &own))
            invite_format_link(invite, &own, text);
    js_mark(text);
}

static void open_installed(const Invite *invite)
{
    char text[INVITE_TEXT_SIZE];
    invite_format(invite, text);
    js_go_to(text);
}

const BrowserTab *platform_tab(void)
{
    static const BrowserTab tab = {read_address, mark_room, open_installed, js_offer_file,
                                   js_pick_files};
    return &tab;
}
