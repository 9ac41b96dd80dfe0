// The native programs that a browser plays with, and waiting.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE = 90_000;

/** Waits until `condition` gives something, and returns that. */
export async function eventually(what, condition) {
    for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(40)) {
        const result = await condition();
        if (result) return result;
    }
    throw new Error(`never came: ${what}`);
}

const running = new Set();
process.on("exit", () => running.forEach((child) => child.kill()));

export function start(program, words, env = {}) {
    const child = spawn(program, words, { env: { ...process.env, ...env } });
    const exited = once(child, "exit");
    const lines = [];
    running.add(child);
    for (const input of [child.stdout, child.stderr])
        createInterface({ input }).on("line", (line) => lines.push(line));
    return {
        lines,
        printed: (pattern) =>
            eventually(`${pattern} from ${program}`, () =>
                lines.find((line) => pattern.test(line)),
            ).catch((error) => Promise.reject(new Error(`${error.message}\n${lines.join("\n")}`))),
        async stop() {
            child.kill();
            await exited;
            running.delete(child);
        },
    };
}
