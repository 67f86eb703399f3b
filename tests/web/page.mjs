// Drives the built page in Chromium. One process, so that all tests share one browser.
import './query.mjs';
import './steps.mjs';
import './puzzle.mjs';
import './check.mjs';
import './state.mjs';
import './layout.mjs';
