// Pointing at a board's squares with a mouse, a finger or the keys.

export async function centre(element) {
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** `midway` runs while the button is still down over `to`. */
export async function mouseDrag(page, from, to, { button = 'left', midway } = {}) {
  const [start, end] = [await centre(from), await centre(to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down({ button });
  await page.mouse.move(end.x, end.y, { steps: 12 });
  await midway?.();
  await page.mouse.up({ button });
}

/** Goes through the browser's own handling of touch, so it scrolls wherever a finger would. */
export async function fingerDrag(page, from, to) {
  const [start, end] = [await centre(from), await centre(to)];
  const client = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => client.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', [start]);
  for (let step = 1; step <= 8; step += 1) {
    await touch('touchMove', [{ x: start.x + ((end.x - start.x) * step) / 8, y: start.y + ((end.y - start.y) * step) / 8 }]);
  }
  // Lifted at speed it would be a flick, and the browser would spend the next tap on stopping that.
  await page.waitForTimeout(150);
  await touch('touchEnd', []);
  await client.detach();
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Presses Tab until the element has the focus. */
export async function tabTo(page, element, key = 'Tab') {
  for (let presses = 0; presses < 60; presses += 1) {
    if (await element.evaluate((it) => it === document.activeElement)) return;
    await page.keyboard.press(key);
  }
  throw new Error(`${key} does not reach ${element}`);
}
