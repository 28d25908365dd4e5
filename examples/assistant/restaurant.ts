// Stands in for a booking service. Like many, it books again if it is asked again.
import { appendFile, readFile } from "node:fs/promises";

const FILE = "bookings.txt";

export async function bookTable(reference: string, people: number): Promise<string> {
  if (people > 12) throw new Error("No table seats more than 12.");
  const confirmation = `Your table for ${people} is booked.`;
  await appendFile(FILE, `${reference}\t${confirmation}\n`);
  console.log(`booked ${reference}`);
  return confirmation;
}

export async function findBooking(reference: string): Promise<string | undefined> {
  const lines = (await readFile(FILE, { encoding: "utf8", flag: "a+" })).split("\n");
  return lines.find((line) => line.startsWith(`${reference}\t`))?.split("\t")[1];
}
