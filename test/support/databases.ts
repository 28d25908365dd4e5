import { execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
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

// So does PgBouncer, for users other than root.
const pgBouncer = existsSync("/usr/sbin/pgbouncer") ? "/usr/sbin/pgbouncer" : "pgbouncer";
export const hasPgBouncer = () =>
  available(
    isInstalled(pgBouncer),
    "PgBouncer",
    "apt-get install pgbouncer, or brew install pgbouncer",
  );

/** Options to run a program in `folder`. PostgreSQL and PgBouncer refuse to run as root. */
function unprivileged(folder) {
  const nobody = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  if (nobody) chownSync(folder, nobody.uid, nobody.gid);
  return { cwd: folder, env: { ...process.env, LC_ALL: "C" }, ...nobody };
}

async function supervise(folder, run, ready, crashSignal) {
  let server: ReturnType<typeof launch>;
  const up = async () => {
    server = run();
    await server.printed(ready);
  };
  await up();
  return {
    crash: () => server.stop(crashSignal),
    restart: up,
    async crashAndRestart() {
      await server.stop(crashSignal);
      await up();
    },
    log: () => server.stdout + server.stderr,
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

export async function startPostgres({ fsync = false } = {}) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "unpoll-postgres-")), await freePort()];
  const options = unprivileged(folder);
  execFileSync(
    postgresProgram("initdb"),
    ["-D", folder, "-U", "test", "-A", "trust", "-E", "UTF8", "--no-sync"],
    options,
  );
  const args = ["-D", folder, "-h", "127.0.0.1", "-p", `${port}`, "-k", "", "-c", `fsync=${fsync}`];
  const run = () => launch(postgresProgram("postgres"), args, options);
  const server = await supervise(folder, run, /ready to accept connections/, "SIGQUIT");
  return { ...server, port, url: `postgres://test@127.0.0.1:${port}/postgres` };
}

/** PgBouncer in transaction mode, with fewer server connections than a default pool has clients. */
export async function startPgBouncer(postgres, { poolSize = 4 } = {}) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "unpoll-pgbouncer-")), await freePort()];
  const settings = `[databases]
postgres = host=127.0.0.1 port=${postgres.port} user=test
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = ${poolSize}
`;
  writeFileSync(join(folder, "pgbouncer.ini"), settings);
  const run = () => launch(pgBouncer, ["pgbouncer.ini"], unprivileged(folder));
  const server = await supervise(folder, run, /process up/, "SIGKILL");
  return { ...server, port, url: `postgres://test@127.0.0.1:${port}/postgres` };
}
