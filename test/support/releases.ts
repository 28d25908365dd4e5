import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));

/** The commit of each release that has a stored format of its own. */
const COMMITS = { "0.2.0": "ad97f9bf05f5110f4557ea8154f45437b1a19747" };

const git = (...args) => spawnSync("git", args, { cwd: root, maxBuffer: 2 ** 28 });

/** A shallow clone or a source archive does not have it. */
export function hasRelease(version) {
  if (git("cat-file", "-e", COMMITS[version]).status === 0) return true;
  process.stderr.write(
    `Skipping the tests that need release ${version}. To run them: git fetch --unshallow\n`,
  );
  return false;
}

/** Builds a release from its commit, once, and gives its folder. It uses this checkout's compiler. */
export function builtRelease(version) {
  const releases = join(root, ".ci/tools/releases");
  const folder = join(releases, version);
  if (existsSync(folder)) return folder;
  mkdirSync(releases, { recursive: true });
  const building = mkdtempSync(`${folder}-`);
  const paths = [
    "packages",
    "docs",
    "README.md",
    "package.json",
    "tsdown.config.ts",
    "tsconfig.json",
    "tsconfig.base.json",
  ];
  const archive = git("archive", COMMITS[version], ...paths, ":!*.test.ts").stdout;
  execFileSync("tar", ["-x", "-C", building], { input: archive });
  execFileSync(join(root, "node_modules/.bin/tsdown"), ["--no-dts"], {
    cwd: building,
    stdio: "pipe",
  });
  // Another test file may have been quicker.
  if (!existsSync(folder)) renameSync(building, folder);
  return folder;
}
