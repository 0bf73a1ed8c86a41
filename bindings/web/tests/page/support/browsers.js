// Starts Chromium, Firefox or WebKit through its WebDriver. BROWSERS=chromium,webkit tries only those.

import { Builder } from "selenium-webdriver";
import chrome from "selenium-webdriver/chrome.js";
import firefox from "selenium-webdriver/firefox.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import remote from "selenium-webdriver/remote/index.js";

/** Makes the room for the page, and not the window, the given size. */
async function fitWindow(driver, { width, height }) {
  const script = "return [outerWidth - innerWidth, outerHeight - innerHeight]";
  const [wider, taller] = await driver.executeScript(script);
  const window = driver.manage().window();
  await window.setRect({ width: width + wider, height: height + taller });
}

const LAUNCHERS = {
  async chromium() {
    const options = new chrome.Options().addArguments("--headless", "--no-sandbox", "--disable-dev-shm-usage");
    const driver = chrome.Driver.createSession(options, new chrome.ServiceBuilder("chromedriver").build());
    const resize = async ({ width, height, isPhone = false, isDark = false }) => {
      const features = [{ name: "prefers-color-scheme", value: isDark ? "dark" : "light" }];
      const metrics = { width, height, deviceScaleFactor: 1, mobile: isPhone };
      await driver.sendDevToolsCommand("Emulation.setDeviceMetricsOverride", metrics);
      await driver.sendDevToolsCommand("Emulation.setTouchEmulationEnabled", { enabled: isPhone });
      await driver.sendDevToolsCommand("Emulation.setEmulatedMedia", { features });
    };
    return { driver, resize, quit: () => driver.quit() };
  },

  async firefox() {
    const options = new firefox.Options().addArguments("--headless").enableBidi();
    const driver = firefox.Driver.createSession(options, new firefox.ServiceBuilder("geckodriver").build());
    // Its window cannot be as narrow as a phone.
    const resize = async ({ width, height }) => {
      const params = { context: await driver.getWindowHandle(), viewport: { width, height } };
      await (await driver.getBidi()).send({ method: "browsingContext.setViewport", params });
    };
    return { driver, resize, quit: () => driver.quit() };
  },

  /** It needs a display, which `xvfb-run` gives, and its toolbar keeps it about 450 pixels wide or more. */
  async webkit() {
    const port = await findFreePort();
    const builder = new remote.DriverService.Builder("WebKitWebDriver").setLoopback(true);
    const service = builder.setPort(port).addArguments(`--port=${port}`).build();
    const session = new Builder().usingServer(await service.start()).withCapabilities({ browserName: "MiniBrowser" });
    const driver = await session.build();
    return { driver, resize: (size) => fitWindow(driver, size), quit: () => driver.quit().then(() => service.kill()) };
  },
};

export const BROWSERS = process.env.BROWSERS?.split(",") ?? Object.keys(LAUNCHERS);

export async function launch(name) {
  return { name, ...(await LAUNCHERS[name]()) };
}
