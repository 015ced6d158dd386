import { type Progress, ProgressLocation, window } from "vscode";

type Task<Result> = (
  signal: AbortSignal,
  progress: Progress<{ message?: string; increment?: number }>,
) => Promise<Result>;

/** Runs a task under a notification whose Cancel button aborts its signal. */
export async function withProgress<Result>(title: string, task: Task<Result>): Promise<Result> {
  return window.withProgress(
    { location: ProgressLocation.Notification, title, cancellable: true },
    (progress, token) => {
      const cancellation = new AbortController();
      token.onCancellationRequested(() => cancellation.abort());
      return task(cancellation.signal, progress);
    },
  );
}

/** A notification turns `[text](target)` into a link and a list turns `$(name)` into an icon, even in a file's name. */
export function asPlainText(text: string): string {
  return text.replace(/([\]$])\(/g, "$1\u200b(");
}
