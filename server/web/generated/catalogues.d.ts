// The server makes this script from the files in common/words.

export const catalogues: Record<"en" | "zh-CN", string>;
