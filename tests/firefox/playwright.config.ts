import { defineConfig } from '@playwright/test';

// Playwright only runs these tests: Firefox is driven over WebDriver BiDi, by Puppeteer.
export default defineConfig({
  globalSetup: '../browser/support/setup.ts',
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: 'line',
});
