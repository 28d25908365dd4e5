packages:
  - packages/*
  - examples
  - test
  - test/clients
  - test/hosts
  - test/linters
  - bench

# Each script installs only the projects that it needs. All of them together take over 1 GB.
verifyDepsBeforeRun: false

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
