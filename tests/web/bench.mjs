// A count in the page's worker in Chromium, against the native library on one thread in the shell.
// Run it by `make bench-web`. BENCH_CLOCK=cpu counts CPU time, for tuning on a busy machine.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { browser } from './browser.mjs';
import { linkTo } from './server.mjs';

const [ROUNDS, COUNTS_IN_A_ROUND, TARGET] = [9, 20, 3];
const SQL = `SELECT sum(nqueens_count(16 + 0 * value)) FROM generate_series(1, ${COUNTS_IN_A_ROUND});`;
const ANSWER = String(14_772_512 * COUNTS_IN_A_ROUND);
const countsCpuTime = process.env.BENCH_CLOCK === 'cpu';

const page = await browser.newPage();
const session = await browser.newBrowserCDPSession();
let runs = 0;

/** @param {string} kernel */
const setup = (kernel) =>
  `SELECT nqueens_config('kernel', '${kernel}'), nqueens_config('threads', 1);`;

async function cpuSeconds() {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const renderers = processInfo.filter(({ type }) => type === 'renderer');
  return renderers.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** @param {string} kernel */
async function timeInBrowser(kernel) {
  const start = await cpuSeconds();
  const run = `run ${++runs}`;
  await page.goto(linkTo({ sql: `SELECT '${run}'; ${setup(kernel)} ${SQL}` }));
  await page.getByRole('cell', { name: run }).waitFor();
  const ran = await page.getByText(/^Ran in/).innerText({ timeout: 0 });
  const cpuTime = (await cpuSeconds()) - start;
  assert.equal(await page.locator('#results td').last().innerText(), ANSWER);
  return countsCpuTime ? cpuTime : Number(ran.split(' ')[2]);
}

/** @param {string} sql */
function inShell(sql) {
  const input = `.load ${process.env.LIBRARY}\n${sql}`;
  return spawnSync(process.env.SQLITE3 ?? 'sqlite3', { input, encoding: 'utf8' }).stdout.split(
    '\n',
  );
}

/** @param {string} kernel */
function timeInShell(kernel) {
  const [, answer, timer] = inShell(`${setup(kernel)}\n.timer on\n${SQL}`);
  assert.equal(answer, ANSWER);
  const [real, user, system] = (timer.match(/[\d.]+/g) ?? []).map(Number);
  return countsCpuTime ? user + system : real;
}

// WebAssembly's vectors are a quarter as wide as those of AVX-512, and half as wide as AVX2's.
const [best] = inShell("SELECT nqueens_config('kernel');");
const contenders = [
  { where: 'Chromium', kernel: 'wasm', time: timeInBrowser },
  { where: 'Chromium', kernel: 'portable', time: timeInBrowser },
  { where: 'native', kernel: best, time: timeInShell },
  ...(best === 'avx512' ? [{ where: 'native', kernel: 'avx2', time: timeInShell }] : []),
].map((contender) => ({ ...contender, times: /** @type {number[]} */ ([]) }));

for (let round = 0; round < ROUNDS; round++)
  for (const { kernel, time, times } of contenders)
    times.push((await time(kernel)) / COUNTS_IN_A_ROUND);
await browser.close();

const medians = contenders.map(({ times }) => times.sort((a, b) => a - b)[ROUNDS >> 1]);
console.log(`nqueens_count(16) (median and best of ${ROUNDS}; how many times as long wasm takes)`);
for (const [index, { where, kernel, times }] of contenders.entries())
  console.log(
    `  ${`${where}, ${kernel} kernel`.padEnd(30)} ${medians[index].toFixed(4)} s ` +
      `${times[0].toFixed(4)} s ${(medians[0] / medians[index]).toFixed(2)} x`,
  );
const isMet = medians[0] / medians[2] <= TARGET;
console.log(`  target ${TARGET} against ${best}: ${isMet ? 'met' : 'MISSED'}`);
process.exitCode = isMet ? 0 : 1;
