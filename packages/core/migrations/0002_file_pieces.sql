ALTER TABLE "mail_attachments" DROP CONSTRAINT "mail_attachments_content_id_position_pk";--> statement-breakpoint
ALTER TABLE "mail_contents" ALTER COLUMN "raw" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "mail_attachments" ADD COLUMN "start" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "mail_attachments" ADD CONSTRAINT "mail_attachments_content_id_position_start_pk" PRIMARY KEY("content_id","position","start");
