import { useId, type ReactNode } from 'react';
import { useLanguage } from '../../i18n/index.ts';
import { useValue, type ValueProps } from './choice.ts';
import { Label } from './Label.tsx';

export interface SliderProps extends ValueProps<number> {
  /** `&` marks the mnemonic. */
  label: string;
  /** The value at the left end. */
  min?: number;
  /** The value at the right end. */
  max?: number;
  /** The smallest change. */
  step?: number;
  /** How the value is shown and spoken. */
  format?: (value: number) => string;
}

/** A number within a range. */
export function Slider(props: SliderProps): ReactNode {
  const { label, min = 0, max = 100, step = 1, format } = props;
  const [value, setValue] = useValue(props, min);
  const { language } = useLanguage();
  const id = useId();
  const shown = format?.(value) ?? value.toLocaleString(language);
  return (
    <div className="cde-field cde-slider-field">
      <label className="cde-field-label" htmlFor={id}>
        <Label text={label} />
      </label>
      <input
        id={id}
        type="range"
        className="cde-slider"
        min={min}
        max={max}
        step={step}
        value={value}
        aria-valuetext={shown}
        onChange={(event) => setValue(event.target.valueAsNumber)}
      />
      <span className="cde-slider-value" aria-hidden>
        {shown}
      </span>
    </div>
  );
}
