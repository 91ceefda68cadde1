import '@fontsource/arimo/latin-400.css';
import '@fontsource/arimo/latin-700.css';
import '../src/styles.css';
import type { Preview } from '@storybook/react-vite';
import { languageName, languages } from '../src/i18n/index.ts';
import { palettes, ThemeRoot, type PaletteName } from '../src/theme/index.ts';

const preview: Preview = {
  tags: ['autodocs'],
  globalTypes: {
    theme: {
      toolbar: { title: 'Theme', icon: 'paintbrush', items: Object.keys(palettes), dynamicTitle: true },
    },
    locale: {
      toolbar: {
        title: 'Language',
        icon: 'globe',
        items: languages.map((value) => ({ value, title: languageName(value) })),
        dynamicTitle: true,
      },
    },
  },
  initialGlobals: { theme: 'default', locale: 'en' },
  parameters: {
    layout: 'fullscreen',
    controls: { expanded: true },
    options: { storySort: { order: ['Introduction', 'Games', 'Desktop', 'Embedding', 'Widgets', 'Themes'] } },
  },
  decorators: [
    (Story, { globals }) => (
      <ThemeRoot
        theme={globals.theme as PaletteName}
        locale={globals.locale as string}
        style={{ padding: 16 }}
      >
        <Story />
      </ThemeRoot>
    ),
  ],
};

export default preview;
