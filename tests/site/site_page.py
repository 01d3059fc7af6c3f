"""A page of the site in Chromium, as its reader sees it."""

import base64
import os
import time
from pathlib import Path

# The lowest contrast ratio of any visible text against what is behind it, as WCAG defines it.
CONTRAST = """
const light = (colour) => {
  const [r, g, b] = colour.match(/[\\d.]+/g).map((x) => x / 255)
    .map((x) => (x <= 0.04045 ? x / 12.92 : ((x + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
};
const behind = (element) => {
  const colour = getComputedStyle(element).backgroundColor;
  return colour.endsWith(", 0)") ? behind(element.parentElement) : colour;
};
return Math.min(...[...document.querySelectorAll("main *")].filter((x) => x.checkVisibility())
  .map((x) => light(getComputedStyle(x).color) / light(behind(x))).map((x) => Math.max(x, 1 / x)));
"""
ON_SCREEN = """
return [...document.querySelectorAll(arguments[0])].filter((each) => {
  const box = each.getClientRects()[0];
  return box && each.contains(document.elementFromPoint(box.x + box.width / 2, box.y + 6));
}).map((each) => each.innerText);
"""


class Page:
    def __init__(self, driver, file):
        self.driver, self.address = driver, file.as_uri()

    def open(self, anchor="", *, width=1400, scheme="light", vision="none", scripts=True):
        send = self.driver.execute_cdp_cmd
        screen = {"width": width, "height": 900, "deviceScaleFactor": 1, "mobile": width < 600}
        send("Emulation.setDeviceMetricsOverride", screen)
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        send("Emulation.setEmulatedMedia", {"features": features})
        send("Emulation.setEmulatedVisionDeficiency", {"type": vision})
        send("Emulation.setScriptExecutionDisabled", {"value": not scripts})
        self.driver.get("about:blank")
        for log in ("browser", "performance"):
            self.driver.get_log(log)
        self.driver.get(self.address + anchor)

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def shown(self, selector):
        visible = "[...document.querySelectorAll(arguments[0])].filter((x) => x.checkVisibility())"
        return [each.text for each in self.ask(visible, selector)]

    def ask(self, expression, *arguments):
        return self.driver.execute_script(f"return {expression}", *arguments)

    def press(self, *keys):
        """Type into whatever has the focus."""
        from selenium.webdriver import ActionChains

        ActionChains(self.driver, duration=0).send_keys(*keys).perform()

    def wait_for(self, expression):
        self.wait_until(lambda: self.ask(expression), expression)

    def wait_until(self, is_so, what):
        deadline = time.monotonic() + 20
        while not is_so():
            assert time.monotonic() < deadline, what
            time.sleep(0.02)

    def on_screen(self, selector):
        """The text of the elements that are within the window, and behind no other."""
        return self.driver.execute_script(ON_SCREEN, selector)

    def screenshot(self, name, **options):
        """Keep one, if SITE_SCREENSHOTS names a folder."""
        if folder := os.environ.get("SITE_SCREENSHOTS"):
            picture = self.driver.execute_cdp_cmd("Page.captureScreenshot", options)
            Path(folder).mkdir(parents=True, exist_ok=True)
            Path(folder, f"{name}.png").write_bytes(base64.b64decode(picture["data"]))
