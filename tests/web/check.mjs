// The check of a student's output.
import assert from 'node:assert/strict';
import { asGrids, rowsOf, solutions } from './solutions.mjs';
import { drawn, EDITOR, enter, holds, press, shows, visit } from './visit.mjs';
import { eventually } from './waiting.mjs';

/** @import { Page } from 'playwright-core' */

const VERDICT = '.verdict h2';
const view = { view: 'check' };

/** @type {(page: Page, name: string, buffer: Buffer) => Promise<void>} */
const open = (page, name, buffer) =>
  page.setInputFiles('#check-file', { name, mimeType: 'text/plain', buffer });

visit('a right answer is right in any notation', view, async (page) => {
  await enter(page, asGrids(solutions(8)));
  await shows(page, VERDICT, ['Right: all 92 solutions for n = 8.']);
  await shows(page, '.verdict p', /^Read 92 boards as “grid/);
  await enter(page, JSON.stringify(solutions(5).map(rowsOf)).replaceAll('"', "'"));
  await shows(page, VERDICT, ['Right: all 10 solutions for n = 5.']);
  await enter(
    page,
    solutions(4)
      .map((cols) => `[${cols}]\n${asGrids([cols])}`)
      .join(''),
  );
  await shows(page, VERDICT, ['Right: all 2 solutions for n = 4.']);
  assert.equal(await page.locator('.gallery').count(), 0);
});

visit('wrong, doubled and missing boards are drawn', view, async (page) => {
  await press(page, 'Try an example');
  await shows(page, VERDICT, ['Not right: 1 wrong, 1 doubled, 2 missing.']);
  await shows(page, '#wrong figcaption', /^Line 4The queens at .* attack each other/);
  assert.ok((await drawn(page, '#wrong img', 'attack')) > 0);
  await shows(page, '#doubled figcaption', ['Line 3It is also on line 2.[2,5,1,4,0,3]']);
  await shows(page, '#missing code', ['[3,0,4,1,5,2]', '[4,2,0,5,3,1]']);
  assert.equal(await drawn(page, '#missing img', 'queen'), 6);
  await press(page, 'Line 4');
  await eventually(() => page.evaluate(() => `${getSelection()}`), 'Solution 4: 5 3 1 6 2 4');
  await page.keyboard.type('5 3 1 6 4 2');
  await shows(page, VERDICT, ['Not right: 1 doubled, 1 missing.']);
});

visit('a board that cannot be drawn is quoted, and a size can be given', view, async (page) => {
  await enter(page, '.Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ..Q\n....\n.Q..\n');
  await shows(page, '#wrong :is(pre, button:visible)', ['..Q.\nQ..Q\n....\n.Q..', 'Line 6']);
  await page.fill('#check-n', '5');
  await shows(page, VERDICT, ['Not right: 2 wrong, 10 missing.']);
  await shows(page, '#wrong p', /size 4, but n is 5/);
});

visit('boards that are all broken come with a reason', view, async (page) => {
  await enter(page, JSON.stringify(Array(2).fill(Array(4).fill('....'))));
  await shows(page, '.verdict', /^The boards are broken\.For example, row 0 is empty\./);
});

const tooLarge = { ...view, text: '[1,3,0,2]', n: '20' };
visit('a size that the boards lack is named, without a wait', tooLarge, async (page) => {
  await shows(page, '#report .notice', ['The boards seem to have size 4, but n is 20.']);
  await page.fill('#check-n', '5');
  await shows(page, '#report .verdict', /^Not right: 1 wrong, 10 missing.*size 4, but n is 5/);
});

visit('a board on a line of many is named, and no other is quoted', view, async (page) => {
  const boards = solutions(8).map(rowsOf);
  boards[50][2] = 'QQ......';
  await enter(page, JSON.stringify(boards));
  await shows(page, '#wrong figure', /^Line 1It is board 51 of that line\.The queens at/);
});

visit('a long list comes in parts', { ...view, text: '[0,4,7,5,2,6,1,3]' }, async (page) => {
  const missing = solutions(8)
    .slice(1)
    .map((cols) => `[${cols}]`);
  await shows(page, '#missing code', missing.slice(0, 12));
  await press(page, 'Show more of the other 79');
  await shows(page, '#missing code', missing.slice(0, 24));
});

visit('it says so when there is no board', view, async (page) => {
  await enter(page, 'Found 92 solutions.');
  await shows(page, VERDICT, ['No board was found in this text.']);
  await page.fill('#check-n', '8');
  await shows(page, '.verdict', /^No board was found.*should be 92 solutions/);
  await page.fill('#check-n', '3');
  await shows(page, VERDICT, ['No board was found, and n = 3 has no solution.']);
});

visit('a file is read as it was saved', view, async (page) => {
  await enter(page, 'typed');
  /** @param {number} n */
  const fromWindows = (n) => `\ufeff${asGrids(solutions(n)).replaceAll('\n', '\r\n')}`;
  await open(page, 'utf16.txt', Buffer.from(fromWindows(6), 'utf16le'));
  await shows(page, VERDICT, ['Right: all 4 solutions for n = 6.']);
  await page.goBack();
  await holds(page, 'typed');

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'dropped.txt'));
    return transfer;
  }, fromWindows(5));
  await page.dispatchEvent('#output .cm-content', 'drop', { dataTransfer });
  await shows(page, VERDICT, ['Right: all 10 solutions for n = 5.']);

  await open(page, 'empty.txt', Buffer.alloc(0));
  await shows(page, '#file-fault', ['empty.txt was not opened. It is empty.']);
  await open(page, 'latin1.txt', Buffer.from('Lösungen: keine', 'latin1'));
  await shows(page, '.verdict', /Save the file as UTF-8/);
});

visit('Back returns from a paste to a text of the same length', view, async (page) => {
  for (const board of ['[1,3,0,2]', '[2,0,3,1]']) await enter(page, board);
  await page.goBack();
  await holds(page, '[1,3,0,2]');
});

visit('Ctrl+Enter, which runs a query, leaves the text as it is', view, async (page) => {
  const grids = asGrids(solutions(4));
  await open(page, 'four.txt', Buffer.from(grids));
  await holds(page, grids);
  for (const focused of ['#check-sql', EDITOR]) {
    await page.press(focused, 'ControlOrMeta+Enter');
    await holds(page, grids);
  }
});

const text = "It's $& <img src=x onerror=alert(1)>'); SELECT nope; --\n[1,3,0,2]";
visit(
  'the text is bound, and its query opens in the query box',
  { ...view, text },
  async (page) => {
    await shows(page, VERDICT, ['Not right: 1 missing.']);
    await shows(page, '#check-sql', /nqueens_read\(:text, 4\)/);
    await page.click('#check-edit');
    await shows(page, '.result:first-child td', ['1', '0', '0', '1', '2']);
  },
);

visit('the output for twelve queens is checked off the page', view, async (page) => {
  const boards = solutions(12);
  await open(page, 'twelve.txt', Buffer.from(asGrids([...boards.slice(1), boards[1]])));
  await shows(page, VERDICT, ['Not right: 1 doubled, 1 missing.']);
  await shows(page, '#missing code', [`[${boards[0]}]`]);
  await shows(page, '#doubled button:visible', [`Line ${13 * 14_199 + 1}`]);
  // What would freeze the page is an element for each line or board.
  assert.ok((await page.locator('#check *').count()) < 1000);
});
