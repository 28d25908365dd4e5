import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { median, table } from "../table.ts";

const PEERS = ["stripe", "@octokit/webhooks", "standardwebhooks"];
const bench = fileURLToPath(new URL("..", import.meta.url));

export function importTimes(): void {
  const row = table("Import time in a new process that has loaded node:http", [
    "Module",
    "Milliseconds",
  ]);
  const ours = ["", "/express", "/fastify", "/koa", "/node", "/fetch"].map(
    (entry) => `unpoll-webhooks${entry}`,
  );
  const timed = [...ours, ...PEERS].map((name) => ({ name, samples: [] as number[] }));
  for (let round = 0; round < 11; round++) {
    for (const { name, samples } of timed) {
      const script = `import "node:http"; const start = performance.now(); await import("${name}"); process.stdout.write(String(performance.now() - start));`;
      samples.push(
        Number(
          execFileSync(process.execPath, ["--input-type=module", "-e", script], {
            cwd: bench,
            stdio: "pipe",
          }),
        ),
      );
    }
  }
  for (const { name, samples } of timed) row(name, median(samples));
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
  return ["dist", "package.json", "README.md", "CHANGELOG.md", "LICENSE"].reduce(
    (sum, name) => sum + bytesIn(join(root, name)),
    0,
  );
}

function bytesIn(path: string): number {
  const stats = statSync(path);
  if (!stats.isDirectory()) return stats.size;
  const names = readdirSync(path).filter((name) => name !== "node_modules");
  return names.reduce((sum, name) => sum + bytesIn(join(path, name)), 0);
}
