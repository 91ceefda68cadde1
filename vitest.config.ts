import { defineConfig } from 'vitest/config';

const folders = '{src,tests,examples}/**';

export default defineConfig({
  // The examples import the package by its name.
  resolve: {
    alias: [{ find: /^cde-games\/(engine.*|theme)$/, replacement: `${import.meta.dirname}/src/$1/index.ts` }],
  },
  test: {
    testTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: { name: 'node', include: [`${folders}/*.test.ts`], setupFiles: ['tests/setup/node.ts'] },
      },
      {
        extends: true,
        test: {
          name: 'dom',
          environment: 'jsdom',
          include: [`${folders}/*.test.tsx`],
          setupFiles: ['tests/setup/node.ts', 'tests/setup/dom.ts'],
        },
      },
      // Checks against reference material that is not part of the project. Only CI runs them.
      { extends: true, test: { name: 'shared', include: [`${folders}/*.shared.ts`] } },
    ],
  },
});
