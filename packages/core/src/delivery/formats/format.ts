import type { Settings } from '../../platform/settings.ts';
import type { Endpoint } from '../tables.ts';

/** A delivery with its event. The event's JSON stays text, because most requests carry it unchanged. */
export interface Parcel {
  /** The delivery's id. */
  id: string;
  sentBefore: boolean;
  eventId: string;
  type: string;
  createdAt: Date;
  data: string;
  /** Null unless the endpoint's scope is `preview`. */
  preview: string | null;
}

/** A way to put an event on the wire. */
export interface Format {
  /** The same on every attempt. Undefined when it cannot be made to fit the size limit. */
  body(parcel: Parcel, endpoint: Endpoint, settings: Settings): Buffer | undefined;
  /** Names and values in turn, made afresh for each attempt. */
  headers(parcel: Parcel, endpoint: Endpoint, signing: { body: Buffer; secrets: string[]; now: number }): string[];
}
