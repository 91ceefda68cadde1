import type { ReactNode } from 'react';
import type { Translate } from '../../i18n/index.ts';

interface HelpArticleProps {
  /** The keys of the texts. One that ends in `.title` is a heading, and any other a paragraph. */
  paragraphs: readonly string[];
  /** The table of keys: the strokes, and what they do. */
  rows: readonly (readonly string[])[];
  /** Also knows `keys.title`. */
  t: Translate;
}

export function HelpArticle({ paragraphs, rows, t }: HelpArticleProps): ReactNode {
  return (
    <div className="cde-help">
      {paragraphs.map((key) =>
        key.endsWith('.title') ? (
          <h2 key={key} className="cde-heading">
            {t(key)}
          </h2>
        ) : (
          <p key={key} className="cde-text">
            {t(key)}
          </p>
        ),
      )}
      <h2 className="cde-heading">{t('keys.title')}</h2>
      <dl className="cde-keys">
        {rows.map(([strokes, meaning], index) => (
          <div key={index} className="cde-contents">
            <dt className="cde-strong">{strokes}</dt>
            <dd className="cde-text">{meaning}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
