// The large board of the player and of the puzzle. The extension draws it, and a grid of the page's
// own elements lies on its squares.
import { picture } from './dom.js';

export class Stage {
  #element;
  #board;
  #grid;

  /** @param {HTMLElement} element holds the board and then the grid */
  constructor(element) {
    this.#element = element;
    [this.#board, this.#grid] = element.children;
  }

  /**
   * @param {number} n
   * @param {HTMLElement[]} cells
   */
  showGrid(n, cells) {
    this.#element.style.setProperty('--n', String(n));
    this.#grid.replaceChildren(...cells);
  }

  /**
   * @param {string} svg
   * @param {string} alt
   * @param {AbortSignal} signal
   */
  async showBoard(svg, alt, signal) {
    const image = picture(svg, alt);
    await image.decode(); // or the board would flicker
    signal.throwIfAborted();
    this.#board.replaceChildren(image);
  }

  hideBoard() {
    this.#board.replaceChildren();
  }
}
