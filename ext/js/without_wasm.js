// Takes the place of sqlite-nqueens/wasm where npm has built the package without it. It has all of
// that module's exports, or an import of one would fail before the advice is given.
async function refuse() {
  throw new Error(
    'This sqlite-nqueens was built from source without WebAssembly. Install the tarball of a ' +
      'release, or install again with Emscripten on the PATH and SQLITE_SOURCE set.',
  );
}

export { refuse as compile, refuse as open };
export class SqlError extends Error {}
