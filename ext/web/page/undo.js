// Undo and redo over the states of a view.

/** @import { State } from './link.js' */

export class Undo {
  /** @type {State[]} */
  #past = [];
  /** @type {State[]} */
  #future = [];
  #isTravelling = false;
  #view;
  #buttons;

  /**
   * @param {import('./view.js').View} view
   * @param {HTMLButtonElement} undo
   * @param {HTMLButtonElement} redo
   */
  constructor(view, undo, redo) {
    this.#view = view;
    this.#buttons = { undo, redo };
    undo.onclick = () => this.undo();
    redo.onclick = () => this.redo();
    this.#showButtons();
  }

  /** Call it with each state that the view leaves. @param {State} before */
  remember(before) {
    if (this.#isTravelling) return;
    this.#past.push(before);
    this.#future = [];
    this.#showButtons();
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /**
   * @param {State[]} from
   * @param {State[]} to
   */
  #travel(from, to) {
    const state = from.pop();
    if (!state) return;
    to.push(this.#view.state);
    this.#isTravelling = true;
    this.#view.change(state);
    this.#isTravelling = false;
    this.#showButtons();
  }

  // A button that is really disabled would lose the keyboard's focus.
  #showButtons() {
    this.#buttons.undo.ariaDisabled = String(this.#past.length === 0);
    this.#buttons.redo.ariaDisabled = String(this.#future.length === 0);
  }
}
