import { expect, test } from './fixtures.js';

test('the heavy binary is fetched on first use, without a reload', async ({ page, host }) => {
  await page.goto('./');
  const review = page.getByRole('navigation').getByRole('link', { name: 'Review' });
  await expect(review).toBeVisible();
  expect(host.requests.filter((file) => file.includes('heavy'))).toEqual([]);

  await review.click();
  await expect(page.locator('#heavy h1')).toBeAttached();
  expect(host.requests.filter((file) => file === 'index.html')).toHaveLength(1);
});
