import { json } from "../api/http";
import type { Health } from "../api/types";

export type ServerKind = "auto" | "llama" | "ollama" | "openai" | "none";

export type ModelState = Health["model"] & {
  needs_consent?: boolean;
  api?: ServerKind;
  /** The host off this machine that gets questions, or with consent would. */
  destination?: string;
};

/** A null is left to the settings, or to a search. */
export interface Choice {
  api: ServerKind;
  url: string | null;
  model: string | null;
  consent: boolean;
}

export interface Model {
  name: string;
  remote: boolean;
  cloud_host?: string;
  chats: boolean;
  loaded: boolean;
  size?: number;
}

export interface Listing {
  choice: Choice;
  fixed: Record<keyof Choice, boolean>;
  allow_remote: boolean;
  remote_server: boolean;
  current: ModelState;
  models: Model[];
}

export const modelsApi = {
  list: () => json<Listing>("GET", "/models"),
  preview: (choice: Partial<Choice>) => json<Listing>("POST", "/models/preview", choice),
  choose: (choice: Choice) => json<Listing>("PUT", "/models", choice),
};
