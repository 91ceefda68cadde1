import type { Files } from './services.ts';

export const browserFiles: Files = {
  pick: (accept) =>
    new Promise((resolve) => {
      const input = Object.assign(document.createElement('input'), { type: 'file', accept });
      input.onchange = input.oncancel = () => resolve(input.files?.[0]);
      input.click();
    }),
  save(name, content) {
    const href = URL.createObjectURL(new Blob([content]));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    URL.revokeObjectURL(href);
  },
};
