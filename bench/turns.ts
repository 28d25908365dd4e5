import { countOption } from "./options.ts";

/**
 * Gives each contender's samples, one for each round. They take turns, and another begins each
 * round, so that the machine's drift hits all alike.
 */
export async function takeTurns<Contender, Sample>(
  contenders: readonly Contender[],
  { rounds, warmUps = 1 }: { rounds: number; warmUps?: number },
  measure: (contender: Contender) => Sample | Promise<Sample>,
): Promise<Sample[][]> {
  const samples = contenders.map((): Sample[] => []);
  for (let round = 0; round < warmUps + countOption("rounds", rounds); round++) {
    for (const offset of contenders.keys()) {
      const index = (offset + round) % contenders.length;
      const sample = await measure(contenders[index] as Contender);
      if (round >= warmUps) samples[index]?.push(sample);
    }
  }
  return samples;
}
