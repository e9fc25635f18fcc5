# For `promtool test rules`. Each alert fires for the server "bad", and not for "good".
rule_files: [../../../scripts/deploy/monitoring/alerts.yml]
tests:
  - interval: 1m
    input_series:
      - {series: 'up{instance="bad", job="dogfight"}', values: 0x20}
      - {series: 'up{instance="good", job="dogfight"}', values: 1x20}
    alert_rule_test:
      - alertname: DogfightDown
        eval_time: 15m
        exp_alerts:
          - exp_labels: {instance: bad, severity: critical, job: dogfight}
            exp_annotations: {summary: "bad does not answer."}
  - interval: 1m
    input_series:
      - {series: 'dogfight_ticks_total{instance="bad"}', values: 500x20}
      - {series: 'dogfight_ticks_total{instance="good"}', values: 0+3600x20}
    alert_rule_test:
      - alertname: DogfightStalled
        eval_time: 15m
        exp_alerts:
          - exp_labels: {instance: bad, severity: critical}
            exp_annotations: {summary: "bad answers, but its ticks have stopped."}
  - interval: 1m
    input_series:
      - {series: 'dogfight_ticks_total{instance="bad"}', values: 0+3600x20}
      - {series: 'dogfight_ticks_total{instance="good"}', values: 0+3600x20}
      - {series: 'dogfight_late_ticks_total{instance="bad"}', values: 0+360x20}
      - {series: 'dogfight_late_ticks_total{instance="good"}', values: 0+36x20}
    alert_rule_test:
      - alertname: DogfightLateTicks
        eval_time: 15m
        exp_alerts:
          - exp_labels: {instance: bad, severity: warning}
            exp_annotations: {summary: "bad begins 10% of its ticks late."}
  - interval: 1m
    input_series:
      - {series: 'dogfight_overload_level{instance="bad"}', values: 1x20}
      - {series: 'dogfight_overload_level{instance="good"}', values: 0x12 1x7}
    alert_rule_test:
      - alertname: DogfightOverloaded
        eval_time: 15m
        exp_alerts:
          - exp_labels: {instance: bad, severity: warning}
            exp_annotations: {summary: "bad sends fewer snapshots, to keep up."}
  - interval: 1m
    input_series:
      - {series: 'dogfight_snapshot_loss_ratio{instance="bad"}', values: 0.2x20}
      - {series: 'dogfight_snapshot_loss_ratio{instance="good"}', values: 0.2x20}
      - {series: 'dogfight_players{instance="bad"}', values: 8x20}
      - {series: 'dogfight_players{instance="good"}', values: 1x20}
    alert_rule_test:
      - alertname: DogfightPacketLoss
        eval_time: 15m
        exp_alerts:
          - exp_labels: {instance: bad, severity: warning}
            exp_annotations: {summary: "bad loses 20% of its snapshots."}
  - interval: 1m
    input_series:
      - {series: 'dogfight_handshakes_total{instance="bad"}', values: 0+1200x20}
      - {series: 'dogfight_handshakes_total{instance="good"}', values: 0+1200x20}
      - {series: 'dogfight_connections_total{instance="bad"}', values: 0+6x20}
      - {series: 'dogfight_connections_total{instance="good"}', values: 0+600x20}
    alert_rule_test:
      - alertname: DogfightHandshakeFlood
        eval_time: 15m
        exp_alerts:
          - exp_labels: {instance: bad, severity: warning}
            exp_annotations: {summary: "bad is flooded with handshakes."}
  - interval: 1m
    input_series:
      - {series: 'dogfight_refusals_total{instance="bad", reason="bad_password"}', values: 0+30x20}
      - {series: 'dogfight_refusals_total{instance="good", reason="bad_password"}', values: 0+1x20}
    alert_rule_test:
      - alertname: DogfightPasswordGuessing
        eval_time: 15m
        exp_alerts:
          - exp_labels: {instance: bad, severity: warning, reason: bad_password}
            exp_annotations: {summary: "Someone is guessing the password of bad."}
  - interval: 1m
    input_series:
      - {series: 'dogfight_failed_recordings_total{instance="bad"}', values: 0x9 1x10}
      - {series: 'dogfight_failed_recordings_total{instance="good"}', values: 1x20}
    alert_rule_test:
      - alertname: DogfightRecordingFailed
        eval_time: 15m
        exp_alerts:
          - exp_labels: {instance: bad, severity: warning}
            exp_annotations: {summary: "A recording on bad ended early. Is the disk full?"}
