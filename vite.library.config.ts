import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

const packages = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });

const entries = Object.values(manifest.exports)
  .filter((target) => typeof target === 'object')
  .map((target) => target.default.replace('./dist/', 'src/').replace(/\.js$/, '.ts'));

/** A React Server Component can import these as they are. */
const COMPONENT_ENTRY = /^(|engine\/|theme\/|games\/\w+\/)index\.js$/;

export default defineConfig({
  plugins: [react()],
  base: './',
  publicDir: false,
  build: {
    minify: false,
    reportCompressedSize: false,
    cssMinify: true,
    cssCodeSplit: true,
    lib: { entry: [...entries, 'src/styles.css'], formats: ['es'] },
    rolldownOptions: {
      external: (id) => packages.some((name) => id === name || id.startsWith(`${name}/`)),
      checks: { bundlerTimings: false },
      treeshake: { moduleSideEffects: (id) => id.endsWith('.css') },
      // One file a module lets the consumer's bundler drop what a game does not use.
      output: {
        preserveModules: true,
        preserveModulesRoot: 'src',
        banner: ({ fileName }) => (COMPONENT_ENTRY.test(fileName) ? "'use client';" : ''),
      },
    },
  },
});
