// Empty folders outside the checkout, in which npm installs as it would for a user.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const scratch = mkdtempSync(join(tmpdir(), 'nqueens-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

export const which = (name) =>
  execFileSync('sh', ['-c', 'command -v "$0"', name], { encoding: 'utf8' }).trim();

// A PATH with neither a compiler nor make.
const bare = join(scratch, 'bin');
mkdirSync(bare);
for (const name of ['node', 'npm', 'sh']) symlinkSync(which(name), join(bare, name));

export class Project {
  folder = mkdtempSync(join(scratch, 'project-'));

  constructor(variables = { PATH: bare }) {
    this.env = { ...process.env, ...variables };
    writeFileSync(join(this.folder, 'package.json'), '{}');
  }

  /** Returns the output. A failure's message holds the error output. */
  run(command, ...args) {
    const options = { cwd: this.folder, env: this.env, encoding: 'utf8', timeout: 600_000 };
    try {
      return execFileSync(command, args, { ...options, stdio: 'pipe' });
    } catch (error) {
      throw new Error(`${command} failed:\n${error.stdout}${error.stderr}`);
    }
  }

  /** No package here has a dependency, so this asks no registry. */
  install(...sources) {
    this.run('npm', 'install', '--offline', '--no-audit', '--no-fund', ...sources);
    return this;
  }

  /** @param {'module' | 'commonjs'} type */
  node(script, type = 'module') {
    return this.run('node', `--input-type=${type}`, '--eval', script);
  }
}
