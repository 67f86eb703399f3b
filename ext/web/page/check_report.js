// What the check tells the student: a verdict, how the text was read, and the boards at fault.
import { asSentence, button, counted, grouped, make, picture } from './dom.js';

/**
 * @import { Editor } from './editor.js'
 * @import { Row } from './runner.js'
 */

const NO_BOARD_ADVICE =
  'A board can be a grid such as .Q.., a list of columns such as 1 3 0 2, pairs such as (0, 1), ' +
  'or squares such as b4. A count alone cannot be checked.';
const ENCODING_ADVICE =
  'Some characters are not UTF-8, and show as \ufffd. Save the file as UTF-8.';
const LONGEST_EXCERPT = { lines: 45, characters: 200 };

/**
 * @param {'right' | 'wrong'} mark
 * @param {string} headline
 * @param {string[]} notes
 */
export function verdict(mark, headline, ...notes) {
  const paragraphs = notes.filter(Boolean).map((note) => make('p', {}, note));
  return make(
    'div',
    { className: `card verdict ${mark}` },
    make('h2', {}, headline),
    ...paragraphs,
  );
}

/** @param {string} text */
const encodingAdvice = (text) => (text.includes('\ufffd') ? ENCODING_ADVICE : '');

/**
 * @param {string} text
 * @param {string} note
 */
export const noBoardVerdict = (text, note = '') =>
  verdict('wrong', 'No board was found in this text.', note, encodingAdvice(text), NO_BOARD_ADVICE);

/** @param {Row} totals */
export const countsOf = ({ wrong, doubled, solutions, due }) => ({
  wrong: Number(wrong),
  doubled: Number(doubled),
  missing: Number(due) - Number(solutions),
});

/**
 * @param {{text: string, n: string, isSizeGuessed: boolean, sizeNote: string}} question
 * @param {Row} totals
 * @param {Row[]} notations
 */
export function verdictOn({ text, n, isSizeGuessed, sizeNote }, totals, notations) {
  const { boards, solutions, due } = totals;
  if (boards === '0')
    return due === '0'
      ? verdict('right', `No board was found, and n = ${n} has no solution.`)
      : noBoardVerdict(text, `There should be ${counted(due, 'solution')} for n = ${n}.`);
  const ways = notations.map((row) => `${counted(row.boards, 'board')} as “${row.notation}”`);
  const reading = `Read ${ways.join(', ')}.${isSizeGuessed ? ' The size was taken from the boards.' : ''}`;
  const faults = Object.entries(countsOf(totals)).filter(([, count]) => count > 0);
  if (faults.length === 0) {
    const all = due === '1' ? 'the one solution' : `all ${grouped(due)} solutions`;
    return verdict('right', `Right: ${all} for n = ${n}.`, reading);
  }
  return verdict(
    'wrong',
    `Not right: ${faults.map(([mark, count]) => `${grouped(count)} ${mark}`).join(', ')}.`,
    totals.wrong === '0' ? '' : sizeNote,
    `The text has ${grouped(solutions)} of the ${counted(due, 'solution')} for n = ${n}.`,
    reading,
    encodingAdvice(text),
  );
}

/**
 * A board without one queen in each row has no picture, so its own lines stand in for one.
 * @param {Row} board
 * @param {Editor} editor
 */
function excerpt({ line_number, place_in_line, next_line }, editor) {
  const first = Number(line_number);
  const last = Math.min(Number(next_line || Infinity), first + LONGEST_EXCERPT.lines) - 1;
  const lines = editor.lines(first, Math.max(first, last)).trimEnd().split('\n');
  // The start of a long line would show other boards than this one.
  if (Number(place_in_line) > 1 && lines[0].length > LONGEST_EXCERPT.characters) return '';
  const text = lines.map((line) => line.slice(0, LONGEST_EXCERPT.characters)).join('\n');
  return make('pre', { tabIndex: 0 }, text);
}

/**
 * @param {Row} board
 * @param {Editor} editor
 */
function figure(board, editor) {
  const { line_number, place_in_line, first_line, fault, cols } = board;
  const caption = make('figcaption', {});
  if (line_number)
    caption.append(button(`Line ${line_number}`, () => editor.selectLine(Number(line_number))));
  if (Number(place_in_line) > 1)
    caption.append(make('p', {}, `It is board ${grouped(place_in_line)} of that line.`));
  if (fault) caption.append(make('p', {}, asSentence(fault)));
  if (first_line) caption.append(make('p', {}, `It is also on line ${first_line}.`));
  if (board.picture) caption.append(make('code', {}, cols));
  const drawing = board.picture ? picture(board.picture, '') : excerpt(board, editor);
  return make('figure', {}, drawing, caption);
}

/**
 * The boards with one mark, of which `readMore` gives some more each time.
 * @param {{mark: string, count: number, boards: Row[]}} found
 * @param {Editor} editor
 * @param {(add: (boards: Row[]) => void) => void} readMore
 */
export function gallery({ mark, count, boards }, editor, readMore) {
  const figures = make('div', { className: 'figures' });
  const more = button('', () => readMore(add));
  more.className = 'show-more';
  /** @param {Row[]} added */
  function add(added) {
    figures.append(...added.map((board) => figure(board, editor)));
    const left = count - figures.children.length;
    more.hidden = left === 0;
    more.textContent = `Show more of the other ${grouped(left)}`;
  }
  add(boards);
  const title = make('h2', {}, `${grouped(count)} ${mark}`);
  return make('div', { className: 'card gallery', id: mark }, title, figures, more);
}
