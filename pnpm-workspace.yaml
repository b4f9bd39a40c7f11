packages:
  - apps/*
  - packages/*
  - prisma
  - harness
  - e2e
  - bench

catalog:
  "@electric-sql/pglite": 0.6.1
  "@types/node": ^20.19.0
  fast-check: ^4.11.1
  zod: 4.6.7

ignoredBuiltDependencies:
  - "@prisma/engines"
  - esbuild
  - prisma
  - sharp
  - unrs-resolver
# hucre reads a phonetic guide as part of an inline string, and minds the case of a part's name.
patchedDependencies:
  hucre@1.0.0: patches/hucre@1.0.0.patch
