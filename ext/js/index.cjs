// Finds the library for this platform, and loads it into a connection.
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');

/** @type {Record<string, string | undefined>} */
const SUFFIXES = { darwin: 'dylib', win32: 'dll' };

// A system may have both C libraries, so this asks which one the process runs on.
function runsOnMusl() {
  try {
    return /ld-musl-|musl\/libc\.so/.test(readFileSync('/proc/self/maps', 'utf8'));
  } catch {
    return existsSync('/etc/alpine-release');
  }
}

function platformName() {
  const name = `${process.platform}-${process.arch}`;
  return process.platform === 'linux' ? `${name}-${runsOnMusl() ? 'musl' : 'gnu'}` : name;
}

/** @type {typeof import('./types.d.cts').getLoadablePath} */
function getLoadablePath() {
  const file = `nqueens.${SUFFIXES[process.platform] ?? 'so'}`;
  const builtFromSource = join(__dirname, file);
  if (existsSync(builtFromSource)) return builtFromSource;

  const platform = platformName();
  const name = `sqlite-nqueens-${platform}`;
  try {
    return require.resolve(`${name}/${file}`);
  } catch (cause) {
    /** @type {{version: string, peerDependencies?: object}} A release lists its platforms. */
    const manifest = require('sqlite-nqueens/package.json');
    const { version, peerDependencies = {} } = manifest;
    const remedy =
      name in peerDependencies
        ? `Install ${name}-${version}.tgz beside it`
        : "Install it from the repository's git URL on that platform, which builds one";
    throw new Error(
      `sqlite-nqueens has no library for ${platform}. ${remedy}, or use sqlite-nqueens/wasm.`,
      { cause },
    );
  }
}

/** @type {typeof import('./types.d.cts').load} */
function load(db) {
  if (typeof db?.loadExtension !== 'function')
    throw new TypeError(
      'load() needs a connection that has loadExtension(), as those of better-sqlite3 and ' +
        'node:sqlite do. A database of sqlite-nqueens/wasm has the extension already.',
    );
  try {
    db.loadExtension(getLoadablePath());
  } catch (cause) {
    if (!/extension loading is not allowed/.test(String(cause))) throw cause;
    throw new Error('Open the database with { allowExtension: true } to load sqlite-nqueens.', {
      cause,
    });
  }
}

module.exports = { getLoadablePath, load };
