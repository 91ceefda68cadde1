import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import * as styleIcons from '../shell/apps/style/icons.ts';
import * as shellIcons from '../shell/icons/index.ts';
import * as gameIcons from './index.ts';

interface GalleryProps {
  /** The colour set behind the icons. */
  set: number;
  /** How many times they are enlarged. */
  zoom: number;
}

/** Each icon is a few SVG paths on a grid of whole pixels. */
function Gallery({ set, zoom }: GalleryProps): ReactNode {
  return (
    <div
      className={`cde-set-${set} cde-raised`}
      style={{ display: 'flex', flexWrap: 'wrap', gap: 16, padding: 16 }}
    >
      {Object.entries({ ...gameIcons, ...shellIcons, ...styleIcons }).map(([name, icon]) => (
        <figure
          key={name}
          style={{ display: 'grid', placeItems: 'end center', gap: 4, minWidth: 130, margin: 0 }}
        >
          <div style={{ zoom }}>{icon}</div>
          <figcaption>{name.replace(/Icon$/, '')}</figcaption>
        </figure>
      ))}
    </div>
  );
}

export default {
  title: 'Desktop/Icons',
  component: Gallery,
  args: { set: 8, zoom: 1 },
  argTypes: {
    set: { control: { type: 'range', min: 1, max: 8 } },
    zoom: { control: { type: 'range', min: 1, max: 6 } },
  },
} satisfies Meta<typeof Gallery>;

export const TrueSize: StoryObj = {};
export const Enlarged: StoryObj = { args: { zoom: 3 } };
