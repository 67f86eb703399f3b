// Serves the built page by `make serve`.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

async function serve() {
  // The page is built already. A process group of its own lets make's child be ended with it.
  const server = spawn('make', ['--old-file=web', 'serve', 'PORT=0'], {
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  for await (const line of createInterface(server.stdout)) {
    const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(line) ?? [];
    if (!address) continue;
    process.on('exit', () => process.kill(-Number(server.pid)));
    process.on('SIGINT', () => process.exit(1));
    server.stdout.destroy();
    server.unref();
    return address;
  }
  throw new Error('`make serve` printed no address');
}

export const address = await serve();

/** @param {Record<string, string>} state */
export const linkTo = (state) => `${address}#${new URLSearchParams(state)}`;
