import * as v from 'valibot';

export const settingsSchema = v.object({
  fair: v.optional(v.boolean(), true),
  questionMarks: v.optional(v.boolean(), false),
  /** A click or tap sets a flag, and a long press opens. */
  flagMode: v.optional(v.boolean(), false),
});

export type Settings = v.InferOutput<typeof settingsSchema>;
