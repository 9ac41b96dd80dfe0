// Loads the game behind a cover that shows how far it has got, or why it cannot run.

import { connect } from "./bridge.js";
import { restoreFiles } from "./files.js";

/** @type {Facts} */
const facts = JSON.parse(element("facts").textContent ?? "");
const progress = /** @type {HTMLProgressElement} */ (element("progress"));

/** @param {string} id */
function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** The page's own few words, in the first of the browser's languages that has them. */
function chooseLanguage() {
    for (const wish of navigator.languages) {
        const { language, script } = new Intl.Locale(wish).maximize();
        const found = [`${language}-${script}`, language].find((tag) => tag in facts.words);
        if (found) return found;
    }
    return "en";
}

/** @param {string} key */
function say(key) {
    element("message").textContent = facts.words[document.documentElement.lang][key];
    element("cover").hidden = false;
    progress.hidden = key !== "page.loading";
}

/** The smallest module that has a vector in it. */
function hasVectors() {
    const module = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
    return "WebAssembly" in window && WebAssembly.validate(new Uint8Array(module));
}

/** @param {string} name */
async function fetchWithProgress(name) {
    const counter = new TransformStream({
        transform(chunk, stream) {
            progress.value += chunk.length;
            stream.enqueue(chunk);
        },
    });
    const { ok, status, body } = await fetch(name);
    if (!ok) throw new Error(`${name}: ${status}`);
    // Not every host knows this type, without which the game is not compiled as it comes.
    return new Response(body?.pipeThrough(counter), {
        headers: { "Content-Type": "application/wasm" },
    });
}

/** A graphics card that is only emulated is slower than none. */
function hasGraphicsCard() {
    const gl = document.createElement("canvas").getContext("webgl", {
        failIfMajorPerformanceCaveat: true,
    });
    const info = gl?.getExtension("WEBGL_debug_renderer_info");
    const name = info ? gl?.getParameter(info.UNMASKED_RENDERER_WEBGL) : "";
    return gl !== null && !/swiftshader|llvmpipe/i.test(name);
}

async function load() {
    const accelerated = hasGraphicsCard();
    const [code, font] = await Promise.all([
        WebAssembly.compileStreaming(fetchWithProgress("darkroom.wasm")),
        fetchWithProgress("font.ttf").then((response) => response.arrayBuffer()),
    ]);
    const game = await createDarkroom({
        canvas: element("canvas"),
        // The processor paints the level, and without a graphics card everything else as well.
        densityLimit: accelerated ? 2 : 1.5,
        instantiateWasm(imports, done) {
            WebAssembly.instantiate(code, imports).then(done);
            return {};
        },
        preRun: [
            ({ ENV }) => {
                ENV.SDL_RENDER_DRIVER = accelerated ? "opengles2" : "software";
                ENV.LANG = navigator.language;
                ENV.LANGUAGE = navigator.languages.join(":");
            },
        ],
    });
    game.FS.writeFile("/wqy-microhei.ttc", new Uint8Array(font));
    return game;
}

async function play() {
    say("page.loading");
    const game = await load().catch((error) => {
        say("page.not_loaded");
        console.error(error);
    });
    if (!game) return;
    Object.assign(window, { darkroom: game }); // for client/main/browser_probe.h
    restoreFiles(game);
    addEventListener("error", (event) => {
        if (event.error instanceof WebAssembly.RuntimeError) say("page.failed");
    });
    game.page = connect(game, () => {
        element("cover").hidden = true;
        performance.mark("first frame");
    });
    game.callMain(location.hash ? [game.page.folder() + location.hash] : []);
    if (!game.page.hasBegun()) say("page.failed");
}

/** An installed game takes the same invite or level, and may run where this browser cannot. */
function offerInstalledGame() {
    const [, invite] = location.hash.match(/^#([\w-]+\/[\w-]+)$/) ?? [];
    const [, level] = location.hash.match(/^#(level\/\d+\/\w+)$/) ?? [];
    const port = location.port || (location.protocol === "https:" ? 443 : 80);
    Object.assign(element("installed"), {
        href: `darkroom://${level ?? `${location.hostname}:${port}/${invite}`}`,
        textContent: facts.words[document.documentElement.lang]["page.installed"],
        hidden: !(invite || level) || matchMedia("(pointer: coarse)").matches,
    });
}

element("too-old").remove();
document.documentElement.lang = "Locale" in Intl ? chooseLanguage() : "en";
offerInstalledGame();
progress.max = facts.bytes;
if (hasVectors()) play();
else say("page.too_old");
