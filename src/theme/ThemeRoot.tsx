import {
  createContext,
  forwardRef,
  useContext,
  useMemo,
  type HTMLAttributes,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { LanguageProvider, useLanguage, type TextOverrides } from '../i18n/index.ts';
import { paletteOf, palettes, type Palette, type Theme } from './color/palettes.ts';
import { paletteTokens } from './color/tokens.ts';
import { useForcedPalette } from './color/useForcedPalette.ts';
import { classes } from './dom/classes.ts';
import { useMounted } from './dom/useMounted.ts';
import { pressMnemonic } from './widgets/Label.tsx';

interface Look {
  palette: Palette;
  classicText: boolean;
}

const LookContext = createContext<Look>({ palette: palettes.default, classicText: false });

export interface AppearanceProps {
  /** A language tag such as `de` or `de-CH`. By default that of the desktop, or else of the browser. */
  locale?: string;
  /** A built-in palette's name, or eight `#rrggbb` colours. By default that of the desktop. */
  theme?: Theme;
  /** Your own texts by language, namespace and key. They replace single texts or add a language. */
  texts?: TextOverrides;
}

export interface ThemeRootProps extends AppearanceProps, HTMLAttributes<HTMLDivElement> {
  /** Uses Motif's own choice of black or white text, which is often hard to read. */
  classicText?: boolean;
}

/** Gives the widgets inside it their colours and language. Nothing outside it is styled. */
export const ThemeRoot = forwardRef<HTMLDivElement, ThemeRootProps>(function ThemeRoot(
  { locale, texts, ...rest },
  ref,
) {
  return (
    <LanguageProvider locale={locale} texts={texts}>
      <Surface ref={ref} {...rest} />
    </LanguageProvider>
  );
});

const Surface = forwardRef<HTMLDivElement, ThemeRootProps>(function Surface(
  { theme, classicText: ownClassicText, className, style, onKeyDown, ...rest },
  ref,
): ReactNode {
  const inherited = useContext(LookContext);
  const palette = useForcedPalette() ?? (theme ? paletteOf(theme) : inherited.palette);
  const classicText = ownClassicText ?? inherited.classicText;
  const look = useMemo(() => ({ palette, classicText }), [palette, classicText]);
  const tokens = useMemo(() => paletteTokens(palette, classicText), [palette, classicText]);
  const mounted = useMounted();
  const { language } = useLanguage();

  function handleKey(event: KeyboardEvent<HTMLDivElement>): void {
    onKeyDown?.(event);
    pressMnemonic(event);
  }

  return (
    <LookContext.Provider value={look}>
      <div
        ref={ref}
        lang={language}
        className={classes('cde-root', className)}
        style={mounted ? { ...tokens, ...style } : undefined}
        onKeyDown={handleKey}
        {...rest}
      />
    </LookContext.Provider>
  );
});

/** The palette in use, for what CSS cannot colour. */
export function usePalette(): Palette {
  return useContext(LookContext).palette;
}
