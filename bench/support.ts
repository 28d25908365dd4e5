// The tests' helpers have no annotations. Importing them by URL keeps them out of the type check.
const load = (file: string) => import(new URL(`../test/support/${file}`, import.meta.url).href);

interface Service {
  url: string;
  stop(): unknown;
}

export const databaseSupport = (): Promise<{
  hasPostgres(): boolean;
  startPostgres(options: { fsync: boolean }): Promise<Service>;
}> => load("databases.ts");

export const relaySupport = (): Promise<{
  startRelay(url: string, options: { roundTripMs: number }): Promise<Service>;
}> => load("relay.ts");

export const releaseSupport = (): Promise<{
  hasRelease(version: string): boolean;
  builtRelease(version: string): string;
}> => load("releases.ts");
