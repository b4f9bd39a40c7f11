export const FILE_LIMITS = {
  bytes: 10 * 1024 * 1024,
  unpackedBytes: 50 * 1024 * 1024,
  unpackedWordBytes: 10 * 1024 * 1024,
  entries: 1_000_000,
};
