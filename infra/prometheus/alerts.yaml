# Example alerts for a scrape job named `postern`. docs/dashboard.md describes the metrics.
# Every API process reports the same figures for the whole server, hence `max`. Those of one process are summed.
groups:
  - name: postern
    rules:
      - alert: PosternDown
        expr: absent(up{job="postern"} == 1)
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No API process answers, or none can reach the database.
      - alert: PosternWorkerMissing
        expr: max(postern_worker_heartbeat_age_seconds) > 60
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: No worker has reported. Deliveries, outgoing mail and pushes may be waiting.
      - alert: PosternQueueDown
        expr: min(postern_queue_up) == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: The queue backend does not answer. Nothing is lost, but background work waits.
      - alert: PosternDeliveriesLate
        expr: max(postern_delivery_overdue_seconds) > 300
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: The oldest due delivery is {{ $value | humanizeDuration }} late.
      - alert: PosternDeliveriesFailing
        expr: |
          sum(max by (outcome) (rate(postern_delivery_attempts_total{outcome!="success"}[15m])))
            / sum(max by (outcome) (rate(postern_delivery_attempts_total[15m]))) > 0.25
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "{{ $value | humanizePercentage }} of requests to receivers fail."
      - alert: PosternEndpointTripped
        expr: max(postern_endpoints_tripped) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: An endpoint is switched off. What is held for it becomes dead letters after 72 hours.
      - alert: PosternNewDeadLetters
        expr: max(delta(postern_dead_letters[15m])) > 0
        labels: { severity: warning }
        annotations:
          summary: Deliveries ended without success. Replay them from the dashboard.
      - alert: PosternImapStale
        expr: max(postern_imap_lag_seconds) > 300
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: The IMAP mailbox is not being read.
      - alert: PosternOutboxStuck
        expr: max(min_over_time(postern_outbox_mails[30m])) > 0
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: The outbox has not been empty for an hour. Check the relay.
      - alert: PosternApiErrors
        expr: sum(rate(postern_calls_total{outcome="error"}[5m])) / sum(rate(postern_calls_total[5m])) > 0.01
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "{{ $value | humanizePercentage }} of API calls end in a server error."
