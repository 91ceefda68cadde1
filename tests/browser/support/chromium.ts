import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium, type LaunchOptions } from '@playwright/test';
import { findOnPath, installFromDebian } from './programs.ts';

/** Chromium takes only one such list, so this repeats what matters of Playwright's own. */
const UNWANTED_FEATURES = [
  // Two hidden renderers for each window, which cost more than most tests.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  // Swallows input that comes before the first paint.
  'PaintHolding',
  // Talk to the network.
  'AimEnabled',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  // Race with Playwright when a page or a profile closes.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
];

function findChromium(): string | undefined {
  const own = process.env.CHROMIUM ?? findOnPath('chromium', 'chromium-browser', 'google-chrome');
  return own ?? [chromium.executablePath()].find(existsSync);
}

function installChromium(): void {
  if (!installFromDebian('chromium'))
    execFileSync('npx', ['playwright', 'install', 'chromium'], { stdio: 'inherit' });
}

/** For the Chromium named by `CHROMIUM` or found on the PATH; one is installed if there is none. */
export function launchOptions(): LaunchOptions {
  if (!findChromium()) installChromium();
  return {
    executablePath: findChromium(),
    ignoreDefaultArgs: ['--hide-scrollbars'],
    args: [`--disable-features=${UNWANTED_FEATURES.join()}`],
  };
}
