export function undrawnAdvice(features: string[]): string {
  return `This SVG uses what Maze Solver cannot draw (${features.join("; ")}); export it as PNG.`;
}
