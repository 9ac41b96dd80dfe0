// A real <input> over the game's text field, which brings the phone's keyboard, input methods,
// selecting and pasting.

/** With these the player leaves a field, so they stay the game's. */
const LEAVING_KEYS = ["Enter", "Escape", "Tab", "ArrowUp", "ArrowDown"];
const IS_COMPOSING = 229; // Safari ends a composition before it reports the key that did so.

/**
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} onChange
 */
export function createEntry(canvas, onChange) {
    const input = /** @type {HTMLInputElement} */ (document.getElementById("entry"));
    let field = 0;
    /** What the game and the input last both held. @type {string | null} */
    let agreed = null;
    let composing = false;
    input.addEventListener("compositionstart", () => (composing = true));
    input.addEventListener("compositionend", () => (composing = false));
    // A phone has no other way to put its keyboard away.
    input.addEventListener("keyup", (event) => {
        if (event.key === "Enter" && matchMedia("(pointer: coarse)").matches) input.blur();
    });
    input.addEventListener("input", onChange);

    return {
        isOpen: () => !input.hidden,

        /** @param {KeyboardEvent} event */
        wants: (event) =>
            event.target === input &&
            (event.isComposing ||
                event.keyCode === IS_COMPOSING ||
                !LEAVING_KEYS.includes(event.key)),

        /** @param {EntryPlace} place */
        place({ id, x, y, w, h, textSize, prompt, secret }) {
            const scale = canvas.clientWidth / canvas.width;
            Object.assign(input.style, {
                left: `${x * scale}px`,
                top: `${y * scale}px`,
                width: `${w * scale}px`,
                height: `${h * scale}px`,
                // An iPhone zooms in on anything smaller.
                fontSize: `${Math.max(textSize * scale, 16)}px`,
            });
            if (id === field) return;
            field = id;
            agreed = null;
            Object.assign(input, { type: secret ? "password" : "text", placeholder: prompt });
            input.ariaLabel = prompt;
            input.hidden = false;
            input.focus();
        },

        /**
         * Takes the game's text if the game has changed it, and returns the player's if they have.
         * @param {string} text
         */
        trade(text) {
            // The game shortens what is too long, which must wait until it has been composed.
            if (text !== agreed && !(composing && text)) input.value = agreed = text;
            if (input.value === agreed) return null;
            agreed = input.value;
            return agreed;
        },

        hide() {
            field = 0;
            composing = false;
            input.blur();
            input.hidden = true;
        },
    };
}
