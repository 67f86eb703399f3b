// Only checked for its types.
import nqueens = require('sqlite-nqueens');
import wasm = require('sqlite-nqueens/wasm');

nqueens.getLoadablePath() satisfies string;
wasm.open().then((db) => db.all('SELECT 1') satisfies object[]);
// @ts-expect-error: a path is no connection
nqueens.load('queens.db');
