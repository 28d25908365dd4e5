packages:
  - packages/*
  - examples
  - test
  - test/clients
  - test/hosts
  - bench

# Any `pnpm <script>` installs first, so a fresh clone needs one command.
verifyDepsBeforeRun: install

# Test tools belong to test/, because an install from a git URL fetches all of the root's
# devDependencies. Hoisting lets the root scripts and the tests beside the source find them.
publicHoistPattern:
  - "@biomejs/biome"
  - fast-check
  - vitest

# Nothing is compiled on install. .ci/run builds better-sqlite3 for the store tests.
allowBuilds:
  "@parcel/watcher": false
  better-sqlite3: false
  esbuild: false
  msgpackr-extract: false
  sharp: false
  sqlite3: false
  workerd: false
