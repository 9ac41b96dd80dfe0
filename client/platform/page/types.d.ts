// What the build and Emscripten give the page.

interface Facts {
    /** Of the files that the first frame waits for. */
    bytes: number;
    /** By language, then by key. */
    words: Record<string, Record<string, string>>;
}

/** In the canvas's pixels. */
interface EntryPlace {
    id: number;
    x: number;
    y: number;
    w: number;
    h: number;
    textSize: number;
    prompt: string;
    secret: boolean;
}

interface Game {
    canvas: HTMLCanvasElement;
    page: ReturnType<typeof import("./bridge.js").connect>;
    keepFile(path: string): boolean;
    SDL2?: { audioContext?: AudioContext };
    ENV: Record<string, string>;
    HEAPU8: Uint8Array;
    FS: {
        analyzePath(path: string): { exists: boolean };
        mkdirTree(path: string): void;
        readFile(path: string): Uint8Array<ArrayBuffer>;
        writeFile(path: string, bytes: Uint8Array): void;
        unlink(path: string): void;
    };
    callMain(words: string[]): void;
    ccall(name: string, result: null, types: string[], values: unknown[]): void;
    _malloc(size: number): number;
    _free(address: number): void;
    _browser_turn(): void;
    _browser_drop(isFile: boolean, text: number): void;
    _browser_redraw(): void;
    _browser_fire_timers(): void;
    _browser_socket_opened(socket: number): void;
    _browser_socket_received(socket: number, message: number, size: number): void;
    _browser_socket_closed(socket: number): void;
}

declare function createDarkroom(options: {
    canvas: HTMLElement;
    /** The most pixels to a point. */
    densityLimit: number;
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): {};
    preRun: ((game: Game) => void)[];
}): Promise<Game>;

// For ../emscripten.js.
declare const DEFAULT_LIBRARY_FUNCS_TO_INCLUDE: string[];
declare const LibraryManager: { library: object };
declare const Module: { densityLimit: number };
declare function mergeInto(library: object, functions: object): void;
