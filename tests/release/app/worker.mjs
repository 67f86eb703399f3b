import { open } from 'sqlite-nqueens/wasm';
import { sixQueens } from './rows.mjs';

postMessage(sixQueens(await open()));
