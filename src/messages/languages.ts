export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The language of a tag, whatever its region: "zh-CN" is "zh". */
export const languageOfTag = (tag: unknown): Language | undefined =>
  LANGUAGES.find((language) => String(tag).toLowerCase().split(/[-_]/)[0] === language);
