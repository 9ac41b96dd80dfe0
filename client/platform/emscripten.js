// Changes to Emscripten's own library, made as the game is linked.

// SDL's sound calls it, and says so in a way that this Emscripten does not read.
DEFAULT_LIBRARY_FUNCS_TO_INCLUDE.push("$dynCall");

mergeInto(LibraryManager.library, {
    emscripten_get_device_pixel_ratio: function () {
        return Math.min(devicePixelRatio, Module.densityLimit);
    },
});
