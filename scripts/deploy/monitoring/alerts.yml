# Prometheus alert rules for Dogfight servers that are scraped as the job "dogfight".
groups:
  - name: dogfight
    rules:
      - alert: DogfightDown
        expr: up{job="dogfight"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} does not answer."
      - alert: DogfightStalled
        expr: rate(dogfight_ticks_total[2m]) == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} answers, but its ticks have stopped."
      - alert: DogfightLateTicks
        expr: rate(dogfight_late_ticks_total[5m]) / rate(dogfight_ticks_total[5m]) > 0.05
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} begins {{ $value | humanizePercentage }} of its ticks late."
      - alert: DogfightOverloaded
        expr: dogfight_overload_level > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} sends fewer snapshots, to keep up."
      - alert: DogfightPacketLoss
        # With fewer players, one bad link would be enough.
        expr: dogfight_snapshot_loss_ratio > 0.1 and dogfight_players >= 4
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} loses {{ $value | humanizePercentage }} of its snapshots."
      - alert: DogfightHandshakeFlood
        # A client on a lossy link may try four times.
        expr: rate(dogfight_handshakes_total[5m]) - 4 * rate(dogfight_connections_total[5m]) > 10
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} is flooded with handshakes."
      - alert: DogfightPasswordGuessing
        expr: increase(dogfight_refusals_total{reason="bad_password"}[10m]) > 50
        labels: {severity: warning}
        annotations:
          summary: "Someone is guessing the password of {{ $labels.instance }}."
      - alert: DogfightRecordingFailed
        expr: increase(dogfight_failed_recordings_total[15m]) > 0
        labels: {severity: warning}
        annotations:
          summary: "A recording on {{ $labels.instance }} ended early. Is the disk full?"
