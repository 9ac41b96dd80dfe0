// WebSockets, each known by the address of the game's own record of it. Nothing is reported of one
// that the game has closed.

/** @param {Game} game */
export function createSockets(game) {
    /** @type {Map<number, WebSocket | {}>} */
    const sockets = new Map();

    /** @param {number} id */
    function opened(id) {
        const socket = sockets.get(id);
        return socket instanceof WebSocket && socket.readyState === WebSocket.OPEN ? socket : null;
    }

    /**
     * @param {number} id
     * @param {WebSocket | {}} socket
     */
    function reportClosed(id, socket) {
        if (sockets.get(id) !== socket) return;
        sockets.delete(id);
        game._browser_socket_closed(id);
    }

    /**
     * @param {number} id
     * @param {Uint8Array} bytes
     */
    function reportMessage(id, bytes) {
        const copy = game._malloc(bytes.length);
        if (!copy) return;
        game.HEAPU8.set(bytes, copy);
        game._browser_socket_received(id, copy, bytes.length);
        game._free(copy);
    }

    return {
        /**
         * @param {number} id
         * @param {string} url
         * @param {string} protocol
         */
        open(id, url, protocol) {
            try {
                const socket = new WebSocket(url, protocol);
                sockets.set(id, socket);
                socket.binaryType = "arraybuffer";
                socket.onopen = () => game._browser_socket_opened(id);
                socket.onclose = () => reportClosed(id, socket);
                socket.onmessage = ({ data }) => {
                    if (data instanceof ArrayBuffer) reportMessage(id, new Uint8Array(data));
                };
            } catch {
                // The browser refuses some addresses outright, such as plain ones on a secure page.
                const refused = {};
                sockets.set(id, refused);
                setTimeout(() => reportClosed(id, refused));
            }
        },
        /**
         * @param {number} id
         * @param {Uint8Array<ArrayBuffer>} bytes
         */
        send: (id, bytes) => opened(id)?.send(bytes),
        backlog: (/** @type {number} */ id) => opened(id)?.bufferedAmount ?? 0,
        /** @param {number} id */
        close(id) {
            const socket = sockets.get(id);
            sockets.delete(id);
            if (socket instanceof WebSocket) socket.close();
        },
    };
}
