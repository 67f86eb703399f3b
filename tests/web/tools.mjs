// Finds the packages and programs that the tests use.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';

/** Unlike `import`, this looks in $NODE_PATH, where web.mk names the tools' folder. */
export const requireTool = createRequire(import.meta.url);

/** @param {string} name */
export function findProgram(name) {
  const path = spawnSync('sh', ['-c', 'command -v "$0"', name], { encoding: 'utf8' }).stdout.trim();
  if (!path) throw new Error(`${name} is not on the PATH. docs/web.md says what the tests need.`);
  return path;
}
