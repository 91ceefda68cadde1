import { useMemo, useRef, useState, type ReactNode } from 'react';
import { browserFiles } from '../../../engine/services/browserFiles.ts';
import { useTranslate } from '../../../i18n/index.ts';
import {
  Button,
  Dialog,
  formatPalette,
  List,
  palettes,
  Toggle,
  usePalette,
  type PaletteName,
} from '../../../theme/index.ts';
import { useDesk } from '../../context.ts';
import { MAX_CUSTOM_PALETTES } from '../../style.ts';
import { AddPaletteDialog } from './AddPaletteDialog.tsx';
import { ColorMixer } from './ColorMixer.tsx';
import { BASE_SET, derivePalette } from './derivePalette.ts';
import {
  chosenOwn,
  colorsOf,
  mergedPalettes,
  ownKey,
  shelfOf,
  themeOf,
  withColor,
  withoutChosen,
  withPalette,
  type Shelf,
} from './paletteShelf.ts';
import { readPaletteFile } from './readPaletteFile.ts';
import { SETS, Swatches } from './Swatches.tsx';
import { styleTexts } from './texts.ts';
import { TrialDialog, type TopicProps } from './TrialDialog.tsx';

/** The dialog in front of this one. A mixer works on a draft of the shelf. */
type Step =
  | { kind: 'add' }
  | { kind: 'mix'; set?: number; draft: Shelf }
  | { kind: 'refuse'; title: string; text: string };

/** Chooses, edits, imports and exports palettes. */
export function ColorDialog(props: TopicProps): ReactNode {
  const t = useTranslate(styleTexts);
  const desk = useDesk();
  const shown = usePalette();
  const [before] = useState(desk.state.style);
  const [shelf, setShelf] = useState(() =>
    shelfOf(before.theme ?? shown, before.customPalettes, t('palette.own')),
  );
  const [classicText, setClassicText] = useState(before.classicText);
  const [step, setStep] = useState<Step>();
  const columns = useRef<HTMLDivElement>(null);
  const theme = themeOf(step?.kind === 'mix' ? step.draft : shelf);
  const trial = useMemo(() => ({ theme, classicText }), [theme, classicText]);

  const colors = colorsOf(shelf);
  const options = [
    ...(Object.keys(palettes) as PaletteName[]).map((value) => ({ value, label: t(`palette.${value}`) })),
    ...shelf.own.map(({ name }) => ({ value: ownKey(name), label: name })),
  ];
  const endStep = (): void => setStep(undefined);

  function keep(next: Shelf): void {
    const limit = MAX_CUSTOM_PALETTES;
    if (next.own.length > limit)
      return setStep({ kind: 'refuse', title: t('add.title'), text: t('color.full', { limit }) });
    setShelf(next);
    endStep();
  }

  function mix(set: number | undefined, color: string): void {
    const name = t('palette.own');
    const draft =
      set === undefined ? withPalette(shelf, name, derivePalette(color)) : withColor(shelf, set, color, name);
    setStep({ kind: 'mix', set, draft });
  }

  function remove(): void {
    setShelf(withoutChosen(shelf));
    // The button greys out, and would take the keyboard with it.
    columns.current!.querySelector<HTMLElement>('[role="listbox"]')!.focus();
  }

  async function importFile(): Promise<void> {
    const file = await browserFiles.pick('.dp');
    if (!file) return;
    const read = await readPaletteFile(file);
    if ('colors' in read) {
      const isTaken = options.some(({ value, label }) => value in palettes && label === read.name);
      return keep(withPalette(shelf, isTaken ? file.name : read.name, read.colors));
    }
    setStep({
      kind: 'refuse',
      title: t('import.title'),
      text: t('import.refused', { name: file.name, cause: read }),
    });
  }

  function exportFile(): void {
    const { label } = options.find(({ value }) => value === shelf.chosen)!;
    browserFiles.save(`${label}.dp`, formatPalette(colors));
  }

  return (
    <TrialDialog
      {...props}
      className="cde-color-dialog"
      trial={trial}
      change={({ customPalettes }) => ({
        ...trial,
        customPalettes: mergedPalettes(before.customPalettes, shelf.own, customPalettes),
      })}
    >
      <div ref={columns} className="cde-style-columns">
        <List
          label={t('color.palettes')}
          className="cde-style-list"
          options={options}
          value={shelf.chosen}
          onChange={(chosen) => setShelf({ ...shelf, chosen })}
        />
        <div className="cde-color-commands">
          <Button onClick={() => setStep({ kind: 'add' })}>{t('color.add')}</Button>
          <Button onClick={() => mix(undefined, colors[BASE_SET]!)}>{t('color.derive')}</Button>
          <Button disabled={!chosenOwn(shelf)} onClick={remove}>
            {t('color.delete')}
          </Button>
          <Button onClick={() => void importFile()}>{t('color.import')}</Button>
          <Button onClick={exportFile}>{t('color.export')}</Button>
        </div>
      </div>
      <Swatches onChoose={(set) => setStep({ kind: 'mix', set, draft: shelf })} />
      <Toggle label={t('color.classic')} value={classicText} onChange={setClassicText} />
      {step?.kind === 'add' && (
        <AddPaletteDialog
          taken={options.map(({ label }) => label)}
          onAdd={(name) => keep(withPalette(shelf, name, colors))}
          onCancel={endStep}
        />
      )}
      {step?.kind === 'mix' && (
        <ColorMixer
          title={step.set === undefined ? t('derive.title') : t('modify.title', { set: t(SETS[step.set]!) })}
          original={colors[step.set ?? BASE_SET]!}
          onChange={(color) => mix(step.set, color)}
          onAccept={() => keep(step.draft)}
          onCancel={endStep}
        />
      )}
      {step?.kind === 'refuse' && (
        <Dialog title={step.title} symbol="error" onClose={endStep}>
          {step.text}
        </Dialog>
      )}
    </TrialDialog>
  );
}
