import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { timed } from "./clock.ts";
import { median } from "./statistics.ts";
import { ratio, table } from "./table.ts";
import { takeTurns } from "./turns.ts";

const PEERS = ["stripe", "@octokit/webhooks"];
const bench = fileURLToPath(new URL(".", import.meta.url));

const CLI = fileURLToPath(new URL("../dist/cli.mjs", import.meta.url));
const COMMANDS = ["trigger", "chat", "listen", "probe", "verify", "inbox"];

const runNode = (...args: string[]): string =>
  execFileSync(process.execPath, args, { cwd: bench, encoding: "utf8", stdio: "pipe" });

export async function startUp(): Promise<void> {
  const row = table("Milliseconds to start a command and print its help", [
    "Command",
    "Milliseconds",
    "Over an empty Node",
  ]);
  const runs = [["-e", ""], ...COMMANDS.map((command) => [CLI, command, "--help"])];
  const samples = await takeTurns(runs, { rounds: 7 }, (args) => timed(() => runNode(...args)));
  const [empty, ...commands] = samples.map(median) as [number, ...number[]];
  for (const [index, ms] of commands.entries()) row(COMMANDS[index], ms, ratio(ms, empty));
}

export async function importTimes(): Promise<void> {
  const row = table("Import time in a new process that has loaded node:http", [
    "Module",
    "Milliseconds",
  ]);
  const ours = ["", "/express", "/sqlite", "/postgres"].map((entry) => `unpoll-webhooks${entry}`);
  const names = [...ours, ...PEERS];
  const samples = await takeTurns(names, { rounds: 7 }, (name) => {
    const script = `import "node:http"; const start = performance.now(); await import("${name}"); process.stdout.write(String(performance.now() - start));`;
    return Number(runNode("--input-type=module", "-e", script));
  });
  for (const [index, times] of samples.entries()) row(names[index], median(times));
}

export function installSizes(): void {
  const row = table("Install size, with dependencies", ["Package", "KB", "Packages"]);
  for (const name of ["unpoll-webhooks", ...PEERS]) {
    const sizes = new Map<string, number>();
    measure(name, bench, sizes);
    row(name, [...sizes.values()].reduce((sum, size) => sum + size) / 1000, String(sizes.size));
  }
}

function measure(name: string, from: string, sizes: Map<string, number>): void {
  const places = createRequire(join(from, "package.json")).resolve.paths(name) ?? [];
  const folder = realpathSync(places.map((place) => join(place, name)).find(existsSync) as string);
  if (sizes.has(folder)) return;
  // Ours is a checkout, of which only some is published.
  sizes.set(folder, name === "unpoll-webhooks" ? packedBytes(folder) : bytesIn(folder));
  const { dependencies = {} } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  for (const dependency of Object.keys(dependencies)) measure(dependency, folder, sizes);
}

function packedBytes(root: string): number {
  const report = execFileSync("npm", ["pack", "--dry-run", "--json", "--ignore-scripts"], {
    cwd: root,
    encoding: "utf8",
  });
  return JSON.parse(report)[0].unpackedSize;
}

function bytesIn(path: string): number {
  const stats = statSync(path);
  if (!stats.isDirectory()) return stats.size;
  const names = readdirSync(path).filter((name) => name !== "node_modules");
  return names.reduce((sum, name) => sum + bytesIn(join(path, name)), 0);
}
