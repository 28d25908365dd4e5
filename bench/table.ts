/** Prints a Markdown table row by row, so that a long run shows its progress. */
export function table(
  title: string,
  columns: string[],
): (...cells: (string | number | undefined)[]) => void {
  const print = (cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);
  console.log(`\n### ${title}\n`);
  print(columns);
  print(columns.map(() => "---"));
  return (...cells) =>
    print(
      cells.map((cell) =>
        typeof cell === "number" ? cell.toFixed(Math.abs(cell) < 100 ? 1 : 0) : (cell ?? "–"),
      ),
    );
}

export const ratio = (over: number, under: number): string => `${(over / under).toFixed(2)}x`;
