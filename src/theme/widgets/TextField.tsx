import { useId, type InputHTMLAttributes, type ReactNode } from 'react';
import { useValue, type ValueProps } from './choice.ts';
import { Label } from './Label.tsx';

export interface TextFieldProps
  extends ValueProps<string>, Omit<InputHTMLAttributes<HTMLInputElement>, keyof ValueProps<string>> {
  /** `&` marks the mnemonic. */
  label: string;
  /** Says what is wrong with the text. */
  error?: string;
}

/** One line of text. */
export function TextField({
  label,
  error,
  value,
  defaultValue,
  onChange,
  ...rest
}: TextFieldProps): ReactNode {
  const [text, setText] = useValue({ value, defaultValue, onChange }, '');
  const id = useId();
  return (
    <div className="cde-field">
      <label className="cde-field-label" htmlFor={id}>
        <Label text={label} />
      </label>
      <input
        id={id}
        className="cde-text-field cde-set-4"
        autoComplete="off"
        value={text}
        aria-invalid={error ? true : undefined}
        aria-describedby={error ? `${id}-error` : undefined}
        onChange={(event) => setText(event.target.value)}
        {...rest}
      />
      {error && (
        <p id={`${id}-error`} className="cde-field-error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
