import postgres from 'postgres';

/** Breaks guarantees behind Postern's back, to show that the checker notices. */
export function saboteur(databaseUrl: string) {
  async function run(statements: string): Promise<void> {
    const sql = postgres(databaseUrl, { max: 1, onnotice() {} });
    await sql.unsafe(statements).finally(() => sql.end());
  }
  return {
    /** Leaves gaps in the event log, and loses one delivery in five. */
    beforeWork: () =>
      run(`
        alter table events alter column seq set increment by 2;
        create function lose() returns trigger language plpgsql as 'begin return null; end';
        create trigger lose before insert on deliveries for each row when (new.event_seq % 5 = 0) execute function lose()`),
    /** Loses a mail, and commits an event behind every reader's position. */
    afterWork: () =>
      run(`
        delete from messages where id = (select min(id) from messages where subject like 'chaos-smtp-%');
        insert into events (seq, id, type, created_at, data) overriding system value
        select seq + 1, 'evt_late', 'mail.bounced', created_at, data from events
        where type = 'mail.received' order by seq limit 1`),
  };
}
