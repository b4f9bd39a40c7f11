// Firefox and Safari's engine, which Playwright can drive only in builds of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFirefox, findWebKit } from "../../scripts/browser.js";
import { freePort } from "../../scripts/free-port.js";

async function openFirefox({ binary, driver }) {
  const browser = await new Builder()
    .forBrowser("firefox")
    .setFirefoxOptions(new firefox.Options().setBinary(binary).addArguments("-headless"))
    .setFirefoxService(new firefox.ServiceBuilder(driver))
    .build();
  return { browser, close: () => browser.quit() };
}

/** It has no headless mode, so it gets a screen of its own. */
async function openWebKit({ binary, driver, screen }) {
  const xvfb = spawn(screen, ["-displayfd", "1", "-screen", "0", "800x1000x24"]);
  const [display] = await once(xvfb.stdout, "data");
  const port = await freePort();
  const env = { ...process.env, DISPLAY: `:${parseInt(display)}` };
  const service = spawn(driver, [`--port=${port}`], { env, stdio: "ignore" });
  const stop = () => [service, xvfb].forEach((child) => child.kill());
  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, 30_000);
    const browser = await new Builder()
      .usingServer(url)
      .withCapabilities({
        browserName: "MiniBrowser",
        "webkitgtk:browserOptions": { binary, args: ["--automation"] },
      })
      .build();
    return { browser, close: () => browser.quit().finally(stop) };
  } catch (error) {
    stop();
    throw error;
  }
}

export const ENGINES = [
  { name: "Firefox", programs: findFirefox(), open: openFirefox },
  { name: "WebKit", programs: findWebKit(), open: openWebKit },
];
