// The page by itself: on a static host, under a sub-path, and where it cannot run.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after, test } from "node:test";
import { DESKTOP, launchBrowser, Player } from "../../support/browser/player.js";
import { startServer, stopAll } from "../../support/browser/programs.js";

const TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
};
const host = createServer(async (request, response) => {
    const name = request.url.replace(/^\/games\/darkroom\/|\?.*/g, "") || "index.html";
    const body = await readFile(`${process.env.SITE}/${name}`).catch(() => null);
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "text/plain" });
    response.end(body);
}).listen(8000, process.env.HOST);
const home = `http://${process.env.HOST}:8000/games/darkroom/`;

const browser = await launchBrowser();
after(() => Promise.all([browser.close(), stopAll(), host.close()]));

async function exported(player, name) {
    const [download] = await Promise.all([
        player.page.waitForEvent("download"),
        player.press(name),
    ]);
    return [download.suggestedFilename(), await readFile(await download.path(), "utf8")];
}

test("saved files go in and out, and last between visits", async () => {
    const player = await Player.at(browser, DESKTOP);
    await player.open(home);
    await player.press("title.settings");
    await player.press("settings.name.empty");
    await player.page.keyboard.type("Wasd R");
    const [chooser] = await Promise.all([
        player.page.waitForEvent("filechooser"),
        player.press("import"),
    ]);
    const record = "best-ticks light-and-shadow/03: 777";
    const buffer = Buffer.from(`format: 1\n${record}\nend\n`);
    await chooser.setFiles({ name: "progress (1).txt", mimeType: "text/plain", buffer });
    await player.until("the import", async () =>
        (await player.saved("progress.txt")).includes(record),
    );

    await player.reload();
    await player.press("title.settings");
    const [progressName, progress] = await exported(player, "export.progress");
    const [settingsName, settings] = await exported(player, "export.settings");
    assert.deepEqual([progressName, settingsName], ["progress.txt", "settings.txt"]);
    assert.match(progress, new RegExp(`^format: 1\n[^]*${record}\n[^]*end\n$`));
    assert.match(settings, /^name: Wasd R$/m);

    const isLeftAlone = (key) =>
        document.body.dispatchEvent(
            new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }),
        );
    assert.ok(await player.page.evaluate(isLeftAlone, { key: "F5", code: "F5", keyCode: 116 }));
    assert.ok(await player.page.evaluate(isLeftAlone, { key: "l", code: "KeyL", ctrlKey: true }));
    await player.leave();
});

test("pointed at a server, it hosts, copies the link, and takes a pasted one", async () => {
    const server = await startServer();
    const player = await Player.at(browser, DESKTOP);
    await player.open(home);
    await player.press("title.host");
    await player.press("host.address");
    await player.page.locator("#entry").fill(`http://${server.address}/`);
    await player.press("host.open");
    await player.sees("invite.copy_link");
    await player.reload();
    await player.press("invite.copy_link");

    const friend = await Player.at(browser, DESKTOP);
    await friend.open(home);
    await friend.press("title.join");
    await friend.press("join.link_or_code");
    await friend.page.keyboard.press("Control+V");
    assert.ok(
        (await friend.page.locator("#entry").inputValue()).startsWith(`http://${server.address}/#`),
    );
    await friend.page.keyboard.press("Enter");
    await player.sees("lobby.remove");

    // It makes way for the installed game, and comes back when there is none.
    // The browser's own question about that cannot be answered from here.
    await friend.page.evaluate(() => (window.darkroom.page.goTo = (url) => console.log(url)));
    await friend.press("page.installed");
    await friend.printed(new RegExp(`^darkroom://${server.address}/[\\w-]{11}/\\w{32}`));
    await player.sees("invite.copy_link");
    await friend.press("handover.stay");
    await player.sees("lobby.remove");
    await friend.leave();
    await player.leave();
});

test("a browser that cannot run the game is told so, and so is a failed download", async () => {
    const player = await Player.at(browser, { ...DESKTOP, locale: "zh-TW" });
    await player.page.route("**/darkroom.wasm", (route) => route.abort());
    await player.page.goto(home);
    await player.page.getByText("遊戲未能載入").waitFor();
    await player.context.addInitScript(() => delete window.WebAssembly);
    await player.page.goto(`${home}?again#ABC-DEF-GHJ/key`);
    await player.page.getByText("無法執行 Darkroom").waitFor();
    const offered = await player.page.getByRole("link").getAttribute("href");
    assert.equal(offered, `darkroom://${process.env.HOST}:8000/ABC-DEF-GHJ/key`);
    await player.context.close();
});
