import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  plugins: [react()],
  resolve: { tsconfigPaths: true },
  build: { assetsInlineLimit: 0, reportCompressedSize: false, chunkSizeWarningLimit: Infinity },
});
