import { batch, computed, signal } from "@preact/signals";
import { messageOf } from "../api/http";
import { noteModel } from "../shell/health";
import { modelsApi, type Choice, type Listing, type Model, type ServerKind } from "./api";
import { depot } from "./weights";

/** Replaces the whole choice. */
export async function choose(choice: Partial<Choice>): Promise<Listing> {
  const listing = await modelsApi.choose(choice);
  noteModel(listing.current);
  return listing;
}

/** Where the model runs: on a kind of server, or on the one that Hone starts itself. */
export type Source = ServerKind | "own";

/** A choice of model while it is being made. Nothing changes in Hone until `save`. */
export class Picker {
  /** What was in force when the picker opened. */
  readonly saved = signal<Listing | null>(null);
  /** What Hone finds for the kind and address on screen; null while it looks, or if it cannot. */
  readonly found = signal<Listing | null>(null);
  readonly failure = signal<string | null>(null);

  readonly kind = signal<Source>("auto");
  /** For Hone's own server. */
  readonly file = signal<string | null>(null);
  readonly address = signal("");
  readonly consent = signal(false);
  private readonly picked = signal<string | null>(null);

  readonly model = computed(() => {
    const { models = [], current } = this.found.value ?? {};
    const name = this.picked.value ?? current?.name;
    return models.find((model) => model.name === name || model.name === `${name}:latest`);
  });

  /** Where questions would go, if that is off this machine. */
  readonly destination = computed(() => {
    const found = this.found.value;
    if (!found?.current.url || !this.model.value?.remote) return null;
    const server = found.remote_server && new URL(found.current.url).hostname;
    return [server, this.model.value.cloud_host].filter(Boolean).join(" and ");
  });

  private round = 0;
  private addressWasTyped = false;
  private addressLookedAt = "";
  private mayConnect = false;

  async open(): Promise<void> {
    const listing = await this.show(modelsApi.list());
    if (listing) this.adopt(listing);
  }

  setKind(kind: Source): void {
    this.kind.value = kind;
    // The earlier address was another kind of server's.
    if (!this.addressWasTyped && !this.saved.value?.fixed.url) this.address.value = "";
    this.lookElsewhere();
  }

  typeAddress(text: string): void {
    this.address.value = text;
    this.addressWasTyped = true;
  }

  /** Hone connects only to a finished address, never to each prefix of it. */
  finishAddress(): void {
    if (this.address.value !== this.addressLookedAt) this.lookElsewhere();
  }

  /** Lets Hone ask a server on another machine for its list. */
  connect(): void {
    this.mayConnect = true;
    this.look();
  }

  look(): void {
    if (!this.saved.value) return void this.open();
    if (this.kind.value === "own") return void depot.reload();
    this.addressLookedAt = this.address.value;
    void this.show(modelsApi.preview({ ...this.server(), consent: this.mayConnect }));
  }

  pick({ name }: Model): void {
    batch(() => {
      this.picked.value = name;
      this.consent.value = false;
    });
  }

  async save(): Promise<void> {
    const { saved, found, model, destination, picked } = this;
    if (!saved.value) throw new Error("Hone has not yet said which model is in use.");
    if (this.kind.value === "own") {
      if (!this.file.value) throw new Error("Choose one of the models first.");
      return void (await choose({ file: this.file.value }));
    }
    const consent = Boolean(destination.value) && this.consent.value;
    const chosen = consent || picked.value !== null;
    const name = chosen && !saved.value.fixed.model ? (model.value?.name ?? picked.value) : null;
    // A model belongs to the server on which it was found.
    const { api, url } = this.server();
    const home = chosen ? (found.value?.current.url ?? null) : null;
    await choose({ api, url: url ?? home, model: name, consent });
  }

  async takeBackConsent(): Promise<void> {
    if (!this.saved.value) return;
    const choice = { ...this.saved.value.choice, consent: false };
    const listing = await this.show(choose(choice));
    if (listing) this.adopt(listing);
  }

  private server(): Pick<Choice, "api" | "url"> {
    const kind = this.kind.value;
    return { api: kind === "own" ? "auto" : kind, url: this.address.value.trim() || null };
  }

  private adopt(listing: Listing): void {
    const { api, url, model, consent } = listing.choice;
    this.addressLookedAt = url ?? "";
    this.mayConnect = consent;
    batch(() => {
      this.saved.value = listing;
      this.file.value = listing.current.own?.file ?? null;
      this.kind.value = listing.current.own ? "own" : api;
      this.address.value = url ?? "";
      this.picked.value = model && (listing.current.name ?? model);
      this.consent.value = consent;
    });
  }

  private lookElsewhere(): void {
    this.picked.value = null;
    this.consent.value = this.mayConnect = false;
    this.look();
  }

  /** Only the latest request's answer is shown, or returned. */
  private async show(request: Promise<Listing>): Promise<Listing | null> {
    const round = ++this.round;
    this.found.value = this.failure.value = null;
    try {
      const listing = await request;
      return round === this.round ? (this.found.value = listing) : null;
    } catch (error) {
      if (round === this.round) this.failure.value = messageOf(error);
      return null;
    }
  }
}
