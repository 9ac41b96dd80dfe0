// The game's files are in the page's memory. Each one that it saves is copied to localStorage at
// once, under its path, so nothing is lost when a tab is closed or frozen without warning.

const HOME = "/darkroom/";
const LARGEST_IMPORT = 4 * 1024 * 1024 + 1; // enough for the game to see that a file is too large
const LONGEST_TEXT = 64 * 1024 + 1; // likewise, of a level

/**
 * @param {Game} game
 * @param {string} path
 * @param {Uint8Array} bytes
 */
function write(game, path, bytes) {
    game.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    game.FS.writeFile(path, bytes);
}

/**
 * @param {Game} game
 * @param {string | null} path
 * @param {string | null} text a character for each byte
 */
function restore(game, path, text) {
    if (!path?.startsWith(HOME)) return;
    if (text !== null)
        write(
            game,
            path,
            Uint8Array.from(text, (byte) => byte.charCodeAt(0)),
        );
    else if (game.FS.analyzePath(path).exists) game.FS.unlink(path);
}

/**
 * Brings back the last visit's files, and follows what other tabs save.
 * @param {Game} game
 */
export function restoreFiles(game) {
    game.keepFile = (path) => {
        if (!path.startsWith(HOME)) return true;
        try {
            if (game.FS.analyzePath(path).exists) {
                const characters = Array.from(game.FS.readFile(path), (byte) =>
                    String.fromCharCode(byte),
                );
                localStorage.setItem(path, characters.join(""));
            } else {
                localStorage.removeItem(path);
            }
            return true;
        } catch {
            return false;
        }
    };
    addEventListener("storage", (event) => restore(game, event.key, event.newValue));
    try {
        for (const [path, text] of Object.entries(localStorage)) restore(game, path, text);
    } catch {
        // Storage is turned off. The game says so when it first cannot save.
    }
}

/**
 * @param {Game} game
 * @param {string} path
 */
export function offerFile(game, path) {
    const href = URL.createObjectURL(new Blob([game.FS.readFile(path)]));
    const download = path.slice(path.lastIndexOf("/") + 1);
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {Game} game
 * @param {FileList | null | undefined} files
 */
async function take(game, files) {
    for (const file of Array.from(files ?? [])) {
        const bytes = await file
            .slice(0, LARGEST_IMPORT)
            .arrayBuffer()
            .catch(() => null);
        const path = `/tmp/${file.name}`;
        if (bytes) write(game, path, new Uint8Array(bytes));
        game.ccall("browser_drop", null, ["boolean", "string"], [true, path]);
    }
}

/**
 * Not by ccall, which would put it on the stack.
 * @param {Game} game
 * @param {string} text
 */
export function dropText(game, text) {
    const bytes = new TextEncoder().encode(`${text.slice(0, LONGEST_TEXT)}\0`);
    const address = game._malloc(bytes.length);
    if (!address) return;
    game.HEAPU8.set(bytes, address);
    game._browser_drop(false, address);
    game._free(address);
}

/** @param {Game} game */
export function pickFiles(game) {
    const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
    picker.onchange = () => take(game, picker.files);
    picker.click();
}

/** @param {Game} game */
export function takeDroppedFiles(game) {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
        event.preventDefault();
        const { dataTransfer } = event;
        if (dataTransfer?.files.length) take(game, dataTransfer.files);
        else if (dataTransfer) dropText(game, dataTransfer.getData("text"));
    });
}
