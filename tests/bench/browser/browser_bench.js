// What the page costs a friend: bytes and seconds to the first frame, and CPU for each frame after.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as players from "../../support/browser/player.js";
import { startServer, stopAll } from "../../support/browser/programs.js";

const { launchBrowser, Player, PHONE, LUMEN, UMBRA, LEFT, RIGHT } = players;
const LINE = { offline: false, latency: 20, downloadThroughput: 10e6 / 8, uploadThroughput: -1 };
const FRAMES = 60; // each way
const browser = await launchBrowser(["--enable-unsafe-swiftshader"]);

async function measureLoading(server) {
    const player = await Player.at(browser, PHONE);
    let bytes = 0;
    player.devtools.on("Network.loadingFinished", (load) => (bytes += load.encodedDataLength));
    await player.devtools.send("Network.enable");
    await player.devtools.send("Network.emulateNetworkConditions", LINE);
    await player.open(`http://${server.address}/`);
    const time = await player.page.evaluate(
        () => performance.getEntriesByName("first frame")[0].startTime,
    );
    await player.leave();
    console.log(
        `to the first frame: ${(bytes / 1e6).toFixed(2)} MB (target: at most 1.2), and ` +
            `${(time / 1000).toFixed(2)} s at 10 Mbit/s (target: at most 2)`,
    );
}

/** A graphics card, as far as the page can tell: it is sent everything, and draws nothing. */
function pretendGraphicsCard() {
    const gl = WebGLRenderingContext.prototype;
    const { getParameter } = gl;
    gl.getParameter = function (name) {
        const UNMASKED_RENDERER = 0x9246;
        return name === UNMASKED_RENDERER ? "a card" : getParameter.call(this, name);
    };
    gl.drawArrays = gl.clear = () => {};
    addEventListener("load", () => (document.getElementById("canvas").style.opacity = 0));
}

/** All the CPU time of the page's thread, in milliseconds, as both spirits walk to and fro. */
async function frameCost(server, hasCard) {
    const player = await Player.at(browser, PHONE);
    if (hasCard) await player.context.addInitScript(pretendGraphicsCard);
    await player.open(`http://${server.address}/`);
    await player.press("title.play");
    const walk = async (way) => {
        const buttons = [await player.seesButton(LUMEN, way), await player.seesButton(UMBRA, way)];
        await player.touch(
            "touchStart",
            ...buttons.map(({ x, y, w, h }, id) => ({ x: x + w / 2, y: y + h / 2, id })),
        );
        await player.frames(FRAMES);
        await player.touch("touchEnd");
    };
    const used = async () => {
        const { metrics } = await player.devtools.send("Performance.getMetrics");
        return metrics.find(({ name }) => name === "TaskDuration").value * 1000;
    };
    await walk(RIGHT);
    await player.devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    const ways = [LEFT, RIGHT, LEFT, RIGHT];
    const before = await used();
    for (const way of ways) await walk(way);
    const cost = ((await used()) - before) / (ways.length * FRAMES);
    assert(!player.lines.some((line) => line.startsWith("won ")), "they walked home");
    await player.leave();
    return cost;
}

/** The CPU time of each turn that the game takes meanwhile, in milliseconds, longest first. */
async function turnsDuring(player, action) {
    await browser.startTracing(player.page, { categories: ["devtools.timeline"] });
    await action();
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    return traceEvents
        .filter(({ name, tdur }) => tdur && /^(FireAnimationFrame|EventDispatch)$/.test(name))
        .map(({ tdur }) => tdur / 1000)
        .sort((a, b) => b - a);
}

/** A level is opened from the title, and a large one by its link. */
async function reportLongestFrames(server, hasCard) {
    const home = `http://${server.address}/`;
    const player = await Player.at(browser, PHONE);
    if (hasCard) await player.context.addInitScript(pretendGraphicsCard);
    const { width, height } = PHONE.viewport;
    const longest = async (what, action) => {
        const turns = await turnsDuring(player, () => action().then(() => player.frames(FRAMES)));
        const late = turns.filter((milliseconds) => milliseconds > 1000 / 60).length;
        console.log(`  ${what}: ${turns[0].toFixed(0)} ms, and ${late} of ${FRAMES} are late`);
    };
    console.log(`the longest frame, ${hasCard ? "with a" : "with no"} card (target: at most 100)`);
    await player.open(home);
    await player.frames(FRAMES);
    await longest("as the first level opens", () => player.press("title.play"));

    const words = ["share", "shadow-play/12", "--page", home];
    await player.openTab();
    await player.open(execFileSync("darkroom-level", words, { encoding: "utf8" }).trim());
    await player.frames(FRAMES);
    await longest("as a large one rests", () => player.frames(1));
    await longest("as it is zoomed out", () => player.press("keys.overview"));
    await longest("and in", () => player.press("keys.overview"));
    await longest("as a hint is searched for", () => player.press("play.hint"));
    await longest("as the phone is turned", () =>
        player.page.setViewportSize({ width: height, height: width }),
    );
    await player.leave();
}

try {
    const server = await startServer();
    const scalarServer = await startServer([], { DARKROOM_WEB_ROOT: process.argv[2] });
    await measureLoading(server);
    const cost = await frameCost(server, true);
    const ratio = (await frameCost(scalarServer, true)) / cost;
    console.log(
        `a frame on a phone: ${cost.toFixed(1)} ms of CPU (target: at most 5); ` +
            `with its inner loops not in SIMD, ${ratio.toFixed(2)} times as long`,
    );
    console.log(`with no graphics card: ${(await frameCost(server, false)).toFixed(1)} ms`);
    for (const hasCard of [true, false]) await reportLongestFrames(server, hasCard);
} finally {
    await Promise.all([browser.close(), stopAll()]);
}
