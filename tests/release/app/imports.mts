// Only checked for its types.
import { DatabaseSync } from 'node:sqlite';
import Better from 'better-sqlite3';
import { getLoadablePath, load } from 'sqlite-nqueens';
import { type Database, open, type Value } from 'sqlite-nqueens/wasm';

load(new Better(':memory:'));
load(new DatabaseSync(':memory:', { allowExtension: true }));
getLoadablePath() satisfies string;
// @ts-expect-error: a path is no connection
load('queens.db');

const db: Database = await open({ shouldStop: () => false });
db.all('SELECT :n AS n', { n: 6n })[0].n satisfies Value;
// @ts-expect-error: SQLite has no dates
db.all('SELECT ?', [new Date()]);
