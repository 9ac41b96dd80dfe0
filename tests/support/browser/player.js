// A player at a real Chromium, with a mouse and keys or with fingers alone.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { eventually } from "./programs.js";

export const DESKTOP = { viewport: { width: 800, height: 450 } };
export const PHONE = handheld(844, 390, 3);
export const UPRIGHT_PHONE = handheld(390, 844, 1);
export const TABLET = handheld(960, 600, 1);
export const [LUMEN, UMBRA] = [0, 1];
export const [LEFT, RIGHT, JUMP] = [0, 1, 2];

function handheld(width, height, deviceScaleFactor) {
    return { viewport: { width, height }, deviceScaleFactor, isMobile: true, hasTouch: true };
}

export function launchBrowser(flags = []) {
    return chromium.launch({
        executablePath: execFileSync("sh", ["-c", "command -v chromium"], {
            encoding: "utf8",
        }).trim(),
        args: ["--disable-gpu", "--disable-quic", "--disable-sync", "--no-proxy-server", ...flags],
    });
}

export class Player {
    /** What the game has printed. */
    lines = [];
    errors = [];

    /** Each has storage of its own. */
    static async at(browser, device) {
        const player = new Player();
        player.hasTouch = device.hasTouch;
        player.context = await browser.newContext({ locale: "en-US", ...device });
        player.context.setDefaultTimeout(90_000);
        // Text that the game's own font lacks is drawn by the browser, where it can be read back.
        await player.context.addInitScript(() => {
            const { fillText } = CanvasRenderingContext2D.prototype;
            window.drawnTexts = [];
            CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
                window.drawnTexts.push(text);
                fillText.call(this, text, ...place);
            };
        });
        await player.openTab();
        return player;
    }

    async openTab() {
        await this.page?.close();
        this.page = await this.context.newPage();
        this.devtools = await this.context.newCDPSession(this.page);
        this.page.on("pageerror", (error) => this.errors.push(error.stack));
        this.page.on("console", (message) => {
            (message.type() === "error" ? this.errors : this.lines).push(message.text());
        });
    }

    async open(url) {
        await this.page.goto(url);
        await this.awaitFirstFrame();
    }

    /** Waits until `name` shows. A busy machine can miss the five seconds that a dial has. */
    async awaitRoom(name) {
        await this.until(name, async () => {
            if (await this.find("ok")) await this.reload();
            return this.find(name);
        });
    }

    async reload() {
        await this.page.reload();
        await this.awaitFirstFrame();
    }

    async awaitFirstFrame() {
        await this.until("the first frame", () => this.page.locator("#cover").isHidden());
    }

    /** Any error on the page ends the wait. Set SCREENSHOT to a path to see what was there. */
    until(what, condition) {
        return eventually(what, () => {
            assert.deepEqual(this.errors, []);
            return condition();
        }).catch(async (error) => {
            if (process.env.SCREENSHOT)
                await this.page.screenshot({ path: process.env.SCREENSHOT });
            throw error;
        });
    }

    printed(pattern) {
        return this.until(`a line like ${pattern}`, () =>
            this.lines.find((line) => pattern.test(line)),
        );
    }

    /** In the page's own pixels, or null. */
    probe(name, types, values) {
        return this.page.evaluate(
            (call) => {
                const at = window.darkroom.ccall(call.name, "number", call.types, call.values) / 4;
                const [x, y, w, h] = window.darkroom.HEAPF32.subarray(at, at + 4);
                const { left, top, width, height } = window.darkroom.canvas.getBoundingClientRect();
                return at
                    ? { x: left + x * width, y: top + y * height, w: w * width, h: h * height }
                    : null;
            },
            { name, types, values },
        );
    }

    find(name, index = 0) {
        return this.probe("probe_widget", ["string", "number"], [name, index]);
    }

    sees(name, index = 0) {
        return this.until(name, () => this.find(name, index));
    }

    seesButton(spirit, binding) {
        const find = () =>
            this.probe("probe_touch_button", ["number", "number"], [spirit, binding]);
        return this.until("a button for a thumb", find);
    }

    seesText(text) {
        const has = (wanted) => window.drawnTexts.some((drawn) => drawn.includes(wanted));
        return this.until(text, () => this.page.evaluate(has, text));
    }

    frames(count) {
        return this.page.evaluate(async (left) => {
            while (left-- > 0) await new Promise(requestAnimationFrame);
        }, count);
    }

    touch(type, ...touchPoints) {
        return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    }

    /** Puts a finger down on it, or with nothing lifts the finger. */
    hold(box) {
        return box ? this.touch("touchStart", middleOf(box)) : this.touch("touchEnd");
    }

    /** Drags a list until the widget is in the middle of the screen, as far as that goes. */
    async scrollTo(box) {
        const { x, y } = middleOf(box);
        const middle = this.page.viewportSize().height / 2;
        if (!this.hasTouch) {
            await this.page.mouse.move(x, middle);
            await this.page.mouse.wheel(0, y - middle);
        } else {
            const way = Math.sign(middle - y) * 20;
            await this.touch("touchStart", { x, y: middle });
            for (let step = 1; step <= 6; step++) {
                await this.touch("touchMove", { x, y: middle + way * step });
                await this.frames(1);
            }
            await this.touch("touchEnd");
        }
        await this.frames(3);
    }

    async press(name, index = 0) {
        const { x, y } = await this.until(`${name} within reach`, async () => {
            const box = await this.find(name, index);
            await this.frames(2);
            if (!box || box.y !== (await this.find(name, index))?.y) return null;
            if (box.y >= 0 && box.y + box.h <= this.page.viewportSize().height)
                return middleOf(box);
            return this.scrollTo(box);
        });
        await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
        await this.frames(2);
    }

    /** Wins the first level, where keys that are pressed before the start are lost. */
    async walkToWin(partnerWalks = () => {}) {
        await this.awaitRoom("play.pause");
        return this.until("a win", async () => {
            partnerWalks();
            await this.page.keyboard.up("ArrowRight");
            await this.page.keyboard.down("ArrowRight");
            await sleep(1000);
            return this.lines.find((line) => line.startsWith("won "));
        });
    }

    saved(name) {
        return this.page.evaluate((path) => localStorage.getItem(path) ?? "", `/darkroom/${name}`);
    }

    /** Also fails if any text was ever clipped. */
    async leave() {
        const flaw = await this.page.evaluate(() => window.darkroom?.ccall("probe_flaw", "string"));
        await this.context.close();
        assert.deepEqual(this.errors, []);
        assert.equal(flaw ?? "", "");
    }
}

function middleOf({ x, y, w, h }) {
    return { x: x + w / 2, y: y + h / 2 };
}
