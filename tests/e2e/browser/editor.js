// The editor in a browser: on a phone by touch alone, and with a mouse and keys.

import { after, test } from "node:test";
import {
    DESKTOP,
    launchBrowser,
    LUMEN,
    PHONE,
    Player,
    RIGHT,
    UMBRA,
} from "../../support/browser/player.js";
import { startServer, stopAll } from "../../support/browser/programs.js";

const [COLUMNS, ROWS, MARGIN] = [24, 14, 6];
const [WALL, ERASER, LAMP, FIXED_LAMP, GATE, LATCH] = [0, 1, 2, 3, 4, 5];
const MOVE = 2;

const browser = await launchBrowser();
after(() => Promise.all([browser.close(), stopAll()]));
const home = `http://${(await startServer()).address}/`;

/** Where a cell is while the whole level shows, with a whole number of pixels to each. */
async function placeOf(player, [column, row]) {
    const { x, y, w, h } = await player.sees("editor.canvas");
    const density = await player.page.evaluate(
        () => window.darkroom.canvas.width / window.darkroom.canvas.clientWidth,
    );
    const fitted = Math.min((w - 2 * MARGIN) / COLUMNS, (h - 2 * MARGIN) / ROWS);
    const cell = Math.floor(fitted * density) / density;
    return {
        x: x + w / 2 + (column + 0.5 - COLUMNS / 2) * cell,
        y: y + h / 2 + (row + 0.5 - ROWS / 2) * cell,
    };
}

async function drag(player, from, to = from) {
    await player.touch("touchStart", await placeOf(player, from));
    await player.frames(2);
    await player.touch("touchMove", await placeOf(player, to));
    await player.frames(2);
    await player.touch("touchEnd");
    await player.frames(2);
}

async function draw(player, piece, from, to) {
    await player.press("editor.piece", piece);
    await drag(player, from, to);
}

function awaitSaved(player, row) {
    const hasRow = async () => (await player.saved("levels/New level.level")).includes(row);
    return player.until(`a saved row ${row}`, hasRow);
}

test("a level is drawn, found to have a shortcut, mended, shared and won", async () => {
    const author = await Player.at(browser, PHONE);
    await author.open(home);
    await author.press("yours.title");
    await author.press("yours.new");
    await draw(author, WALL, [1, 7], [22, 7]);
    await author.press("editor.tool", MOVE);
    await drag(author, [21, 12], [2, 6]);
    await drag(author, [17, 12], [22, 6]);
    await drag(author, [7, 12], [21, 12]);
    await draw(author, LAMP, [6, 12]);
    await draw(author, GATE, [14, 12], [14, 11]);
    await draw(author, LATCH, [10, 6]);
    await draw(author, FIXED_LAMP, [17, 9]);
    await author.press("editor.verdict");
    await author.sees("report.watch", 3);
    await author.press("report.close");

    await draw(author, ERASER, [17, 9]);
    await author.press("editor.verdict");
    await author.sees("report.watch");
    await author.press("report.close");
    await author.press("editor.share");
    await author.press("share.copy_link");
    await author.press("share.close");
    await awaitSaved(author, "#.L...o.......A......l.#");

    const friend = await Player.at(browser, PHONE);
    await friend.open(home);
    await friend.press("title.join");
    await friend.press("join.link_or_code");
    await friend.page.keyboard.press("Control+V");
    await friend.page.keyboard.press("Enter");
    const thumbs = await Promise.all([LUMEN, UMBRA].map((who) => friend.seesButton(who, RIGHT)));
    await friend.touch(
        "touchStart",
        ...thumbs.map(({ x, y, w, h }, id) => ({ x: x + w / 2, y: y + h / 2, id })),
    );
    await friend.sees("win.again");
    await friend.leave();
    await author.leave();
});

test("the right button erases, and undo and redo are not kept by the browser", async () => {
    const author = await Player.at(browser, DESKTOP);
    await author.open(home);
    await author.press("yours.title");
    await author.press("yours.new");
    const { x, y } = await placeOf(author, [4, 9]);
    await author.page.mouse.click(x, y, { button: "right" });
    await awaitSaved(author, "#......................#\n".repeat(11));
    await author.page.keyboard.press("Control+z");
    await awaitSaved(author, "#...*..................#");
    await author.page.keyboard.press("Control+Shift+Z");
    await awaitSaved(author, "#......................#\n".repeat(11));
    await author.leave();
});
