// Levels that are shared by link, kept, and taken to another browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { DESKTOP, launchBrowser, Player, UPRIGHT_PHONE } from "../../support/browser/player.js";
import { startServer, stopAll } from "../../support/browser/programs.js";

const browser = await launchBrowser();
after(() => Promise.all([browser.close(), stopAll()]));
const home = `http://${(await startServer()).address}/`;
const HALL = "name: Hall\n######\n#.*..#\n#L..l#\n######\n#U..u#\n######\n";

function savedAs(player, name) {
    return player.until(name, () => player.saved(`levels/${name}.level`));
}

async function downloaded(player, name) {
    const [download] = await Promise.all([
        player.page.waitForEvent("download"),
        player.press(name),
    ]);
    return { name: download.suggestedFilename(), buffer: await readFile(await download.path()) };
}

async function pick(player, name, file) {
    const [chooser] = await Promise.all([
        player.page.waitForEvent("filechooser"),
        player.press(name),
    ]);
    await chooser.setFiles({ ...file, mimeType: "text/plain" });
}

test("a link opens a level on a phone, which keeps it and passes it on", async () => {
    const words = ["share", "shadow-play/12", "--page", home];
    const link = execFileSync("darkroom-level", words, { encoding: "utf8" }).trim();
    const phone = await Player.at(browser, UPRIGHT_PHONE);
    await phone.open(link);
    await phone.press("play.pause");
    await phone.press("yours.keep");

    await phone.openTab();
    await phone.open(home);
    await phone.press("yours.title");
    await phone.press("yours.level");
    const file = await downloaded(phone, "yours.download");
    const original = new URL("../../../levels/shadow-play/12.level", import.meta.url);
    assert.deepEqual(file.buffer, await readFile(original));
    await phone.press("yours.share");
    await phone.press("share.copy_link");

    const friend = await Player.at(browser, DESKTOP);
    await friend.open(home);
    await friend.press("yours.title");
    await friend.press("yours.import");
    await friend.sees("arrival.field");
    await friend.page.keyboard.press("Control+V");
    const pasted = await savedAs(friend, file.name.replace(".level", ""));
    assert.equal(pasted, file.buffer.toString("latin1"));
    await friend.leave();
    await phone.leave();
});

test("a picked file is renamed, deleted, brought back and taken to another browser", async () => {
    const player = await Player.at(browser, DESKTOP);
    await player.open(home);
    await player.press("yours.title");
    await player.press("yours.import");
    await pick(player, "arrival.files", { name: "a.level.txt", buffer: Buffer.from(HALL) });
    await player.press("yours.level");
    await player.press("yours.rename");
    await player.page.locator("#entry").fill("Lobby");
    await player.press("ok");
    await player.press("yours.level");
    await player.press("yours.delete");
    assert.equal(await player.saved("levels/Lobby.level"), "");
    await player.press("yours.undo");
    assert.equal(await savedAs(player, "Lobby"), HALL.replace("Hall", "Lobby"));
    assert.equal(await player.saved("levels/Hall.level"), "");

    await player.reload();
    await player.press("title.settings");
    const bundle = await downloaded(player, "export.levels");
    await player.leave();

    const other = await Player.at(browser, DESKTOP);
    await other.open(home);
    await other.press("title.settings");
    await pick(other, "import", bundle);
    assert.equal(await savedAs(other, "Lobby"), HALL.replace("Hall", "Lobby"));
    await other.leave();
});
