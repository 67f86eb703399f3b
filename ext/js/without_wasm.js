// Takes the place of sqlite-nqueens/wasm where npm has built the package without it.
export async function open() {
  throw new Error(
    'This sqlite-nqueens was built from source without WebAssembly. Install the tarball of a ' +
      'release, or install again with Emscripten on the PATH and SQLITE_SOURCE set.',
  );
}
