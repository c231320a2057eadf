import { json } from "../api/http";

/** The settings in force, by their names in settings.ini. */
export interface Config extends Record<string, string | number | null> {
  data_dir: string;
  cache_dir: string;
}

export function loadConfig(): Promise<Config> {
  return json<Config>("GET", "/config");
}
