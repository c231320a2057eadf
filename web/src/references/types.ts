export interface Reference {
  /** Backticks mark code. */
  label: string;
  url: string;
  source: string;
  reason: "error" | "question" | "exercise" | "code";
  /** Names a copy on this machine. */
  offline?: string;
  /** Only when the online check is on. */
  verified?: boolean;
}

export interface Docs {
  references: Reference[];
  online: boolean;
  online_ok: boolean;
  note?: string;
}

export interface DocsPage {
  source: string;
  markdown: string;
  truncated: boolean;
}
