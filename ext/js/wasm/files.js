// The files that SQL writes with writefile(). They exist in memory alone.

/**
 * @typedef {object} FileSystem The part of Emscripten's that is used here.
 * @property {(path: string) => void} mkdir
 * @property {(path: string) => void} chdir
 * @property {(path: string) => void} unlink
 * @property {(path: string, mode: number) => void} chmod
 * @property {(path: string) => string[]} readdir
 * @property {(path: string) => {mode: number}} lstat
 * @property {(mode: number) => boolean} isDir
 * @property {(mode: number) => boolean} isFile
 * @property {(path: string) => Uint8Array<ArrayBuffer>} readFile
 *
 * @typedef {{name: string, bytes: Uint8Array<ArrayBuffer>}} WrittenFile
 */

const FOLDER = '/files/';
const SYSTEM_FOLDERS = ['/dev', '/proc'];

/** @param {FileSystem} system */
export function enterFolder(system) {
  system.mkdir(FOLDER);
  system.chdir(FOLDER);
}

/**
 * Removes every file under the folder, and yields each under the name that SQL would give it.
 * @param {FileSystem} system
 * @returns {Generator<WrittenFile>}
 */
export function* takeFiles(system, folder = '/') {
  for (const entry of system.readdir(folder)) {
    const path = folder + entry;
    if (entry === '.' || entry === '..' || SYSTEM_FOLDERS.includes(path)) continue;
    const { mode } = system.lstat(path);
    // writefile() can take away the right to read.
    if (system.isDir(mode) || system.isFile(mode)) system.chmod(path, 0o777);
    if (system.isDir(mode)) {
      yield* takeFiles(system, `${path}/`);
      continue;
    }
    const name = path.startsWith(FOLDER) ? path.slice(FOLDER.length) : path;
    if (system.isFile(mode)) yield { name, bytes: system.readFile(path) };
    system.unlink(path);
  }
}
