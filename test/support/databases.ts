import { execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort } from "./http.ts";
import { available, isInstalled, launch } from "./processes.ts";

// Debian keeps PostgreSQL's server programs off the PATH.
const DEBIAN_POSTGRES = "/usr/lib/postgresql";
const postgresFolder = (existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [])
  .map((version) => join(DEBIAN_POSTGRES, version, "bin"))
  .find((folder) => existsSync(join(folder, "initdb")));
const postgresProgram = (name) => join(postgresFolder ?? "", name);

export const hasRedis = () =>
  available(
    isInstalled("redis-server"),
    "Redis",
    "apt-get install redis-server, or brew install redis",
  );
export const hasPostgres = () =>
  available(
    isInstalled(postgresProgram("initdb")),
    "PostgreSQL",
    "apt-get install postgresql, or brew install postgresql",
  );

async function supervise(folder, run, ready, crashSignal) {
  let server: ReturnType<typeof launch>;
  const up = async () => {
    server = run();
    await server.printed(ready);
  };
  await up();
  return {
    async crashAndRestart() {
      await server.stop(crashSignal);
      await up();
    },
    async stop() {
      await server.stop(crashSignal);
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

export async function startRedis(extraArgs = []) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "unpoll-redis-")), await freePort()];
  const args = [
    "--bind",
    "127.0.0.1",
    "--port",
    `${port}`,
    "--dir",
    folder,
    "--save",
    "",
    "--appendonly",
    "yes",
    ...extraArgs,
  ];
  const server = await supervise(
    folder,
    () => launch("redis-server", args),
    /Ready to accept/,
    "SIGKILL",
  );
  return { ...server, port, url: `redis://127.0.0.1:${port}` };
}

export async function startPostgres() {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "unpoll-postgres-")), await freePort()];
  // PostgreSQL refuses to run as root.
  const nobody = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  if (nobody) chownSync(folder, nobody.uid, nobody.gid);
  const options = { cwd: folder, env: { ...process.env, LC_ALL: "C" }, ...nobody };
  execFileSync(
    postgresProgram("initdb"),
    ["-D", folder, "-U", "test", "-A", "trust", "-E", "UTF8", "--no-sync"],
    options,
  );
  const args = ["-D", folder, "-h", "127.0.0.1", "-p", `${port}`, "-k", "", "-F"];
  const run = () => launch(postgresProgram("postgres"), args, options);
  const server = await supervise(folder, run, /ready to accept connections/, "SIGQUIT");
  return { ...server, url: `postgres://test@127.0.0.1:${port}/postgres` };
}
