import { json } from "../api/http";

export type ServerKind = "auto" | "llama" | "ollama" | "openai" | "none";

/** A server that Hone starts itself, when it is needed. */
export interface OwnServer {
  state: "not_installed" | "bad_file" | "unloaded" | "loading" | "ready" | "crashed";
  file: string;
  problem?: string;
  install_command?: string;
}

/** What came of failing the exam. */
export interface Limit {
  limited: boolean;
  overruled: boolean;
  message: string;
}

export interface ModelState {
  /** It can be asked, which Hone's own can while it is unloaded or loading too. */
  reachable: boolean;
  loading: boolean;
  local: boolean;
  needs_consent: boolean;
  api?: ServerKind;
  name?: string;
  url?: string;
  /** The host off this machine that gets questions, or with consent would. */
  destination?: string;
  problem?: string;
  own?: OwnServer;
  limit?: Limit | null;
}

export interface SpeechState {
  /** Dictation can be tried. */
  available: boolean;
  state: OwnServer["state"] | "unset" | "unreachable";
  name?: string;
  url?: string;
  /** The host off this machine that gets the sound. */
  destination?: string;
  problem?: string;
  install?: string;
}

/** A null is left to the settings, or to a search. */
export interface Choice {
  api: ServerKind;
  url: string | null;
  model: string | null;
  /** A GGUF file for Hone's own server, in place of a URL and a model. */
  file?: string;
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
  choose: (choice: Partial<Choice>) => json<Listing>("PUT", "/models", choice),
  load: () => json<Listing>("POST", "/models/server", {}),
  unload: () => json<Listing>("DELETE", "/models/server"),
};
