import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import manifest from './package.json' with { type: 'json' };

const BACKDROP = '#8998aa';

export default defineConfig({
  // Relative, so that the site runs from any folder of a static host.
  base: './',
  plugins: [
    react(),
    VitePWA({
      injectRegister: 'script-defer',
      manifest: {
        name: 'CDE Games',
        short_name: 'CDE Games',
        description: manifest.description,
        theme_color: BACKDROP,
        background_color: BACKDROP,
        icons: [192, 512].map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
        })),
      },
      workbox: {
        globPatterns: ['**/*.{html,js,css,woff2,svg,png}'],
        // The first visit is offline-ready at once. An update waits until every tab of the old version has
        // closed, since a running game may still need that version's files.
        clientsClaim: true,
        skipWaiting: false,
        // Other pages may live below the site's folder, so only its own address is answered.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
  optimizeDeps: { entries: 'index.html' },
  build: {
    outDir: 'site',
    // A strict Content-Security-Policy refuses data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
