import { expect } from './fixtures.js';

export function calculator(page, name) {
  const form = page.locator(`form[name=${name}]`);
  return {
    form,
    input: (field) => form.locator(`input[name=${field}]`),
    output: (field) => form.locator(`output[name=${field}]`),
    chart: () => form.locator('svg').innerHTML(),
    button: (label) => page.locator('.calculator', { has: form }).getByRole('button', { name: label }),
    async type(values) {
      for (const [field, text] of Object.entries(values)) {
        await this.input(field).clear();
        await this.input(field).pressSequentially(text);
      }
    },
  };
}

export async function expectRefused(input, words) {
  await expect(input).toHaveAttribute('aria-invalid', 'true');
  await expect(input).toHaveAccessibleDescription(words);
}

/** The page that the build drew has been taken over. */
export const expectLive = (page) => expect(page.locator('#splash')).toHaveCount(0);

/** Where every control and chart is. */
export const layout = (page) => page.locator('form, input, button:not(.remedies *), .chart').evaluateAll((all) => all.flatMap((each) => {
  const { top, height } = each.getBoundingClientRect();
  return height ? [[Math.round(top + scrollY), Math.round(height)]] : [];
}));
