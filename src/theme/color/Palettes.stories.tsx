import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import {
  Button,
  Frame,
  palettes,
  TextField,
  ThemeRoot,
  TitleButton,
  Toggle,
  type PaletteName,
} from '../index.ts';

interface GalleryProps {
  /** Uses Motif's own choice of black or white text. */
  classicText: boolean;
}

/** A palette is eight background colours. Shadows, selection and text colours follow from them. */
function Gallery({ classicText }: GalleryProps): ReactNode {
  return (
    <div style={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(290px, 1fr))', gap: 16 }}>
      {(Object.keys(palettes) as PaletteName[]).map((name) => (
        <ThemeRoot key={name} theme={name} classicText={classicText}>
          <Sample name={name} />
        </ThemeRoot>
      ))}
    </div>
  );
}

function Sample({ name }: { name: PaletteName }): ReactNode {
  return (
    <div className="cde-set-3" style={{ display: 'grid', gap: 12, padding: 14 }}>
      <Frame title={name} active before={<TitleButton glyph="menu" label="Window menu" />}>
        <div className="cde-set-6 cde-raised" style={{ padding: '4px 8px' }}>
          Menu bar
        </div>
        <div className="cde-set-5" style={{ display: 'grid', justifyItems: 'start', gap: 6, padding: 8 }}>
          <TextField label="Name" defaultValue="Text" size={12} />
          <Toggle label="Toggle" defaultValue />
          <Button>Button</Button>
        </div>
      </Frame>
      <div style={{ display: 'flex' }}>
        {palettes[name].map((color, index) => (
          <div
            key={index}
            className={`cde-raised cde-set-${index + 1}`}
            title={color}
            style={{ flex: 1, padding: 6, textAlign: 'center' }}
          >
            {index + 1}
          </div>
        ))}
      </div>
    </div>
  );
}

export default { title: 'Themes/Palettes', component: Gallery, args: { classicText: false } } satisfies Meta<
  typeof Gallery
>;

export const BuiltIn: StoryObj = {};
