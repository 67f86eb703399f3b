// Shows nqueens(6) twice: as the page finds it, and as a worker does.
import { open } from 'sqlite-nqueens/wasm';
import { sixQueens } from './rows.mjs';

const worker = new Worker(new URL('./worker.mjs', import.meta.url), { type: 'module' });
const fromWorker = new Promise((resolve) => worker.addEventListener('message', resolve));
const db = await open();
document.querySelector('pre').textContent = sixQueens(db) + (await fromWorker).data;
