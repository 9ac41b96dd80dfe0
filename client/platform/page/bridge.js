// `Module.page`: what browser.c and browser_network.c ask of the page.

import { createEntry } from "./entry.js";
import { dropText, offerFile, pickFiles, takeDroppedFiles } from "./files.js";
import { createSockets } from "./sockets.js";

const FIELD_LENGTH = 511; // UI_TEXT_SIZE, less its zero

/**
 * Plain http has no `navigator.clipboard`.
 * @param {string} text
 */
function copy(text) {
    const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    document.body.append(area);
    area.select();
    const copied = document.execCommand("copy");
    area.remove();
    return copied;
}

/**
 * SDL would keep from the browser every key that it is given.
 * @param {KeyboardEvent} event
 */
function isBrowserKey(event) {
    if (event.altKey && event.key === "Enter") return false;
    // Undo and redo are the game's, and for those it has to see Ctrl go down.
    if (/^(Control|Meta|Shift|z|y)$/i.test(event.key) && !event.altKey) return false;
    return event.ctrlKey || event.metaKey || event.altKey || /^F(?!3$)\d+$/.test(event.key);
}

/**
 * A hidden tab gets no frames and few timers, but a worker's messages still come, and so the game
 * goes on answering its server.
 * @param {Game} game
 */
function keepTurningWhileHidden(game) {
    /** @type {Worker | undefined} */
    let metronome;
    const follow = () => {
        metronome?.terminate();
        if (document.hidden) {
            metronome = new Worker("metronome.js");
            metronome.onmessage = () => game._browser_turn();
        }
        const sound = game.SDL2?.audioContext;
        if (document.hidden) sound?.suspend();
        else sound?.resume();
    };
    document.addEventListener("visibilitychange", follow);
    if (document.hidden) follow();
}

/**
 * A level's code or text is more than a field can hold, so the game gets it whole as well.
 * @param {Game} game
 * @param {ReturnType<typeof createEntry>} entry
 */
function takePastes(game, entry) {
    const take = (/** @type {string | null | undefined} */ text) => {
        if (text && (!entry.isOpen() || text.length > FIELD_LENGTH || /\n./.test(text)))
            dropText(game, text);
    };
    let wasPaste = false;
    addEventListener("paste", (event) => {
        take(event.clipboardData?.getData("text"));
        wasPaste = true;
        setTimeout(() => (wasPaste = false));
    });
    // A phone's keyboard types what it pastes.
    addEventListener("beforeinput", (event) => wasPaste || take(event.data));
}

/**
 * @param {Game} game
 * @param {ReturnType<typeof createEntry>} entry
 */
function listen(game, entry) {
    for (const type of /** @type {const} */ (["keydown", "keypress"])) {
        const filter = (/** @type {KeyboardEvent} */ event) => {
            if (isBrowserKey(event) || entry.wants(event)) event.stopPropagation();
        };
        addEventListener(type, filter, { capture: true });
    }
    // Sound, the keyboard, the clipboard and full screen start only within a gesture, so the game
    // answers one at once. A turn takes one input, and a quick tap is two.
    for (const type of ["touchend", "mouseup"]) {
        addEventListener(type, (event) => {
            if (event.target !== game.canvas) return;
            game.SDL2?.audioContext?.resume();
            game._browser_turn();
            game._browser_turn();
        });
    }
    takePastes(game, entry);
    game.canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    // A click beside a text field is the game's to judge, and must not take the focus by itself.
    game.canvas.addEventListener("mousedown", (event) => entry.isOpen() && event.preventDefault());
    // Another link to the same page, or a graphics card that has started afresh.
    addEventListener("hashchange", () => location.reload());
    game.canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    game.canvas.addEventListener("webglcontextrestored", () => location.reload());
    takeDroppedFiles(game);
    keepTurningWhileHidden(game);
}

/**
 * @param {Game} game
 * @param {() => void} onFirstFrame
 */
export function connect(game, onFirstFrame) {
    const entry = createEntry(game.canvas, () => game._browser_redraw());
    const folder = () => new URL(".", location.href).href;
    let left = false;
    let begun = false;
    let drawn = false;
    let alarm = 0;

    return {
        begin() {
            begun = true;
            listen(game, entry);
            document.addEventListener(
                "fullscreenchange",
                () => (left = !document.fullscreenElement),
            );
        },
        hasBegun: () => begun,
        /** @param {boolean} drew */
        endTurn(drew) {
            if (drew && !drawn) onFirstFrame();
            drawn ||= drew;
        },
        leftFullScreen() {
            const result = left;
            left = false;
            return result;
        },
        /** @param {boolean} on */
        async setFullScreen(on) {
            if (Boolean(on) === Boolean(document.fullscreenElement)) return;
            try {
                await (on
                    ? document.documentElement.requestFullscreen()
                    : document.exitFullscreen());
            } catch {
                left = true;
            }
        },
        isHandheld: () => matchMedia("(pointer: coarse)").matches,
        copy,
        placeEntry: entry.place,
        tradeText: entry.trade,
        hideEntry: entry.hide,
        offerFile: (/** @type {string} */ path) => offerFile(game, path),
        pickFiles: () => pickFiles(game),
        folder,
        /** @param {string} invite */
        mark(invite) {
            const own = `${folder()}#`;
            const hash = invite.startsWith(own) ? invite.slice(own.length) : invite;
            history.replaceState(null, "", location.pathname + (hash && `#${hash}`));
        },
        goTo: (/** @type {string} */ url) => location.assign(url),
        /** @param {number} milliseconds */
        wakeIn(milliseconds) {
            clearTimeout(alarm);
            alarm = setTimeout(() => game._browser_fire_timers(), Math.ceil(milliseconds));
        },
        sockets: createSockets(game),
    };
}
