import { calculator, expectLive, expectRefused, layout } from './calculator-page.js';
import { MARKUP, copied, expect, expectFinished, expectNoSidewaysScroll, test } from './fixtures.js';

test('the home page shows the three examples, and asks no other origin', async ({ page, host }) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto('./');
  await expect(page.locator('output')).toHaveText([
    '169.8', 'Serious', '98.8%', 'Elite', '39.4', '31.5', '7.9', '71.0', 'Inaccuracy', 'Inaccuracy', 'Inaccuracy',
  ]);
  await expect(page.getByRole('img', { name: /The impact is 169.8, in the Serious band/ })).toBeVisible();
  await expectFinished(page, 'home');
  expect(asked.filter((url) => !url.startsWith(host.url))).toEqual([]);
});

test('impact follows what is typed, in any spelling', async ({ page, host }) => {
  await page.goto('./');
  const impact = calculator(page, 'impact');
  const before = await impact.chart();
  await impact.type({ before: ' +,5', after: '−2.25', stage: '0,35', minutes: '1:30', rating: '1837' });
  await expect(impact.output('impact')).toHaveText('90.2');
  await expect(impact.form.getByRole('status').filter({ hasText: 'Blunder impact' })).toHaveText('Blunder impact: 90.2 · Serious');
  await expect(impact.form.getByRole('listitem').last()).toContainText('2000 / 1837');
  expect(await impact.chart()).not.toBe(before);

  await impact.type({ before: '1.5', after: 'M3', minutes: '.5', rating: '1200' });
  await impact.button('Flip the sign after').click();
  await impact.form.getByRole('slider').fill('0.9');
  await expect(impact.input('stage')).toHaveValue('0.9');
  await expect(impact.form.locator('output')).toHaveText(['1640.9', 'Game-deciding']);
  expect(page.url()).toBe(host.url);

  await impact.button('Reset').click();
  await expect(impact.output('impact')).toHaveText('169.8');
});

test('result and chart have changed by the next frame', async ({ page }) => {
  await page.goto('./?tool=impact');
  const seen = await page.locator('form').evaluate((form) => new Promise((resolve) => {
    form.elements.stage.value = '0';
    form.elements.stage.dispatchEvent(new Event('input', { bubbles: true }));
    requestAnimationFrame(() => resolve([form.elements.impact.value, form.querySelector('svg').textContent]));
  }));
  expect(seen).toEqual(['24.3', expect.stringContaining('24.3')]);
});

test('the total follows the counts until one is typed', async ({ page }) => {
  await page.goto('./?tool=accuracy');
  const accuracy = calculator(page, 'accuracy');
  await accuracy.type({ best: '12', excellent: '6', good: '', inaccuracy: '8', mistake: '3' });
  await accuracy.button('One more: Blunder').click();
  await expect(accuracy.input('total')).toHaveValue('30');
  await expect(accuracy.form.locator('output')).toHaveText(['70.2%', 'Club']);
  await expect(accuracy.form.getByRole('row').last()).toHaveText(/Total\s*30\s*21.05/);
  await expectFinished(page, 'accuracy');

  await accuracy.type({ total: '32' });
  await expectRefused(accuracy.input('total'), 'The counts add up to 30, not 32.');
  await expect(accuracy.output('accuracy')).toHaveText('–');
  await accuracy.button('Use the sum').click();
  await accuracy.button('One fewer: Blunder').press('Enter');
  await accuracy.button('One fewer: Blunder').press('Enter');
  await expect(accuracy.input('total')).toHaveValue('29');
});

test('a move is labelled on three scales', async ({ page }) => {
  await page.goto('./?tool=classify');
  const classify = calculator(page, 'classify');
  const labels = classify.form.locator('output[name^=label]');
  await classify.button('Immortal, 20...Na6').click();
  await expect(classify.output('move-accuracy')).toHaveText('21.8');

  await classify.form.getByLabel('White', { exact: true }).check();
  await classify.type({ before: '0', after: '-0.54' });
  await expect(classify.output('lost')).toHaveText('4.95');
  await classify.type({ after: '-1.69' });
  await expect(labels).toHaveText(['Blunder', 'Blunder', 'Mistake']);
  await expect(classify.form).toContainText('Borderline');
  await classify.input('top').check();
  await expect(labels).toHaveText(['Blunder', 'Best', 'Mistake']);
  await expectFinished(page, 'classify');
});

test('a wrong value is refused at once, and only in its own form', async ({ page }) => {
  await page.goto('./');
  const impact = calculator(page, 'impact');
  for (const [field, text, words] of [
    ['before', '1e999', /pawns/],
    ['stage', '1.5', /0 to 1/],
    ['minutes', '-3', /minutes/],
    ['rating', '4001', /100 to 4000/],
  ]) {
    await impact.button('Reset').click();
    await impact.type({ [field]: text });
    await expectRefused(impact.input(field), words);
    await expect(impact.input(field)).toHaveValue(text);
    await expect(impact.form.locator('output')).toHaveText(['–', '–']);
  }
  await calculator(page, 'accuracy').type({ best: '5' });
  await expect(calculator(page, 'accuracy').output('accuracy')).toHaveText('95.0%');

  await impact.type({ before: '150' });
  await expect(impact.input('before')).toHaveAccessibleDescription(/centipawns, enter 1.5/);
  await expect(impact.input('before')).not.toHaveAttribute('aria-invalid');
  await expectFinished(page, 'refused');
});

test('a half-typed value shows no error until the field is left, and moves nothing', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  await page.goto('./');
  // After a reload, the cards that are out of sight are laid out too.
  await page.reload();
  await expectLive(page);
  const before = await layout(page);
  for (const [name, field, text] of [
    ['classify', 'after', '-'],
    ['accuracy', 'total', '4'],
    ['impact', 'minutes', '2:'],
    ['impact', 'rating', '15'],
  ]) {
    const form = calculator(page, name);
    await form.input(field).fill(text);
    await expect(form.form.locator('output').first()).toHaveText('–');
    await expect(page.locator('[aria-invalid]')).toHaveCount(0);
    expect(await layout(page)).toEqual(before);
    await page.keyboard.press('Tab');
    await expectRefused(form.input(field), /./);
    expect(await layout(page)).toEqual(before);
    await form.button('Reset').click();
  }
});

test('a tool’s address follows its inputs, without filling the history', async ({ page, host }) => {
  await page.goto('./?tool=impact&after=%23-3&other=1&theme=dark');
  const impact = calculator(page, 'impact');
  const entries = await page.evaluate(() => history.length);
  await impact.type({ before: '1.5000000000000000000000000000000', rating: '1200' });
  await impact.type({ before: '1.5' });
  const query = '?tool=impact&before=1.5&after=%23-3&stage=0.7&minutes=5&rating=1200';
  await expect(page).toHaveURL(`${host.url}${query}&theme=dark`);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  expect(await copied(page, impact.button('Copy link'))).toBe(host.url + query);

  await page.getByRole('link', { name: 'Calculators' }).click();
  await expect(page.locator('form')).toHaveCount(3);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.goBack();
  await expect(impact.input('rating')).toHaveValue('1200');
});

for (const [tool, fields] of Object.entries({
  impact: ['before', 'after', 'stage', 'minutes', 'rating'],
  accuracy: ['best', 'excellent', 'good', 'inaccuracy', 'mistake', 'blunder', 'total', 'rating'],
  classify: ['before', 'after', 'side', 'top'],
})) {
  test(`markup in every parameter of ${tool} stays text`, async ({ page }) => {
    const query = new URLSearchParams([['tool', tool], ...[...fields, 'theme', 'embed', MARKUP].map((name) => [name, MARKUP])]);
    await page.goto(`./?${query}#${MARKUP}`);
    const form = calculator(page, tool);
    for (const field of fields) {
      await expectRefused(form.input(field).first(), /./);
      if (!['side', 'top'].includes(field)) await expect(form.input(field)).toHaveValue(MARKUP);
    }
    await form.button('Embed').click();
    await expect(page.frameLocator('iframe').locator(`input[name=${fields[0]}]`)).toHaveValue(MARKUP);
    await expect(page.getByLabel('Script, which')).not.toHaveValue(/<img/);
    for (const frame of page.frames()) await expect(frame.locator('#planted')).toHaveCount(0);
  });
}

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 800 } });

  test('a digit typed left of a count’s 0 takes its place', async ({ page }) => {
    await page.goto('./?tool=accuracy');
    const count = calculator(page, 'accuracy').input('mistake');
    await count.tap({ position: { x: 3, y: 20 } });
    await page.keyboard.type('8');
    await expect(count).toHaveValue('8');
  });

  test('each calculator is a tap from the first screen, and fits 320 px', async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto('./');
    await expectLive(page);
    const links = page.locator('.calculator-menu a');
    for (const [at, name] of ['impact', 'accuracy', 'classify'].entries()) {
      await expect(links.nth(at)).toBeInViewport();
      await links.nth(at).tap();
      await expect(page.locator('form')).toHaveAttribute('name', name);
      await expectNoSidewaysScroll(page);
    }
  });

  test('every key suits a thumb', async ({ page }) => {
    await page.goto('./');
    await calculator(page, 'accuracy').button('One more: Mistake').tap();
    await expect(calculator(page, 'accuracy').input('mistake')).toHaveValue('1');
    const sides = await page.locator('.key').evaluateAll((keys) => keys.flatMap((key) => [key.offsetWidth, key.offsetHeight]));
    expect(Math.min(...sides)).toBe(44);
    // iOS zooms in on a smaller one.
    await expect(calculator(page, 'impact').input('before')).toHaveCSS('font-size', '16px');
  });
});
