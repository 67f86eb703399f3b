// As much of the sqlite3 shell as tests/run.sh needs, on the WebAssembly module.
//
//   node tests/web/shell.mjs build/wasm/module <script.sql
import { readFileSync, writeSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

/** @type {typeof import('../../ext/js/wasm/index.js')} */
const { open, SqlError } = await import(pathToFileURL(resolve(process.argv[2], 'index.js')).href);
const database = await open();
let showsHeaders = false;

/** The shell prints a value as a C string. @param {(string | Uint8Array)[]} values */
function print(...values) {
  const texts = values.map((value) => Buffer.from(value).toString('latin1').split('\0')[0]);
  writeSync(1, `${texts.join('|')}\n`, null, 'latin1');
}

/** @param {string} line */
function runCommand(line) {
  if (line.startsWith('.print')) print(line.slice(7).replace(/^"|"$|\\(.)/g, '$1'));
  else if (line.startsWith('.headers ')) showsHeaders = line.endsWith(' on');
  else if (!line.startsWith('.load ')) throw new Error(`unknown command: ${line}`);
}

/** @param {string} sql */
function runStatements(sql) {
  for (const statement of database.statements(sql)) {
    try {
      let row = statement.stepRaw();
      if (row && showsHeaders) print(...statement.names);
      for (; row; row = statement.stepRaw()) print(...row.map(({ bytes }) => bytes));
    } finally {
      statement.close();
    }
  }
}

let pending = '';
const lines = readFileSync(0, 'utf8').split('\n');
for (const [index, line] of lines.entries()) {
  if (pending === '' && line.startsWith('.')) runCommand(line);
  else if (pending !== '' || !/^\s*(--|$)/.test(line)) pending += `${line}\n`;
  if (index < lines.length - 1 && !database.isComplete(pending)) continue;
  try {
    runStatements(pending);
  } catch (error) {
    if (!(error instanceof SqlError)) throw error;
    print(`Error: ${error.message}`);
  }
  pending = '';
}
database.close();
