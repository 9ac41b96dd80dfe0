// A tablet and a phone, by touch alone and with no installed game.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import * as players from "../../support/browser/player.js";
import { startServer, stopAll } from "../../support/browser/programs.js";

const { launchBrowser, Player, LUMEN, UMBRA, RIGHT, PHONE, UPRIGHT_PHONE, TABLET } = players;
const NOTCH = { left: 47, right: 47, top: 0, bottom: 21 };
const browser = await launchBrowser();
after(() => Promise.all([browser.close(), stopAll()]));

async function scan(player) {
    await player.sees("invite.copy_link");
    return player.until("a QR code", async () => {
        await player.page.screenshot({ path: "lobby.png" });
        try {
            return execFileSync("zbarimg", ["-q", "--raw", "--nodbus", "lobby.png"], {
                encoding: "utf8",
            });
        } catch {
            return null;
        }
    });
}

/** As an input method does: spelt out first, and then chosen. */
async function chatInChinese(player, spelling, text) {
    await player.press("talk.field");
    await player.until("the keyboard", () =>
        player.page.evaluate(() => document.activeElement.id === "entry"),
    );
    const caret = { selectionStart: spelling.length, selectionEnd: spelling.length };
    await player.devtools.send("Input.imeSetComposition", { text: spelling, ...caret });
    await player.frames(3);
    await player.devtools.send("Input.insertText", { text });
    await player.page.keyboard.press("Enter");
}

test("they meet by a QR code, chat, win, and come back", async () => {
    const server = await startServer();
    const home = `http://${server.address}/`;
    const tablet = await Player.at(browser, TABLET);
    await tablet.open(home);
    await tablet.press("title.host");
    await tablet.press("host.open");
    const link = (await scan(tablet)).trim();
    assert.equal(link, tablet.page.url());
    assert.ok(link.startsWith(`${home}#`));

    const phone = await Player.at(browser, { ...UPRIGHT_PHONE, locale: "zh-CN" });
    await phone.open(link);
    await phone.awaitRoom("lobby.ready");
    await chatInChinese(phone, "chi le ma", "吃了吗，饺子");
    await tablet.seesText("饺子");

    await phone.page.setViewportSize(PHONE.viewport);
    await phone.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: NOTCH });
    await phone.press("lobby.ready");
    await tablet.press("lobby.ready");
    await phone.seesButton(UMBRA, RIGHT);

    // Only its ticket can get a reloaded page into a room that is full.
    await phone.reload();
    await phone.awaitRoom("play.pause");
    const button = await phone.seesButton(UMBRA, RIGHT);
    const canvas = await phone.page.locator("#canvas").boundingBox();
    assert.deepEqual(canvas, { x: 47, y: 0, width: 844 - 2 * 47, height: 390 - 21 });
    assert.ok(button.w >= 60 && button.h >= 60);

    await phone.hold(button);
    await tablet.hold(await tablet.seesButton(LUMEN, RIGHT));
    assert.equal(await phone.printed(/^won /), await tablet.printed(/^won /));
    await tablet.leave();

    await phone.hold(null);
    await phone.openTab();
    await phone.open(home);
    await phone.press("title.play");
    await phone.until("the second level", async () => (await phone.page.title()).includes("借"));
    await phone.leave();
});
