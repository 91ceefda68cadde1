import { useState, type ReactNode } from 'react';
import { useTranslate } from '../../../i18n/index.ts';
import { channelsOf, toHex } from '../../../theme/color/motif.ts';
import { Dialog, readableText, Slider, TextField, themeTexts } from '../../../theme/index.ts';
import { colorOf, hslOf } from './hsl.ts';
import { styleTexts } from './texts.ts';

interface ColorMixerProps {
  title: string;
  /** The colour to start from. */
  original: string;
  /** Called with every new mixture. */
  onChange: (color: string) => void;
  onAccept: () => void;
  onCancel: () => void;
}

const RGB = ['red', 'green', 'blue'] as const;
const HSL = ['hue', 'saturation', 'lightness'] as const;

function colorInCode(code: string): string | undefined {
  const digits = /^#?([\da-f]{6})$/.exec(code.trim().toLowerCase())?.[1];
  return digits && `#${digits}`;
}

/** Mixes one colour with sliders, or takes its code. */
export function ColorMixer({ title, original, onChange, onAccept, onCancel }: ColorMixerProps): ReactNode {
  const t = useTranslate(styleTexts, themeTexts);
  // The hue is kept beside the colour, since a grey would forget it.
  const [mixture, setMixture] = useState({ color: original, hsl: hslOf(original), code: original });
  const { color, hsl, code } = mixture;
  const channels = channelsOf(color);

  function mix(next: string, known: Partial<typeof mixture> = {}): void {
    setMixture({ color: next, hsl: hslOf(next), code: next, ...known });
    onChange(next);
  }

  function mixHsl(index: number, value: number): void {
    const next = hsl.with(index, value) as [number, number, number];
    mix(colorOf(next), { hsl: next });
  }

  function type(typed: string): void {
    const next = colorInCode(typed);
    if (next) mix(next, { code: typed });
    else setMixture({ ...mixture, code: typed });
  }

  return (
    <Dialog
      title={title}
      className="cde-mixer"
      actions={[
        { label: t('ok'), disabled: !colorInCode(code), onSelect: onAccept },
        { label: t('cancel'), onSelect: onCancel },
      ]}
      onClose={onCancel}
    >
      <div className="cde-mixer-samples cde-sunken">
        <Sample color={original} label={t('mixer.old')} />
        <Sample color={color} label={t('mixer.new')} />
      </div>
      <div className="cde-mixer-sliders">
        {HSL.map((name, index) => (
          <Slider
            key={name}
            label={t(`mixer.${name}`)}
            max={name === 'hue' ? 360 : 100}
            value={Math.round(hsl[index]!)}
            onChange={(value) => mixHsl(index, value)}
          />
        ))}
        <div className="cde-groove" />
        {RGB.map((name, index) => (
          <Slider
            key={name}
            label={t(`mixer.${name}`)}
            max={255}
            value={channels[index]}
            onChange={(value) => mix(toHex(channels.with(index, value)))}
          />
        ))}
      </div>
      <TextField
        label={t('mixer.code')}
        value={code}
        error={colorInCode(code) ? undefined : t('mixer.invalid')}
        spellCheck={false}
        onChange={type}
      />
    </Dialog>
  );
}

function Sample({ color, label }: { color: string; label: string }): ReactNode {
  return (
    <div className="cde-mixer-sample" style={{ background: color, color: readableText(color) }}>
      {label}
    </div>
  );
}
