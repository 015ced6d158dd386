// A file is written under a hidden name, and gets its own only when it is whole.

export function newDraftName(): string {
  return `.maze-solver-${Math.random().toString(36).slice(2)}.part`;
}

export function isDraftName(name: string): boolean {
  return /^\.maze-solver-\w+\.part$/.test(name);
}
