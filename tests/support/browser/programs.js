// The native programs that a browser plays with, and waiting.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE = Number(process.env.PATIENCE ?? 90) * 1000;

/** Waits until `condition` gives something, and returns that. */
export async function eventually(what, condition) {
    for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(40)) {
        const result = await condition();
        if (result) return result;
    }
    throw new Error(`never came: ${what}`);
}

const running = new Set();

export function stopAll() {
    return Promise.all([...running].map((program) => program.stop()));
}

export function start(program, words, env = {}) {
    const child = spawn(program, words, { env: { ...process.env, ...env } });
    const exited = once(child, "exit");
    const lines = [];
    for (const input of [child.stdout, child.stderr])
        createInterface({ input }).on("line", (line) => lines.push(line));
    const started = {
        lines,
        printed: (pattern) =>
            eventually(`${pattern} from ${program}`, () =>
                lines.find((line) => pattern.test(line)),
            ).catch((error) => Promise.reject(new Error(`${error.message}\n${lines.join("\n")}`))),
        async stop() {
            child.kill();
            await exited;
            running.delete(started);
        },
    };
    running.add(started);
    return started;
}

/** A dedicated server on a free port, as a friend would reach it. */
export async function startServer(flags = [], env = {}) {
    const server = start("darkroom-server", ["--port", "0", ...flags], env);
    const [, port] = (await server.printed(/listening/)).match(/port=(\d+)/);
    return { ...server, address: `${process.env.HOST}:${port}` };
}

/** Where the page has the same port as the game. */
export function linkFor(invite) {
    const [, , address, code, key] = invite.split("/");
    return `http://${address}/#${code}/${key}`;
}
