// The type of sqlite.js, which Emscripten writes.
declare const factory: (options: object) => Promise<import('./memory.js').Sqlite>;
export default factory;
