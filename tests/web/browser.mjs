// Starts Chromium. $CHROMIUM may give its path.
import { findProgram, requireTool } from './tools.mjs';

/** @type {typeof import('playwright-core')} */
const { chromium } = requireTool('playwright-core');

export const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? findProgram('chromium'),
  args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-sync'],
});
