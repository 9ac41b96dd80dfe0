// A friend opens a link in a browser, and plays with a native partner.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { DESKTOP, launchBrowser, Player } from "../../support/browser/player.js";
import { linkFor, start, startServer, stopAll } from "../../support/browser/programs.js";

const LEVEL = "light-and-shadow/01"; // which is won by walking right
const browser = await launchBrowser();
after(() => Promise.all([browser.close(), stopAll()]));

function hostBot({ address }) {
    const route = fileURLToPath(new URL("walk.route", import.meta.url));
    return start("darkroom-bot", ["host", "--server", address, "--level", LEVEL, "--route", route]);
}

test("a game that hosts serves the page, and both win on the same tick and checksum", async () => {
    const host = start("darkroom", ["host", "--lan", "--level", LEVEL]);
    const friend = await Player.at(browser, DESKTOP);
    await friend.open(linkFor(await host.printed(/^darkroom:\/\//)));
    assert.equal(await friend.page.evaluate(() => isSecureContext), false);

    const keys = "search --onlyvisible --name Darkroom windowfocus keyup d keydown d";
    const verdict = await friend.walkToWin(() => spawnSync("xdotool", keys.split(" ")));
    assert.match(verdict, /^won tick=\d+ hash=\w+$/);
    assert.equal(await host.printed(/^won /), verdict);
    assert.equal(
        await friend.page.evaluate(() => window.darkroom.SDL2.audioContext.state),
        "running",
    );
    await friend.leave();
    await host.stop();
});

/** Headless tabs are always on show, so this does what a browser does to one that is not. */
function hideTab(milliseconds) {
    const { requestAnimationFrame: nextFrame, setTimeout: later } = window;
    const held = [];
    const tell = (hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    };
    window.requestAnimationFrame = (then) => held.push(then);
    window.setTimeout = () => 0;
    tell(true);
    return new Promise((done) =>
        later(() => {
            const sound = window.darkroom.SDL2.audioContext.state;
            Object.assign(window, { requestAnimationFrame: nextFrame, setTimeout: later });
            tell(false);
            held.forEach((then) => nextFrame(then));
            done(sound);
        }, milliseconds),
    );
}

test("a hidden tab is silent, and goes on answering the server", async () => {
    const server = await startServer();
    const bot = hostBot(server);
    const friend = await Player.at(browser, DESKTOP);
    let sent = 0;
    friend.page.on("websocket", (line) => line.on("framesent", () => sent++));
    await friend.open(linkFor(await bot.printed(/^darkroom:\/\//)));
    await friend.awaitRoom("play.pause");
    await friend.page.keyboard.press("a");

    const sentBefore = sent;
    assert.equal(await friend.page.evaluate(hideTab, 7000), "suspended");
    assert.ok(sent - sentBefore >= 5);
    await friend.press("pause.resume");
    assert.equal(await friend.walkToWin(), await bot.printed(/^won /));
    await friend.leave();
});

const skip = spawnSync("caddy", ["version"]).error && "needs Caddy";
test("a link on https leads through Caddy", { skip }, async () => {
    const page = `https://${process.env.HOST}/`;
    const server = await startServer(["--web-url", page, "--trusted-proxy", process.env.HOST]);
    const shipped = fileURLToPath(new URL("../../../deploy/server/Caddyfile", import.meta.url));
    writeFileSync(
        "Caddyfile",
        `{\nadmin off\nlocal_certs\nskip_install_trust\n}\nimport ${shipped}\n`,
    );
    const caddy = start("caddy", ["run"], {
        DARKROOM_DOMAIN: process.env.HOST,
        DARKROOM_UPSTREAM: server.address,
        XDG_CONFIG_HOME: process.cwd(),
        XDG_DATA_HOME: process.cwd(),
    });
    await caddy.printed(/certificate obtained/);
    const bot = hostBot(server);
    const friend = await Player.at(browser, { ...DESKTOP, ignoreHTTPSErrors: true });
    const line = friend.page.waitForEvent("websocket");
    await friend.open(page + new URL(linkFor(await bot.printed(/^darkroom:\/\//))).hash);
    assert.equal((await line).url(), `wss://${process.env.HOST}/ws`);
    assert.equal(await friend.walkToWin(), await bot.printed(/^won /));
    await friend.leave();
});
