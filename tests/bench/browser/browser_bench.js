// What the page costs a friend: bytes and seconds to the first frame, and CPU for each frame after.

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
    const ways = [RIGHT, LEFT, RIGHT, LEFT];
    const before = await used();
    for (const way of ways) await walk(way);
    const cost = ((await used()) - before) / (ways.length * FRAMES);
    await player.leave();
    return cost;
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
} finally {
    await Promise.all([browser.close(), stopAll()]);
}
