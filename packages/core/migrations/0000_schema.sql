CREATE SEQUENCE "public"."message_ids" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1;--> statement-breakpoint
CREATE TABLE "delegations" (
	"id" text PRIMARY KEY NOT NULL,
	"mailbox_id" bigint NOT NULL,
	"grantee_id" bigint NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"created_by" text NOT NULL,
	"revoked_at" timestamp (3) with time zone,
	"revoked_by" text
);
--> statement-breakpoint
CREATE TABLE "agents" (
	"identity_id" bigint PRIMARY KEY NOT NULL,
	"web_did" text,
	"inbox_id" bigint NOT NULL,
	"agent_url" text NOT NULL,
	"inbox_url" text NOT NULL,
	"name" text,
	"capabilities" json NOT NULL,
	"signing_key_jwk" json NOT NULL,
	"registered_at" timestamp (3) with time zone NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "agents_webDid_unique" UNIQUE("web_did")
);
--> statement-breakpoint
CREATE TABLE "audit_events" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "audit_events_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"ts" timestamp (3) with time zone NOT NULL,
	"event" text NOT NULL,
	"outcome" text NOT NULL,
	"actor" text,
	"address" text,
	"target" text,
	"error" text,
	"tool" text,
	"client_id" text,
	"grant_id" text,
	"ip" text,
	"flood_key" text,
	"count" integer
);
--> statement-breakpoint
CREATE TABLE "attempts" (
	"id" bigint GENERATED ALWAYS AS IDENTITY (sequence name "attempts_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"endpoint_id" bigint NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	"next_attempt_at" timestamp (3) with time zone,
	"delivery_id" uuid NOT NULL,
	"duration_ms" integer,
	"attempt" smallint NOT NULL,
	"status" smallint,
	"dead_letter" boolean NOT NULL,
	"event_id" text NOT NULL,
	"type" text NOT NULL,
	"outcome" text NOT NULL,
	"reason" text,
	"response" text,
	CONSTRAINT "attempts_endpoint_id_id_pk" PRIMARY KEY("endpoint_id","id")
);
--> statement-breakpoint
CREATE TABLE "deliveries" (
	"id" uuid PRIMARY KEY NOT NULL,
	"endpoint_id" bigint NOT NULL,
	"event_seq" bigint NOT NULL,
	"due_at" timestamp (3) with time zone NOT NULL,
	"started_at" timestamp (3) with time zone NOT NULL,
	"attempts" smallint DEFAULT 0 NOT NULL,
	"sent_before" boolean DEFAULT false NOT NULL,
	"replay" boolean DEFAULT false NOT NULL,
	"ping_bucket" text
);
--> statement-breakpoint
CREATE TABLE "endpoints" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "endpoints_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"public_id" text NOT NULL,
	"identity_id" bigint NOT NULL,
	"address" text NOT NULL,
	"format" text NOT NULL,
	"url" text NOT NULL,
	"event_types" text[] NOT NULL,
	"content_scope" text DEFAULT 'metadata' NOT NULL,
	"description" text DEFAULT '' NOT NULL,
	"private_target_granted" boolean DEFAULT false NOT NULL,
	"max_in_flight" smallint DEFAULT 1 NOT NULL,
	"created_by" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL,
	"version" integer DEFAULT 0 NOT NULL,
	"epoch" integer DEFAULT 0 NOT NULL,
	"sealed_secret" "bytea",
	"rotated_at" timestamp (3) with time zone,
	"overlap_until" timestamp (3) with time zone,
	"state" text DEFAULT 'unverified' NOT NULL,
	"disabled_reason" text,
	"consecutive_failures" integer DEFAULT 0 NOT NULL,
	"failed_probes" integer DEFAULT 0 NOT NULL,
	"last_probe_id" uuid,
	"probes_stopped" boolean DEFAULT false NOT NULL,
	"resume_at" timestamp (3) with time zone,
	"pace" smallint DEFAULT 0 NOT NULL,
	"lease_token" bigint,
	"lease_until" timestamp (3) with time zone,
	CONSTRAINT "endpoints_publicId_unique" UNIQUE("public_id")
);
--> statement-breakpoint
CREATE TABLE "replays" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "replays_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"endpoint_id" bigint NOT NULL,
	"selection" text NOT NULL,
	"since" timestamp (3) with time zone NOT NULL,
	"until" timestamp (3) with time zone NOT NULL,
	"after_seq" bigint NOT NULL,
	"last_seq" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "events" (
	"seq" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "events_seq_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"id" text NOT NULL,
	"identity_id" bigint,
	"type" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"data" json NOT NULL,
	"preview" json
);
--> statement-breakpoint
CREATE TABLE "identities" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "identities_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"uuid" uuid DEFAULT gen_random_uuid() NOT NULL,
	"address" text NOT NULL,
	"name" text,
	"token_hash" text,
	"scopes" text[],
	"parent_id" bigint,
	"can_notify_user" boolean DEFAULT false NOT NULL,
	"push_content_tier" smallint DEFAULT 1 NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"expires_at" timestamp (3) with time zone,
	CONSTRAINT "identities_uuid_unique" UNIQUE("uuid"),
	CONSTRAINT "identities_address_unique" UNIQUE("address"),
	CONSTRAINT "identities_tokenHash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
CREATE TABLE "imap_messages" (
	"generation" integer NOT NULL,
	"uid" bigint NOT NULL,
	"fingerprint" text NOT NULL,
	"first_read_at" timestamp (3) with time zone NOT NULL,
	"delivered_to" text[] NOT NULL,
	"expungeable" boolean NOT NULL,
	CONSTRAINT "imap_messages_generation_uid_pk" PRIMARY KEY("generation","uid")
);
--> statement-breakpoint
CREATE TABLE "imap_state" (
	"singleton" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"owner" text,
	"lease_until" timestamp (3) with time zone,
	"account" text,
	"uid_validity" bigint,
	"generation" integer DEFAULT 0 NOT NULL,
	"live_uid" bigint DEFAULT 0 NOT NULL,
	"scan_uid" bigint DEFAULT 0 NOT NULL,
	"scan_until" bigint DEFAULT 0 NOT NULL,
	"importing" boolean DEFAULT true NOT NULL,
	"rescan_requested" boolean DEFAULT false NOT NULL,
	"first_sync_at" timestamp (3) with time zone,
	"checked_at" timestamp (3) with time zone,
	"last_error" text
);
--> statement-breakpoint
CREATE TABLE "retired_addresses" (
	"address" text PRIMARY KEY NOT NULL,
	"retired_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "outbox" (
	"send_seq" bigint PRIMARY KEY NOT NULL,
	"raw" "bytea" NOT NULL,
	"due_at" timestamp (3) with time zone,
	"attempts" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sends" (
	"seq" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "sends_seq_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"id" text NOT NULL,
	"identity_id" bigint NOT NULL,
	"sent_at" timestamp (3) with time zone NOT NULL,
	"from_address" text NOT NULL,
	"addressed" json NOT NULL,
	"subject" text NOT NULL,
	"message_id" text NOT NULL,
	"relay_message_id" text,
	"recipients" json NOT NULL,
	"copy_id" bigint,
	"approval_task_id" uuid,
	CONSTRAINT "sends_id_unique" UNIQUE("id")
);
--> statement-breakpoint
CREATE TABLE "suppressions" (
	"seq" bigint GENERATED ALWAYS AS IDENTITY (sequence name "suppressions_seq_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"address" text PRIMARY KEY NOT NULL,
	"reason" text NOT NULL,
	"send_id" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "suppressions_seq_unique" UNIQUE("seq")
);
--> statement-breakpoint
CREATE TABLE "mail_policies" (
	"identity_id" bigint PRIMARY KEY NOT NULL,
	"allow_from" text[],
	"block_from" text[],
	"allow_to" text[],
	"approve_sends_by" text,
	"reviewer_id" bigint
);
--> statement-breakpoint
CREATE TABLE "search_pending" (
	"identity_id" bigint NOT NULL,
	"message_id" bigint NOT NULL,
	"terms" "bytea" NOT NULL,
	CONSTRAINT "search_pending_identity_id_message_id_pk" PRIMARY KEY("identity_id","message_id")
);
--> statement-breakpoint
CREATE TABLE "search_postings" (
	"identity_id" bigint NOT NULL,
	"bucket" smallint NOT NULL,
	"last_id" bigint NOT NULL,
	"postings" "bytea" NOT NULL,
	CONSTRAINT "search_postings_identity_id_bucket_last_id_pk" PRIMARY KEY("identity_id","bucket","last_id")
);
--> statement-breakpoint
CREATE TABLE "mail_attachments" (
	"content_id" bigint NOT NULL,
	"position" smallint NOT NULL,
	"content" "bytea" NOT NULL,
	CONSTRAINT "mail_attachments_content_id_position_pk" PRIMARY KEY("content_id","position")
);
--> statement-breakpoint
CREATE TABLE "mail_contents" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "mail_contents_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"details" json NOT NULL,
	"text" text,
	"text_at" integer,
	"html" text,
	"raw" "bytea" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "messages" (
	"id" bigint PRIMARY KEY NOT NULL,
	"identity_id" bigint NOT NULL,
	"content_id" bigint NOT NULL,
	"thread_id" bigint NOT NULL,
	"received_at" timestamp (3) with time zone NOT NULL,
	"date" timestamp (3) with time zone NOT NULL,
	"folder" text NOT NULL,
	"source" text NOT NULL,
	"seen" boolean NOT NULL,
	"has_otp" boolean NOT NULL,
	"automated" boolean NOT NULL,
	"authenticated" boolean NOT NULL,
	"attachment_count" integer NOT NULL,
	"message_id" text,
	"from_address" text,
	"from_text" text NOT NULL,
	"to_text" text NOT NULL,
	"subject" text NOT NULL,
	"snippet" text NOT NULL,
	"from_folded" text NOT NULL,
	"subject_folded" text NOT NULL,
	"otp_series" text,
	"task_id" uuid,
	"task_state" text,
	"waited_by" text[] DEFAULT '{}' NOT NULL
);
--> statement-breakpoint
CREATE TABLE "mail_references" (
	"key" bigint PRIMARY KEY NOT NULL,
	"referrer" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "quick_turns" (
	"identity_id" bigint NOT NULL,
	"correspondent" text NOT NULL,
	"answered_id" bigint NOT NULL,
	"turns" integer NOT NULL,
	"last_turn_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "quick_turns_identity_id_correspondent_pk" PRIMARY KEY("identity_id","correspondent")
);
--> statement-breakpoint
CREATE TABLE "send_chains" (
	"identity_id" bigint PRIMARY KEY NOT NULL,
	"hops" json NOT NULL
);
--> statement-breakpoint
CREATE TABLE "notifications" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "notifications_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"topic" text,
	"identity_id" bigint,
	"created_at" timestamp (3) with time zone NOT NULL,
	"title" text NOT NULL,
	"message" text NOT NULL,
	"priority" smallint NOT NULL,
	"tags" text[] NOT NULL,
	"about_mail" boolean NOT NULL,
	"push_due_at" timestamp (3) with time zone,
	"pushed_parts" smallint DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "notify_devices" (
	"id" text PRIMARY KEY NOT NULL,
	"username" text NOT NULL,
	"display_name" text,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "oauth_clients" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"redirect_uris" text[] NOT NULL,
	"used" boolean DEFAULT false NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "oauth_grants" (
	"id" text PRIMARY KEY NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "oauth_grants_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"identity_id" bigint NOT NULL,
	"client_id" text NOT NULL,
	"client_name" text NOT NULL,
	"redirect_uri" text NOT NULL,
	"resource" text NOT NULL,
	"code_challenge" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"last_used_at" timestamp (3) with time zone,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "oauth_grants_position_unique" UNIQUE("position")
);
--> statement-breakpoint
CREATE TABLE "oauth_tokens" (
	"hash" text PRIMARY KEY NOT NULL,
	"grant_id" text NOT NULL,
	"kind" text NOT NULL,
	"spent_at" timestamp (3) with time zone,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "tallies" (
	"span_sec" integer NOT NULL,
	"starts_at" timestamp (3) with time zone NOT NULL,
	"kind" text NOT NULL,
	"name" text NOT NULL,
	"count" bigint NOT NULL,
	CONSTRAINT "tallies_span_sec_starts_at_kind_name_pk" PRIMARY KEY("span_sec","starts_at","kind","name")
);
--> statement-breakpoint
CREATE TABLE "tally_marks" (
	"source" bigint PRIMARY KEY NOT NULL,
	"position" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "worker_heartbeat" (
	"singleton" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "idempotency_keys" (
	"key" text PRIMARY KEY NOT NULL,
	"request_hash" text NOT NULL,
	"sealed_answer" "bytea" NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "instance" (
	"singleton" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"sealed_master_key" "bytea" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rate_windows" (
	"key" text PRIMARY KEY NOT NULL,
	"expiries" bigint[] NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sessions" (
	"hash" text PRIMARY KEY NOT NULL,
	"sealed_credential" "bytea" NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "departed_parties" (
	"id" bigint PRIMARY KEY NOT NULL,
	"address" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "task_steps" (
	"task_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"message" json NOT NULL,
	CONSTRAINT "task_steps_task_id_position_pk" PRIMARY KEY("task_id","position")
);
--> statement-breakpoint
CREATE TABLE "tasks" (
	"id" uuid PRIMARY KEY NOT NULL,
	"seq" bigint GENERATED ALWAYS AS IDENTITY (sequence name "tasks_seq_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"from_id" bigint NOT NULL,
	"to_id" bigint NOT NULL,
	"from_address" text NOT NULL,
	"to_address" text NOT NULL,
	"kind" text NOT NULL,
	"state" text NOT NULL,
	"subject" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL,
	"parent_id" uuid,
	"ancestors" smallint NOT NULL,
	"action" json,
	"digest" text,
	"expires_at" timestamp (3) with time zone,
	"origin" text,
	"lease_generation" integer DEFAULT 0 NOT NULL,
	"lease_token_hash" text,
	"first_claimed_at" timestamp (3) with time zone,
	"claimed_at" timestamp (3) with time zone,
	"claimed_until" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "transfer_chunks" (
	"file_id" text NOT NULL,
	"position" integer NOT NULL,
	"content" "bytea" NOT NULL,
	CONSTRAINT "transfer_chunks_file_id_position_pk" PRIMARY KEY("file_id","position")
);
--> statement-breakpoint
CREATE TABLE "transfer_files" (
	"id" text PRIMARY KEY NOT NULL,
	"transfer_id" text,
	"sender_id" bigint NOT NULL,
	"name" text NOT NULL,
	"size" bigint NOT NULL,
	"sha256" text,
	"store" text NOT NULL,
	"chunk_bytes" integer NOT NULL,
	"remove_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "transfer_recipients" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "transfer_recipients_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"transfer_id" text NOT NULL,
	"transfer_seq" bigint NOT NULL,
	"recipient" text NOT NULL,
	"identity_id" bigint,
	"event_id" text,
	"link_hash" text,
	"send_id" text,
	"last_state" text,
	"code_signature" text,
	"code_expires_at" timestamp (3) with time zone,
	"code_tries_left" smallint DEFAULT 0 NOT NULL,
	"codes_sent" smallint DEFAULT 0 NOT NULL,
	"downloaded_file_ids" text[] DEFAULT '{}' NOT NULL,
	"downloaded_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "transfers" (
	"id" text PRIMARY KEY NOT NULL,
	"seq" bigint GENERATED ALWAYS AS IDENTITY (sequence name "transfers_seq_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"sender_id" bigint NOT NULL,
	"title" text,
	"message" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"touched_at" timestamp (3) with time zone NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"finalized_at" timestamp (3) with time zone,
	"addressed_to" text[],
	"revoked_at" timestamp (3) with time zone,
	CONSTRAINT "transfers_seq_unique" UNIQUE("seq")
);
--> statement-breakpoint
ALTER TABLE "delegations" ADD CONSTRAINT "delegations_mailbox_id_identities_id_fk" FOREIGN KEY ("mailbox_id") REFERENCES "public"."identities"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "delegations" ADD CONSTRAINT "delegations_grantee_id_identities_id_fk" FOREIGN KEY ("grantee_id") REFERENCES "public"."identities"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "agents" ADD CONSTRAINT "agents_identity_id_identities_id_fk" FOREIGN KEY ("identity_id") REFERENCES "public"."identities"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "identities" ADD CONSTRAINT "identities_parent_id_identities_id_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."identities"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "outbox" ADD CONSTRAINT "outbox_send_seq_sends_seq_fk" FOREIGN KEY ("send_seq") REFERENCES "public"."sends"("seq") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mail_policies" ADD CONSTRAINT "mail_policies_identity_id_identities_id_fk" FOREIGN KEY ("identity_id") REFERENCES "public"."identities"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mail_attachments" ADD CONSTRAINT "mail_attachments_content_id_mail_contents_id_fk" FOREIGN KEY ("content_id") REFERENCES "public"."mail_contents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mail_references" ADD CONSTRAINT "mail_references_referrer_messages_id_fk" FOREIGN KEY ("referrer") REFERENCES "public"."messages"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "quick_turns" ADD CONSTRAINT "quick_turns_identity_id_identities_id_fk" FOREIGN KEY ("identity_id") REFERENCES "public"."identities"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "send_chains" ADD CONSTRAINT "send_chains_identity_id_identities_id_fk" FOREIGN KEY ("identity_id") REFERENCES "public"."identities"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notifications" ADD CONSTRAINT "notifications_identity_id_identities_id_fk" FOREIGN KEY ("identity_id") REFERENCES "public"."identities"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "oauth_grants" ADD CONSTRAINT "oauth_grants_identity_id_identities_id_fk" FOREIGN KEY ("identity_id") REFERENCES "public"."identities"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "oauth_tokens" ADD CONSTRAINT "oauth_tokens_grant_id_oauth_grants_id_fk" FOREIGN KEY ("grant_id") REFERENCES "public"."oauth_grants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "transfer_files" ADD CONSTRAINT "transfer_files_transfer_id_transfers_id_fk" FOREIGN KEY ("transfer_id") REFERENCES "public"."transfers"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "transfer_recipients" ADD CONSTRAINT "transfer_recipients_transfer_id_transfers_id_fk" FOREIGN KEY ("transfer_id") REFERENCES "public"."transfers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "transfer_recipients" ADD CONSTRAINT "transfer_recipients_identity_id_identities_id_fk" FOREIGN KEY ("identity_id") REFERENCES "public"."identities"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "transfers" ADD CONSTRAINT "transfers_sender_id_identities_id_fk" FOREIGN KEY ("sender_id") REFERENCES "public"."identities"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "delegations_mailbox_id_grantee_id_index" ON "delegations" USING btree ("mailbox_id","grantee_id") WHERE revoked_at is null;--> statement-breakpoint
CREATE INDEX "delegations_mailbox_id_index" ON "delegations" USING btree ("mailbox_id");--> statement-breakpoint
CREATE INDEX "delegations_grantee_id_index" ON "delegations" USING btree ("grantee_id");--> statement-breakpoint
CREATE INDEX "delegations_revoked_at_index" ON "delegations" USING btree ("revoked_at") WHERE revoked_at is not null;--> statement-breakpoint
CREATE INDEX "audit_events_event_outcome_id_index" ON "audit_events" USING btree ("event","outcome","id");--> statement-breakpoint
CREATE INDEX "audit_events_address_outcome_id_index" ON "audit_events" USING btree ("address","outcome","id");--> statement-breakpoint
CREATE INDEX "audit_events_address_event_outcome_id_index" ON "audit_events" USING btree ("address","event","outcome","id");--> statement-breakpoint
CREATE INDEX "audit_events_outcome_id_index" ON "audit_events" USING btree ("outcome","id");--> statement-breakpoint
CREATE UNIQUE INDEX "audit_events_flood_key_index" ON "audit_events" USING btree ("flood_key") WHERE flood_key is not null;--> statement-breakpoint
CREATE INDEX "attempts_delivery_id_index" ON "attempts" USING btree ("delivery_id");--> statement-breakpoint
CREATE INDEX "dead_letters" ON "attempts" USING btree ("id") WHERE dead_letter;--> statement-breakpoint
CREATE INDEX "dead_letters_of_endpoint" ON "attempts" USING btree ("endpoint_id","id") WHERE dead_letter;--> statement-breakpoint
CREATE INDEX "deliveries_endpoint_id_due_at_id_index" ON "deliveries" USING btree ("endpoint_id","due_at","id") WHERE "deliveries"."endpoint_id" is not null;--> statement-breakpoint
CREATE INDEX "endpoints_identity_id_index" ON "endpoints" USING btree ("identity_id") WHERE state <> 'deleted';--> statement-breakpoint
CREATE INDEX "endpoints_out_of_use" ON "endpoints" USING btree ("state") WHERE state in ('disabled', 'deleted');--> statement-breakpoint
CREATE INDEX "events_identity_id_seq_index" ON "events" USING btree ("identity_id","seq");--> statement-breakpoint
CREATE INDEX "events_id_index" ON "events" USING btree ("id");--> statement-breakpoint
CREATE INDEX "events_created_at_index" ON "events" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "events_subject_index" ON "events" USING btree (coalesce(data->>'taskId', data->>'task_id', data->>'sendId', data->>'transfer_id')) WHERE type <> 'mail.received';--> statement-breakpoint
CREATE INDEX "events_of_type" ON "events" USING btree ("type","seq") WHERE type <> 'mail.received';--> statement-breakpoint
CREATE INDEX "events_of_identity_and_type" ON "events" USING btree ("identity_id","type","seq") WHERE type <> 'mail.received';--> statement-breakpoint
CREATE INDEX "identities_parent_id_index" ON "identities" USING btree ("parent_id") WHERE parent_id is not null;--> statement-breakpoint
CREATE INDEX "identities_expires_at_index" ON "identities" USING btree ("expires_at") WHERE expires_at is not null;--> statement-breakpoint
CREATE INDEX "imap_messages_fingerprint_index" ON "imap_messages" USING btree ("fingerprint");--> statement-breakpoint
CREATE INDEX "imap_messages_generation_first_read_at_index" ON "imap_messages" USING btree ("generation","first_read_at") WHERE expungeable;--> statement-breakpoint
CREATE INDEX "outbox_due_at_index" ON "outbox" USING btree ("due_at");--> statement-breakpoint
CREATE INDEX "sends_identity_id_seq_index" ON "sends" USING btree ("identity_id","seq");--> statement-breakpoint
CREATE INDEX "sends_sent_at_index" ON "sends" USING btree ("sent_at");--> statement-breakpoint
CREATE INDEX "sends_message_id_index" ON "sends" USING btree ("message_id");--> statement-breakpoint
CREATE INDEX "sends_relay_message_id_index" ON "sends" USING btree ("relay_message_id") WHERE relay_message_id is not null;--> statement-breakpoint
CREATE INDEX "sends_approval_task_id_index" ON "sends" USING btree ("approval_task_id") WHERE approval_task_id is not null;--> statement-breakpoint
CREATE INDEX "messages_identity_id_folder_id_thread_id_index" ON "messages" USING btree ("identity_id","folder","id","thread_id");--> statement-breakpoint
CREATE INDEX "messages_identity_id_received_at_id_index" ON "messages" USING btree ("identity_id","received_at","id");--> statement-breakpoint
CREATE INDEX "messages_content_id_index" ON "messages" USING btree ("content_id");--> statement-breakpoint
CREATE INDEX "messages_message_id_index" ON "messages" USING btree (hashtextextended(message_id, 0),(identity_id + 0));--> statement-breakpoint
CREATE INDEX "messages_replies_index" ON "messages" USING btree ("identity_id","thread_id","id","seen","attachment_count") WHERE thread_id <> id;--> statement-breakpoint
CREATE INDEX "messages_unseen_index" ON "messages" USING btree ("identity_id","id") WHERE folder = 'inbox' and not seen;--> statement-breakpoint
CREATE INDEX "messages_otp_index" ON "messages" USING btree ("identity_id","id") WHERE folder = 'inbox' and has_otp;--> statement-breakpoint
CREATE INDEX "messages_quarantine_index" ON "messages" USING btree ("id") WHERE folder = 'quarantine';--> statement-breakpoint
CREATE INDEX "mail_references_referrer_index" ON "mail_references" USING btree ("referrer");--> statement-breakpoint
CREATE INDEX "quick_turns_last_turn_at_index" ON "quick_turns" USING btree ("last_turn_at");--> statement-breakpoint
CREATE INDEX "notifications_topic_created_at_id_index" ON "notifications" USING btree ("topic","created_at","id") WHERE topic is not null;--> statement-breakpoint
CREATE INDEX "notifications_identity_id_created_at_id_index" ON "notifications" USING btree ("identity_id","created_at","id") WHERE identity_id is not null;--> statement-breakpoint
CREATE INDEX "notifications_about_mail_priority_id_index" ON "notifications" USING btree ("about_mail","priority" DESC NULLS FIRST,"id") WHERE push_due_at is not null;--> statement-breakpoint
CREATE INDEX "oauth_clients_expires_at_index" ON "oauth_clients" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "oauth_clients_unused_index" ON "oauth_clients" USING btree ("expires_at") WHERE not used;--> statement-breakpoint
CREATE INDEX "oauth_grants_identity_id_position_index" ON "oauth_grants" USING btree ("identity_id","position");--> statement-breakpoint
CREATE INDEX "oauth_grants_expires_at_index" ON "oauth_grants" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "oauth_grants_client_id_index" ON "oauth_grants" USING hash ("client_id");--> statement-breakpoint
CREATE INDEX "oauth_tokens_grant_id_index" ON "oauth_tokens" USING btree ("grant_id");--> statement-breakpoint
CREATE INDEX "oauth_tokens_expires_at_index" ON "oauth_tokens" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "idempotency_keys_expires_at_index" ON "idempotency_keys" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "sessions_expires_at_index" ON "sessions" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "tasks_sent" ON "tasks" USING btree ("from_id","state","kind","updated_at","seq");--> statement-breakpoint
CREATE INDEX "tasks_received" ON "tasks" USING btree ("to_id","state","kind","updated_at","seq");--> statement-breakpoint
CREATE INDEX "tasks_board" ON "tasks" USING btree ("state","kind","updated_at","seq");--> statement-breakpoint
CREATE INDEX "tasks_children" ON "tasks" USING btree ("parent_id","seq") WHERE parent_id is not null;--> statement-breakpoint
CREATE INDEX "tasks_expiring" ON "tasks" USING btree ("expires_at") WHERE kind = 'approval' and state = 'input-required';--> statement-breakpoint
CREATE INDEX "tasks_queued" ON "tasks" USING btree ("to_id","seq") WHERE state = 'submitted' or (state = 'working' and lease_generation > 0);--> statement-breakpoint
CREATE INDEX "transfer_files_transfer_id_name_index" ON "transfer_files" USING btree ("transfer_id","name");--> statement-breakpoint
CREATE INDEX "transfer_files_sender_id_index" ON "transfer_files" USING btree ("sender_id") WHERE remove_at is not null;--> statement-breakpoint
CREATE INDEX "transfer_files_remove_at_index" ON "transfer_files" USING btree ("remove_at") WHERE remove_at is not null;--> statement-breakpoint
CREATE INDEX "transfer_recipients_transfer_id_index" ON "transfer_recipients" USING btree ("transfer_id");--> statement-breakpoint
CREATE INDEX "transfer_recipients_identity_id_transfer_seq_index" ON "transfer_recipients" USING btree ("identity_id","transfer_seq") WHERE identity_id is not null;--> statement-breakpoint
CREATE INDEX "transfer_recipients_id_index" ON "transfer_recipients" USING btree ("id") WHERE last_state is null or last_state = 'pending';--> statement-breakpoint
CREATE UNIQUE INDEX "transfer_recipients_link_hash_index" ON "transfer_recipients" USING btree ("link_hash") WHERE link_hash is not null;--> statement-breakpoint
CREATE INDEX "transfers_sender_id_seq_index" ON "transfers" USING btree ("sender_id","seq");--> statement-breakpoint
CREATE INDEX "transfers_expires_at_index" ON "transfers" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "transfers_touched_at_index" ON "transfers" USING btree ("touched_at") WHERE finalized_at is null;