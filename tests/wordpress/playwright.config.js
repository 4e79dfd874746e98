import shared from '../browser/playwright.config.js';

export default { ...shared, outputDir: '../../target/wordpress-tests', workers: 1, timeout: 180_000 };
