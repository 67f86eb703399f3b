// Starts Firefox and WebKitGTK. Playwright drives only its own builds of them, so these go through
// WebDriver. $GECKODRIVER may give that driver's path.
import { findProgram, requireTool } from './tools.mjs';

/** @type {typeof import('selenium-webdriver')} */
const { Builder } = requireTool('selenium-webdriver');
/** @type {typeof import('selenium-webdriver/remote.js')} */
const { DriverService } = requireTool('selenium-webdriver/remote');
/** @type {{findFreePort(): Promise<number>}} */
const { findFreePort } = requireTool('selenium-webdriver/net/portprober');

// geckodriver turns off updates and telemetry. These turn off the rest of Firefox's own traffic.
const QUIET_FIREFOX = {
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'browser.region.network.url': '',
  'browser.safebrowsing.update.enabled': false,
  'dom.push.connection.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
};

export const BROWSERS = {
  Firefox: () =>
    start(process.env.GECKODRIVER ?? findProgram('geckodriver'), {
      browserName: 'firefox',
      'moz:firefoxOptions': { args: ['-headless'], prefs: QUIET_FIREFOX },
    }),
  WebKit: () => start(findProgram('WebKitWebDriver'), { browserName: 'MiniBrowser' }),
};

/**
 * @param {string} program
 * @param {object} capabilities
 */
async function start(program, capabilities) {
  const port = await findFreePort();
  const service = new DriverService(program, {
    port,
    args: [`--port=${port}`],
    loopback: true,
    // Without it, Firefox would ignore the address of its settings server.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
  });
  const server = await service.start();
  const driver = await new Builder().usingServer(server).withCapabilities(capabilities).build();
  return { driver, quit: () => driver.quit().finally(() => service.kill()) };
}
